// `pixi-flurry` on a server. Pixi reads `navigator` as it loads and Node 20 has none, so it is lent one for that moment.
// biome-ignore-all assist/source/organizeImports: the loan must come first.
import { isLent } from './lend-navigator.js';

export * from '../dist/index.js';

if (isLent) delete globalThis.navigator;
