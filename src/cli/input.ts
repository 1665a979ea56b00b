import { createReadStream, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Companions, isImageName, matchName, stemOf } from '../formats/files.ts';
import { type ImportResult, readEffectFile } from '../formats/import.ts';
import { checkFileSize } from '../formats/limits.ts';

export const STANDARD_INPUT = '-';

export async function importFile(path: string): Promise<ImportResult> {
  if (path === STANDARD_INPUT) return readEffectFile(await readAll(process.stdin), '', imagesIn(undefined));
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Error(`this is a folder. Name the files in it, such as ${join(path, '*.json')}.`);
  checkFileSize(stats.size);
  return readEffectFile(await readAll(createReadStream(path)), path, imagesIn(dirname(path)));
}

/** A pipe has no size to check beforehand. */
async function readAll(stream: AsyncIterable<Buffer>): Promise<Uint8Array> {
  const parts: Buffer[] = [];
  let length = 0;
  for await (const part of stream) {
    parts.push(part);
    length += part.length;
    checkFileSize(length);
  }
  return new Uint8Array(Buffer.concat(parts));
}

/** Only this folder's own images are read, whatever path an effect file gives for one. */
function imagesIn(folder: string | undefined): Companions {
  const names = folder === undefined ? [] : listImages(folder);
  return {
    find(texture) {
      const match = matchName(texture, names);
      if (folder === undefined || match === undefined) return undefined;
      checkFileSize(statSync(join(folder, match)).size);
      return new Uint8Array(readFileSync(join(folder, match)));
    },
    unnamed(effectFile) {
      const namesake = matchName(stemOf(effectFile), names) ?? matchName('particle', names);
      return namesake === undefined ? [] : [namesake];
    },
  };
}

function listImages(folder: string): string[] {
  try {
    return readdirSync(folder).filter(isImageName).sort();
  } catch {
    // A folder may let its files be read but not listed.
    return [];
  }
}
