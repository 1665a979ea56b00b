import type { Bounds, ParticleContainer, Renderer } from 'pixi.js';
import type { Frame } from '../../sim/frame.ts';
import type { PoseSettings } from '../../sim/kernels/pose.ts';
import type { Atlas } from '../textures/atlas.ts';
import type { ParticleSource } from './webgl/particle-source.ts';

/** What a layer is drawn with. It is another object after each change of look or pictures. */
export interface Appearance {
  atlas: Atlas;
  pose: PoseSettings;
}

/** One way to draw one part of one layer with one renderer. It only reads its frame. */
export interface Drawer {
  draw(frame: Frame, appearance: Appearance): void;
  /** Lets go of the atlas, which is about to be destroyed. */
  releaseAtlas?(): void;
  destroy(): void;
}

/** The layer that a drawer draws. */
export interface DrawnLayer extends ParticleContainer {
  readonly placement: { readonly gpu: ParticleSource | undefined };
}

/** One thing that a layer can show, such as its quads. `parts.ts` says which a look has. */
export interface Part {
  /** Fetches its code, if that comes on demand. `ready` waits for it. */
  load?(): Promise<unknown>;
  /** Undefined while its code is loading. */
  createDrawer(renderer: Renderer, layer: DrawnLayer): Drawer | undefined;
  /** Widens `bounds` to hold what it draws. */
  measure(frame: Frame, bounds: Bounds, pose: PoseSettings): void;
}
