/** The functions marked `@pass`, as WebAssembly where that is allowed. They give the same bits as they are written. */
import { compileModule } from '../../memory/compile.ts';
import { PASSES_MODULE } from './binary.generated.ts';
import { receiveFields, sendFields, WRITTEN_PASSES } from './passes.generated.ts';
import { moveTablesInto, sharedMemory } from './scratch.ts';

export type Passes = typeof WRITTEN_PASSES;

let compiled: Passes | undefined;

function instantiate(): WebAssembly.Exports | undefined {
  const module = compileModule(PASSES_MODULE);
  try {
    return module ? new WebAssembly.Instance(module).exports : undefined;
  } catch {
    return undefined;
  }
}

function compile(): Passes {
  const exports = instantiate();
  if (!exports) return WRITTEN_PASSES;
  moveTablesInto(exports.memory as WebAssembly.Memory);
  const passes = Object.entries(WRITTEN_PASSES).map(([name, written]) => {
    const run = exports[name] as () => void;
    const pass = (): void => {
      const shared = sharedMemory();
      if (!shared) return written();
      sendFields(shared);
      run();
      receiveFields(shared);
    };
    return [name, pass];
  });
  return Object.fromEntries(passes);
}

export function compiledPasses(): Passes {
  return (compiled ??= compile());
}
