/** All that the rest of the engine calls for a layer whose bodies collide. See `optional-code.ts`. */
export { collide } from './collide.ts';
export { unlistInOpenAir } from './open-air.ts';
