/** `flurry-pixi.js`, for a page that has a global `PIXI`. These exports are the members of the global `Flurry`. */
export * from './index.ts';
export { presets } from './presets/index.ts';
