/** `pixi-flurry`: effects as PixiJS objects, with everything from `pixi-flurry/core`. */
export * from './core.ts';
export { EffectContainer, type EffectContainerOptions } from './pixi/effect-container.ts';
export type { LayerBackend } from './pixi/placement.ts';
