/** What the two ways of opening another tool's file share. */
import type { FileResult } from '../formats/assemble.ts';
import { baseName } from '../formats/files.ts';
import { NO_BACKGROUND } from '../formats/page/convert.ts';

export type Opened = Pick<FileResult, 'effect' | 'background'>;

export function fileNameOf(address: string): string {
  const name = /^(data|blob):/.test(address) ? '' : baseName(new URL(address).pathname);
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

export function logWarnings(name: string, warnings: string[]): void {
  // The element draws a config's background itself.
  const told = warnings.filter((warning) => !warning.startsWith(NO_BACKGROUND));
  if (told.length > 0) console.info(`<flurry-effect> ${name || 'src'}: ${told.join(' ')}`);
}
