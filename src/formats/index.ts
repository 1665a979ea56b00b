/** `pixi-flurry/formats`: opens other tools' effect files, with no DOM and no Pixi. */
import { chooseFrom, type FileData, toBytes } from './files.ts';
import { type ImportResult, readEffectFile } from './import.ts';

export { EffectError } from '../effect/error.ts';
export type { ImportResult };

export interface ImportOptions {
  /** The file's name, which titles the effect. The format is told from the content alone. */
  name?: string;
  /** Image files that came with it, by file name. Those that it names take the place of stand-ins. */
  images?: Record<string, Uint8Array | ArrayBuffer>;
}

/**
 * Reads a Flurry, Pixi emitter, Cocos `.plist`, Starling `.pex`, particles.js or tsParticles file into an ordinary
 * effect document. Rejects with an `EffectError` that names the cause.
 */
export async function importEffect(
  file: Uint8Array | ArrayBuffer | string,
  { name = '', images = {} }: ImportOptions = {},
): Promise<ImportResult> {
  const given = Object.entries(images).map(([key, data]): [string, Uint8Array] => [key, toBytes(data)]);
  const data: FileData = typeof file === 'string' ? file : toBytes(file);
  const { effect, warnings } = readEffectFile(data, name, chooseFrom(new Map(given)));
  return { effect, warnings };
}
