// The package as users get it.
import { exec } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import { inject } from 'vitest';
import manifest from '../../../package.json';

export const TARBALL = `${manifest.name}-${manifest.version}.tgz`;

/** Without the variables that `npm test` and Vitest set, as in a user's own shell. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_(local|loglevel))|NODE_ENV|VITEST|GIT_)/.test(name),
  ),
);

/** All that a command prints. */
export async function run(command, cwd = '.') {
  const { stdout, stderr } = await promisify(exec)(command, { cwd, env, maxBuffer: 1e8 }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout + stderr;
}

/** The path of the packed source. The first test file of a run to ask for it builds it. */
export async function pack() {
  const tarball = join(inject('scratch'), TARBALL);
  if (existsSync(tarball)) return tarball;
  const source = mkdtempSync(join(inject('scratch'), 'source-'));
  await build({ mode: 'package', logLevel: 'warn', build: { outDir: join(source, 'dist'), emptyOutDir: true } });
  await run(`npx tsc -p tsconfig.package.json --outDir "${join(source, 'dist/types')}"`);
  for (const name of ['package.json', 'README.md', 'LICENSE', 'node'])
    cpSync(name, join(source, name), { recursive: true });
  await run('npm pack --ignore-scripts', source);
  // Two files may have built it at once. Neither ever sees half of the other's.
  if (!existsSync(tarball)) renameSync(join(source, TARBALL), tarball);
  return tarball;
}

/** Leaves its files in `folder`/package. */
export async function unpack(folder) {
  await run(`tar -xzf "${await pack()}"`, folder);
}
