// Translates the kernels, and compiles their SIMD into a module of JavaScript, so that no bundler or server has to know
// about a .wasm file.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { runnerImport } from 'vite';

const BINARY = 'src/sim/memory/binary.generated.ts';
const ENTRY = 'assembly/kernels.generated.ts';

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');
const load = async (path) => (await runnerImport(path, { configFile: false, logLevel: 'warn' })).module;

async function compile(flags) {
  const { default: asc } = await import('assemblyscript/asc');
  let binary;
  const { error } = await asc.main([ENTRY, '--outFile', 'kernels.wasm', ...flags], {
    stderr: process.stderr,
    writeFile: (_name, contents) => {
      binary = contents;
    },
  });
  if (error) throw error;
  return Buffer.from(binary);
}

const { generate } = await load('./translator/generate.ts');
// An unchanged file is left alone, or a running development server would reload.
for (const [path, text] of Object.entries(generate())) {
  mkdirSync(dirname(path), { recursive: true });
  if (read(path) !== text) writeFileSync(path, text);
}

const { WORKSPACE_BYTES } = await load('./src/sim/memory/layout.ts');
const flags = `-O3 --enable simd --runtime stub --importMemory --noExportMemory --noAssert --memoryBase ${WORKSPACE_BYTES}`;
const sources = [ENTRY, 'assembly/lanes.ts', 'node_modules/assemblyscript/package.json'].map(read);
const notice = `// Compiled from assembly/, whose hash is ${createHash('sha256')
  .update(flags + sources.join())
  .digest('hex')}.`;
if (!read(BINARY).startsWith(notice)) {
  // Hex keeps the bytes aligned, so it gzips smaller than base64.
  const hex = (await compile(flags.split(' '))).toString('hex');
  writeFileSync(BINARY, `${notice}\nexport const SIMD_MODULE: string = '${hex}';\n`);
}
