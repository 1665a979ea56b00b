// The package as users get it.
import { exec } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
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

/** Builds and packs the source as it is now. It works in `folder`, so that tests that run together share no files. */
export async function pack(folder, { types = false } = {}) {
  const source = join(folder, 'source');
  await build({ mode: 'package', logLevel: 'warn', build: { outDir: join(source, 'dist') } });
  if (types) await run(`npx tsc -p tsconfig.package.json --outDir "${join(source, 'dist/types')}"`);
  for (const name of ['package.json', 'README.md', 'LICENSE', 'node'])
    cpSync(name, join(source, name), { recursive: true });
  await run('npm pack --ignore-scripts --pack-destination ..', source);
  return join(folder, TARBALL);
}
