// Compiles the SIMD hot pass and writes it as a module, so that no bundler or server has to know about a .wasm file.
import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const OUTPUT = 'src/sim/hot-pass/binary.generated.ts';

let binary;
const flags = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--importMemory', '--noExportMemory', '--noAssert'];
const { error } = await asc.main(['assembly/hot-pass.ts', '--outFile', 'hot-pass.wasm', ...flags], {
  stderr: process.stderr,
  writeFile: (_name, contents) => {
    binary = contents;
  },
});
if (error) throw error;
// Hex keeps the bytes aligned, so it gzips smaller than base64.
writeFileSync(
  OUTPUT,
  `// Built from assembly/hot-pass.ts by scripts/build-wasm.mjs.\nexport const HOT_PASS_HEX: string = '${Buffer.from(binary).toString('hex')}';\n`,
);
