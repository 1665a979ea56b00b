// Builds the first release from the repository's history, once. Only its bundle is kept, in a folder that git ignores.
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const COMMIT = '7c35e14';
const FOLDER = resolve('test-output/release');
const SOURCE = `${FOLDER}/source`;
/** Written last, so a build that was cut short is done again. */
const MANIFEST = `${FOLDER}/package.json`;
const PATHS = 'src shaders assembly scripts .npmrc package.json package-lock.json tsconfig.json'.split(' ');
/** What its build needs. Pixi is left out of the bundle, so that both engines draw with the same one. */
const PACKAGES = ['assemblyscript', 'color-name'];

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined);

function extract() {
  if (spawnSync('git', ['cat-file', '-e', `${COMMIT}^{commit}`]).status !== 0)
    throw new Error(
      `Commit ${COMMIT} is not in this history. Use a git clone; if it is shallow, run git fetch --unshallow.`,
    );
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(SOURCE, { recursive: true });
  execFileSync('git', ['archive', `--output=${SOURCE}/source.tar`, COMMIT, ...PATHS]);
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: SOURCE });
}

/** The project's own packages serve for as long as they are the versions that the release locked. */
function installIfNeeded() {
  const { packages } = readJson(`${SOURCE}/package-lock.json`);
  const isSame = (folder) => readJson(`${folder}/package.json`)?.version === packages[folder].version;
  if (PACKAGES.every((name) => isSame(`node_modules/${name}`))) return;
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { cwd: SOURCE, stdio: 'inherit' });
}

export async function buildRelease() {
  if (readJson(MANIFEST)?.commit === COMMIT) return;
  console.log(`Building the first release, commit ${COMMIT}…`);
  extract();
  installIfNeeded();
  execFileSync(process.execPath, ['scripts/build-wasm.mjs'], { cwd: SOURCE, stdio: 'inherit' });
  await build({
    configFile: false,
    root: SOURCE,
    logLevel: 'warn',
    build: {
      outDir: `${FOLDER}/bundle`,
      emptyOutDir: false,
      target: 'es2022',
      minify: false,
      lib: { entry: { index: 'src/index.ts', presets: 'src/presets/index.ts' }, formats: ['es'] },
      rolldownOptions: { external: [/^pixi\.js/] },
    },
  });
  rmSync(SOURCE, { recursive: true });
  writeFileSync(MANIFEST, JSON.stringify({ type: 'module', commit: COMMIT }));
}

export async function readReleasePresets() {
  return (await import(pathToFileURL(`${FOLDER}/bundle/presets.js`).href)).presets;
}
