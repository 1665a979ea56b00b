/** Says what a file is when it is not an effect that Flurry reads. */
import { EffectError } from '../effect/error.ts';
import { isDictionary } from '../effect/read.ts';
import { signature } from './files.ts';
import { isTiff, peekPicture } from './images/picture.ts';
import { listNames } from './report.ts';

const READABLE =
  'Flurry reads its own JSON, Pixi emitter JSON, Cocos .plist, Starling .pex, and particles.js and tsParticles configs.';

const SIGNATURES: [string, string][] = [
  ['PK\x03\x04', 'a zip archive; unpack it first'],
  ['\x1f\x8b', 'a gzip archive; unpack it first'],
  ['%PDF', 'a PDF'],
  ['SKFE', 'an Effekseer effect'],
  ['EFKE', 'an Effekseer effect'],
  ['\0\x05\x16\x07', 'a macOS "._" metadata file'],
  ['\xff\xfe\0\0', 'UTF-32 text; save it as UTF-8'],
  ['\0\0\xfe\xff', 'UTF-32 text; save it as UTF-8'],
];

const TEXTS: [RegExp, string][] = [
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer; fetch the real file with "git lfs pull"'],
  [/^\{\\rtf/, 'rich text (RTF); save it as plain text'],
  [/^%YAML/, 'a Unity asset or other YAML'],
  [/^\[gd_(scene|resource)/, 'a Godot scene or resource'],
  [/^- (Delay|Duration) -/m, 'a libGDX particle effect'],
  [/^<!doctype html|^<html/i, 'a web page; if it came from a link, download the raw file'],
  [/^(?:\/\/.*\s*)?\{\s*"?\w+"? = [^{]*;/, 'an old-style text plist; convert it with "plutil -convert xml1"'],
];

/** Keys that together give another tool's data away. */
const KEYS: [string[], string][] = [
  [['frames', 'meta'], 'a sprite sheet'],
  [['frames', 'metadata'], 'a sprite sheet'],
  [['layers', 'fr'], 'a Lottie animation'],
  [['layers', 'tilewidth'], 'a Tiled map'],
  [['skeleton', 'bones'], 'a Spine skeleton'],
  [['$archiver'], 'a keyed archive, such as a SpriteKit emitter'],
  [['emitAngle', 'lifespan'], 'an Egret particle config'],
  [['lifespan'], 'a config for another engine, perhaps Phaser'],
];

export function foreign(what: string): EffectError {
  return new EffectError('', `This is ${what}. ${READABLE}`);
}

export function refuseForeignBytes(bytes: Uint8Array): void {
  if (isTiff(bytes) || peekPicture(bytes))
    throw foreign('an image, not an effect; open it together with its effect file');
  const known = SIGNATURES.find(([start]) => signature(bytes).startsWith(start));
  if (known) throw foreign(known[1]);
}

export function refuseForeignText(text: string): void {
  const head = text.trimStart().slice(0, 1000);
  if (head === '') throw new EffectError('', 'The file is empty.');
  if (head.includes('\0')) throw foreign('binary data of an unknown kind');
  const known = TEXTS.find(([pattern]) => pattern.test(head));
  if (known) throw foreign(known[1]);
}

/** The tool that a value belongs to, where that is plain. */
export function nameForeignData(data: unknown): string | undefined {
  return isDictionary(data) ? KEYS.find(([keys]) => keys.every((key) => Object.hasOwn(data, key)))?.[1] : undefined;
}

export function foreignData(data: unknown, syntax: string): EffectError {
  const keys = isDictionary(data) ? Object.keys(data) : [];
  const found = keys.length > 0 ? ` (its keys are ${listNames(keys)})` : '';
  return foreign(nameForeignData(data) ?? `${syntax} with no particle emitter in it${found}`);
}
