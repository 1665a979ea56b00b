/** `pixi-flurry`: effects as PixiJS objects, with everything from `pixi-flurry/core`. */
import { extensions } from 'pixi.js';
import { effectLoader } from './pixi/assets.ts';

export * from './core.ts';
export type { LayerBackend } from './draw/placement.ts';
export { type ContainerPlayOptions, EffectContainer, type EffectContainerOptions } from './pixi/effect-container.ts';

extensions.add(effectLoader);
