// Translates the kernels and the passes, and compiles their WebAssembly into modules of JavaScript, so that no bundler or
// server has to know about a .wasm file.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { runnerImport } from 'vite';

const ENCODER = 'src/sim/memory/webassembly.ts';
const FLAGS = '-O3 --runtime stub --noAssert --importMemory --noExportMemory';

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');
const load = async (path) => (await runnerImport(path, { configFile: false, logLevel: 'warn' })).module;

const { encodeModule } = await load(`./${ENCODER}`);

async function compile(entry, flags) {
  const { default: asc } = await import('assemblyscript/asc');
  let binary;
  const { error } = await asc.main([entry, '--outFile', 'module.wasm', ...flags], {
    stderr: process.stderr,
    writeFile: (_name, contents) => {
      binary = contents;
    },
  });
  if (error) throw error;
  return binary;
}

/** The first source is the entry. */
async function writeBinary(path, name, { sources, flags }) {
  const inputs = [FLAGS, flags, ...[...sources, ENCODER, 'node_modules/assemblyscript/package.json'].map(read)];
  const notice = `// Compiled from assembly/, whose hash is ${createHash('sha256').update(inputs.join()).digest('hex')}.`;
  if (read(path).startsWith(notice)) return;
  const text = encodeModule(await compile(sources[0], `${FLAGS} ${flags}`.split(' ')));
  writeFileSync(path, `${notice}\nexport const ${name}: string = ${JSON.stringify(text)};\n`);
}

const { generate } = await load('./translator/generate.ts');
// An unchanged file is left alone, or a running development server would reload.
for (const [path, text] of Object.entries(generate())) {
  mkdirSync(dirname(path), { recursive: true });
  if (read(path) !== text) writeFileSync(path, text);
}

const { WORKSPACE_BYTES } = await load('./src/sim/memory/layout.ts');
await writeBinary('src/sim/memory/binary.generated.ts', 'SIMD_MODULE', {
  sources: ['assembly/kernels.generated.ts', 'assembly/lanes.ts'],
  flags: `--enable simd --memoryBase ${WORKSPACE_BYTES}`,
});
await writeBinary('src/sim/contacts/bodies/binary.generated.ts', 'PASSES_MODULE', {
  sources: ['assembly/passes.generated.ts'],
  flags: '--shrinkLevel 1',
});
