/** Real particles.js and tsParticles files, against figures from their own libraries. They are not in the repository. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { measure, open } from './formats-support.ts';

const FOLDER = fileURLToPath(new URL('../../../shared/page-effects/', import.meta.url));
const isThere = existsSync(FOLDER);
const SKIPPED = 'The folder of real configs is not there.';

function readTable(name) {
  const [head, ...lines] = readFileSync(FOLDER + name, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.trim().split('\t'));
  return lines.map((cells) => Object.fromEntries(cells.map((cell, at) => [head[at], at === 0 ? cell : Number(cell)])));
}

test('each real config moves as it does in one version of its library', async ({ skip }) => {
  if (!isThere) skip(SKIPPED);
  const rows = [...readTable('expected.tsv'), ...readTable('expected-by-version.tsv')];
  const files = new Set(rows.map(({ file }) => file));
  expect(files.size).toBeGreaterThan(0);
  for (const file of files) {
    const got = measure((await open(readFileSync(FOLDER + file))).effect, 2, 60);
    const agrees = (row) =>
      ['count', 'speed', 'linkDistance'].every((key) => Math.abs(got[key] - row[key]) <= row[key] * 0.1) &&
      Math.hypot(got.vx - row.vx, got.vy - row.vy) <= row.speed * 0.15;
    expect.soft(rows.filter((row) => row.file === file).some(agrees), `${file}: ${JSON.stringify(got)}`).toBe(true);
  }
});

test('each real config shows particles, by itself or after a click', async ({ skip }) => {
  if (!isThere) skip(SKIPPED);
  for (const folder of ['particles-js/', 'tsparticles/'])
    for (const name of readdirSync(FOLDER + folder)) {
      const { effect } = await open(readFileSync(FOLDER + folder + name));
      expect(measure(effect, 0.5, 1, [600, 300]).count, name).toBeGreaterThan(0);
    }
});
