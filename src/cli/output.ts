import { mkdirSync, readFileSync, type Stats, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseEffect } from '../effect/parse.ts';
import { stemOf } from '../formats/files.ts';
import { IMPORT_LIMITS } from '../formats/limits.ts';
import { STANDARD_INPUT } from './input.ts';

function findStats(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** The same for every path to one file: through links, or in another case where the disk ignores that. */
function identify(path: string): string {
  const stats = findStats(path);
  return stats?.ino ? `${stats.dev}:${stats.ino}` : resolve(path);
}

function holdsEffect(path: string, stats: Stats): boolean {
  try {
    return stats.isFile() && stats.size <= IMPORT_LIMITS.fileBytes && Boolean(parseEffect(readFileSync(path, 'utf8')));
  } catch {
    return false;
  }
}

export const namesFile = (out: string): boolean => /\.json$/i.test(out) && !findStats(out)?.isDirectory();

/** Writes effects as NAME.json. It replaces the results of an earlier run, and no other file. */
export class OutputFolder {
  private readonly folder: string;
  /** The inputs, and what this run has written. */
  private readonly taken: Set<string>;

  constructor(folder: string, inputs: string[]) {
    this.folder = folder;
    this.taken = new Set(inputs.map((input) => identify(input === STANDARD_INPUT ? '/dev/stdin' : input)));
  }

  /** Returns the path that it chose: NAME-2.json and so on, where the name is in use. */
  write(input: string, text: string): string {
    if (namesFile(this.folder)) return this.writeFile(this.folder, text);
    mkdirSync(this.folder, { recursive: true });
    const stem = input === STANDARD_INPUT ? 'effect' : stemOf(input);
    for (let number = 1; ; number++) {
      const path = join(this.folder, `${stem}${number > 1 ? `-${number}` : ''}.json`);
      const stats = findStats(path);
      if (this.taken.has(identify(path)) || (stats && !holdsEffect(path, stats))) continue;
      writeFileSync(path, text);
      this.taken.add(identify(path));
      return path;
    }
  }

  private writeFile(path: string, text: string): string {
    const stats = findStats(path);
    if (this.taken.has(identify(path)) || (stats && stats.size > 0 && !holdsEffect(path, stats)))
      throw new Error(`${path} is the input or another file that is not a result, so it is not replaced.`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }
}
