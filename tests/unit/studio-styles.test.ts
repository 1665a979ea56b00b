import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const STUDIO = new URL('../../src/studio/', import.meta.url);

// The linter has the same rule for TypeScript, but does not read CSS.
test("no style sheet outside the editor imports one of the editor's", () => {
  const sheets = readdirSync(STUDIO, { recursive: true }).filter((path) => /^(?!editor\b).*\.css$/.test(path));
  expect(sheets.length).toBeGreaterThan(0);
  expect(sheets.filter((path) => /@import.*\beditor\//.test(readFileSync(new URL(path, STUDIO), 'utf8')))).toEqual([]);
});
