/** All that the rest of the engine calls for a layer with obstacles. See `optional-code.ts`. */
export { flyChunk, flyNewborn } from './fly.ts';
export { Level } from './level.ts';
