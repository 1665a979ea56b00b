/** Bodies for a page, which downloads the compiled passes only once it has a crowd. They change no result. */
import { bodyCode } from './body-code.ts';
import { WRITTEN_PASSES } from './passes.generated.ts';

/** Fewer take up to about half a millisecond a tick as JavaScript, which is not worth 8 kB. */
const COMPILED_FROM = 1000;

let passes = WRITTEN_PASSES;
let hasAsked = false;

export const bodies = bodyCode(({ store }) => {
  if (!hasAsked && store.count >= COMPILED_FROM) {
    hasAsked = true;
    import('./passes.ts').then(
      ({ compiledPasses }) => (passes = compiledPasses()),
      () => {},
    );
  }
  return passes;
});
