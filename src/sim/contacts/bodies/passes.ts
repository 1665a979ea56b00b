/** The functions marked `@pass`, as WebAssembly where that is allowed. They give the same bits as their source. */
import { compileModule, createMemory } from '../../memory/webassembly.ts';
import { PASSES_MODULE } from './binary.generated.ts';
import { receiveFields, sendFields, WRITTEN_PASSES } from './passes.generated.ts';
import { type Shared, sharedMemory, shareTables } from './scratch.ts';

export type Passes = typeof WRITTEN_PASSES;

let compiled: Passes | undefined;

function instantiate(module: WebAssembly.Module, bytes: number): Shared | undefined {
  try {
    const memory = createMemory(bytes);
    const { exports } = new WebAssembly.Instance(module, { env: { memory } });
    return { exports, words: new Int32Array(memory.buffer), doubles: new Float64Array(memory.buffer) };
  } catch {
    return undefined;
  }
}

function run(name: keyof Passes): void {
  const shared = sharedMemory();
  if (!shared) return WRITTEN_PASSES[name]();
  sendFields(shared);
  (shared.exports[name] as () => void)();
  receiveFields(shared);
}

function compile(): Passes {
  const module = compileModule(PASSES_MODULE);
  if (module) shareTables((bytes) => instantiate(module, bytes));
  const names = Object.keys(WRITTEN_PASSES) as (keyof Passes)[];
  return Object.fromEntries(names.map((name) => [name, () => run(name)])) as Passes;
}

export function compiledPasses(): Passes {
  return (compiled ??= compile());
}
