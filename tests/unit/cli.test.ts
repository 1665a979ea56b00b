// Runs the built command, so `npm run build:package` comes first.
import { spawnSync } from 'node:child_process';
import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, test } from 'vitest';
import manifest from '../../package.json';
import { parseEffect } from '../../src/core.ts';
import { fixtureBytes, fixtureText, open, solidPng } from './formats-support.ts';

const command = fileURLToPath(new URL(`../../${manifest.bin.flurry}`, import.meta.url));
let cwd;
const flurry = (line, input) =>
  spawnSync(process.execPath, [command, ...line.split(' ').filter(Boolean)], { cwd, input, encoding: 'utf8' });
const read = (path) => readFileSync(join(cwd, path), 'utf8');

beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), 'flurry-cli-'));
  cpSync(new URL('../fixtures/formats', import.meta.url), cwd, { recursive: true });
  writeFileSync(join(cwd, 'bad.json'), '{ "lifetime": ');
});
afterEach(() => rmSync(cwd, { recursive: true }));

test('one file goes to standard output, and its warnings to standard error', async () => {
  const { status, stdout, stderr } = flurry('convert editor.json');
  expect(status).toBe(0);
  expect(parseEffect(stdout)).toEqual((await open(fixtureBytes('editor.json'), { name: 'editor.json' })).effect);
  expect(stderr).toMatch(/^editor.json: warning: .*stand-in/m);
});

test('- is standard input', () => {
  expect(parseEffect(flurry('convert -', fixtureBytes('ember-binary.plist')).stdout).layers[0].capacity).toBe(200);
});

test('bad files fail the run but do not stop the others, and namesakes are kept apart', () => {
  const { status, stderr } = flurry('convert ember.plist bad.json gone.pex . ember.pex --out a/b');
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /bad.json: error: .*cut off.*\ngone.pex: error: no such file.*\n.: error: this is a folder.*\n3 of 5/,
  );
  expect(readdirSync(join(cwd, 'a/b')).sort()).toEqual(['ember-2.json', 'ember.json']);
  expect(['ember.json', 'ember-2.json'].map((name) => parseEffect(read(`a/b/${name}`)).layers[0].capacity)).toEqual([
    200, 201,
  ]);
});

test('it overwrites its earlier results, but no input, even through a link, and no other file', () => {
  symlinkSync(cwd, join(cwd, 'link'));
  writeFileSync(join(cwd, 'ember.json'), 'notes');
  const before = readdirSync(cwd);
  for (let run = 0; run < 2; run++)
    expect(flurry('convert editor.json saved-stand-ins.json ember.pex --out link').status).toBe(0);
  for (const name of ['editor.json', 'saved-stand-ins.json']) expect(read(name)).toBe(fixtureText(name));
  expect(read('ember.json')).toBe('notes');
  expect(
    readdirSync(cwd)
      .filter((name) => !before.includes(name))
      .sort(),
  ).toEqual(['editor-2.json', 'ember-2.json', 'saved-stand-ins-2.json']);
});

test('images beside the file are embedded, and none from elsewhere', () => {
  mkdirSync(join(cwd, 'art'));
  writeFileSync(join(cwd, 'art/mote.png'), solidPng(90, 90));
  writeFileSync(join(cwd, 'sparks.png'), solidPng(70, 2));
  const { stdout, stderr } = flurry('convert behaviors.json');
  expect(parseEffect(stdout).layers[0].look.size).toEqual([70, 44]);
  expect(stderr).toMatch(/the place of "art\/mote.png"\./);
});

test('check reports on each file', () => {
  expect(flurry('check ember.plist')).toMatchObject({ status: 0, stdout: 'ember.plist: ok\n', stderr: '' });
  expect(flurry('check bad.json ember.pex')).toMatchObject({ status: 1, stdout: 'ember.pex: ok\n' });
});

test('--help and --version', () => {
  expect(flurry('convert --help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('flurry check FILE...'),
  });
  expect(flurry('--version').stdout).toBe(`${manifest.version}\n`);
});

test.each([
  ['', /No command/],
  ['frob a', /Unknown command "frob"/],
  ['convert', /at least one file/],
  ['convert a b', /need --out/],
  ['convert a --fast', /--fast/],
  ['check a --out b', /no --out/],
])('"%s" is a usage error', (line, message) => {
  expect(flurry(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('the built pixi-flurry/formats runs in plain Node, with a small surface', () => {
  const script = `const formats = await import('pixi-flurry/formats'), core = await import('pixi-flurry/core');
    console.log(Object.keys(formats).join(), await formats.importEffect('').catch((error) => error instanceof core.EffectError));`;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  expect(stdout).toBe('EffectError,importEffect true\n');
});

test('a pattern that the shell has left stands for its files', () => {
  expect(flurry('check *.PEX emb?r.plist').stdout).toBe('ember.pex: ok\nember.plist: ok\n');
  expect(flurry('check *.none').stderr).toMatch(/\*.none: error: no such file/);
});

test('--out with a .json name writes one file, and never over an input', () => {
  expect(flurry('convert ember.pex -o a/out.json').status).toBe(0);
  expect(parseEffect(read('a/out.json')).layers).toHaveLength(1);
  expect(flurry('convert editor.json -o editor.json').stderr).toMatch(/not replaced/);
  expect(read('editor.json')).toBe(fixtureText('editor.json'));
  expect(flurry('convert ember.pex ember.plist -o out.json').status).toBe(2);
});

test.skipIf(!existsSync('/dev/full'))('a full disk gets a plain message', () => {
  const full = openSync('/dev/full', 'w');
  const { status, stderr } = spawnSync(process.execPath, [command, 'convert', 'ember.pex'], {
    cwd,
    stdio: ['ignore', full, 'pipe'],
    encoding: 'utf8',
  });
  closeSync(full);
  expect([status, stderr.trim().split('\n').at(-1)]).toEqual([
    1,
    'flurry: the output could not be written: the disk is full.',
  ]);
});
