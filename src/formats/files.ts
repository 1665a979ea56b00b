/** File contents and names. */
import { EffectError } from '../effect/error.ts';
import { quote } from '../effect/messages.ts';

export type FileData = Uint8Array | string;

/** The image files that came with an effect file. */
export interface Companions {
  /** The file that a texture's name stands for. */
  find(texture: string): Uint8Array | undefined;
  /** The files to use for a config, in a file of this name, that names no texture. */
  unnamed(effectFile: string): string[];
}

/** What a Pixi config that names no texture is given, after the image of Pixi's editor. */
export const UNNAMED_TEXTURE = 'particle.png';

const IMAGE_ENDING = /\.(png|jpe?g|webp|gif|avif|tiff?)$/i;

export function isImageName(name: string): boolean {
  return IMAGE_ENDING.test(name);
}

export function toBytes(data: unknown): Uint8Array {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  // A buffer from another realm, such as a frame, fails `instanceof`.
  if (Object.prototype.toString.call(data) === '[object ArrayBuffer]') return new Uint8Array(data as ArrayBuffer);
  throw new EffectError('', `Expected a file's bytes or text, but got ${quote(data)}.`);
}

/** The first bytes as characters, to compare with a signature. */
export function signature(bytes: Uint8Array, length = 16): string {
  return String.fromCharCode(...bytes.subarray(0, length));
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

export function stemOf(path: string): string {
  return baseName(path).replace(/(?<=.)(\.flurry)?\.\w{1,5}$/i, '');
}

/** The file that a texture's name stands for: the same name, else without folders and case, else without the ending. */
export function matchName(texture: string, files: string[]): string | undefined {
  const base = (name: string): string => baseName(name).split('?')[0].normalize().toLowerCase();
  const stem = (name: string): string => base(name).replace(IMAGE_ENDING, '');
  return (
    files.find((file) => file === texture) ??
    files.find((file) => base(file) === base(texture)) ??
    files.find((file) => stem(file) === stem(texture))
  );
}

/** Files that the user handed over with the effect, so that all of them are meant for it. */
export function chooseFrom(files: Map<string, Uint8Array>): Companions {
  const names = [...files.keys()];
  return {
    find(texture) {
      const match = matchName(texture, names);
      return match === undefined ? undefined : files.get(match);
    },
    unnamed(effectFile) {
      const namesake = matchName(stemOf(effectFile), names);
      return namesake === undefined ? names : [namesake];
    },
  };
}
