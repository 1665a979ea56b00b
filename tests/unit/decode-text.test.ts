import { expect, test } from 'vitest';
import { decodeText, isInCodePage } from '../../src/effect/decode-text.ts';

const TEXT = '{"name":"Étincelles ✨"}';
const utf16 = (text) => Buffer.from(text, 'utf16le');
const latin1 = (text) => Buffer.from(text, 'latin1');
const xml = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>`;

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', utf16(TEXT)],
  ['UTF-16LE with a byte order mark', utf16(`\ufeff${TEXT}`)],
  ['UTF-16BE', utf16(TEXT).swap16()],
  ['UTF-16BE with a byte order mark', utf16(`\ufeff${TEXT}`).swap16()],
])('reads %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
  expect(isInCodePage(bytes)).toBe(false);
});

test.each([
  ['Windows-1252', '"café"', '"café"'],
  ['Windows-1252 behind a UTF-8 byte order mark', '\xef\xbb\xbf"café"', '"café"'],
  ['a first byte that is only half a byte order mark', 'ÿes', 'ÿes'],
  ['the encoding that XML declares', `${xml('windows-1251')}\xe4\xe0`, `${xml('windows-1251')}да`],
  ['XML that wrongly declares UTF-8', `${xml('UTF-8')}é`, `${xml('UTF-8')}é`],
  ['XML that declares an unknown encoding', `${xml('none')}é`, `${xml('none')}é`],
])('reads %s', (_, saved, text) => {
  expect(decodeText(latin1(saved))).toBe(text);
  expect(isInCodePage(latin1(saved))).toBe(true);
});

test('no bytes are no text', () => {
  expect(decodeText(new Uint8Array())).toBe('');
});
