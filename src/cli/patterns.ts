import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** The files that `*` and `?` in a name stand for, since Windows shells pass them on. One that matches nothing stays. */
export function expandPattern(path: string): string[] {
  if (!/[*?]/.test(basename(path)) || existsSync(path)) return [path];
  const source = basename(path)
    .replace(/[.+^${}()|[\]\\]/g, '\\$&')
    .replace(/\?/g, '.')
    .replace(/\*+/g, '.*');
  const pattern = new RegExp(`^(?!\\.)${source}$`, 'i');
  try {
    const names = readdirSync(dirname(path)).filter((name) => pattern.test(name));
    return names.length > 0 ? names.sort().map((name) => join(dirname(path), name)) : [path];
  } catch {
    return [path];
  }
}
