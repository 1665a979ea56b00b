import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the whole run one folder, for what its test files share. */
export default function provideScratch({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'flurry-run-'));
  provide('scratch', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
