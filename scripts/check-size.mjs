// Bundles `pixi-flurry` from dist as an application would, without pixi.js, and fails if it is too large
// or brings code that it should not. A textured effect loads the entry and nothing else.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const DIST = realpathSync(process.argv[2] ?? 'dist');
const BUDGET = 140_000;
const FOREIGN_SOURCE = /src\/(studio|formats|presets|element|cli)\/.*/;
const ALLOWED_PACKAGE = /\/node_modules\/color-name\//;

// As a library, which leaves out the bundler's own loader: an application with Pixi has that already.
const [{ output }] = await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    write: false,
    target: 'es2022',
    copyPublicDir: false,
    lib: { entry: resolve(DIST, 'index.js'), formats: ['es'] },
    rolldownOptions: { preserveEntrySignatures: 'allow-extension', external: [/^pixi\.js/], output: { minify: true } },
  },
});

const eager = new Set(output.filter((chunk) => chunk.isEntry));
for (const chunk of eager) for (const other of output) if (chunk.imports.includes(other.fileName)) eager.add(other);
const sizeOf = ({ code }) => gzipSync(code, { level: 9 }).length;
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(2)} kB`;
const total = [...eager].reduce((sum, chunk) => sum + sizeOf(chunk), 0);

console.log(`pixi-flurry for a textured effect, minified and gzipped: ${kilobytes(total)} of ${kilobytes(BUDGET)}`);
for (const chunk of output.filter((other) => !eager.has(other)))
  console.log(`  loaded on demand: ${chunk.name}, ${kilobytes(sizeOf(chunk))}`);

/** What a module brings that the entry should do without, if anything. */
function findForeign(id) {
  if (!resolve(id).startsWith(DIST)) return ALLOWED_PACKAGE.test(id) ? undefined : id;
  const sources = existsSync(`${id}.map`) ? JSON.parse(readFileSync(`${id}.map`, 'utf8')).sources : [];
  return FOREIGN_SOURCE.exec(sources.join('\n'))?.[0];
}

const faults = total > BUDGET ? [`it is ${total - BUDGET} bytes over its budget`] : [];
for (const id of output.flatMap((chunk) => chunk.moduleIds).filter((name) => !name.startsWith('\0'))) {
  const foreign = findForeign(id);
  if (foreign) faults.push(`it pulls in ${foreign}`);
}
for (const fault of faults) console.error(`pixi-flurry: ${fault}.`);
process.exitCode = faults.length > 0 ? 1 : 0;
