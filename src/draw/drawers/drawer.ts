import type { Frame } from '../../sim/frame.ts';
import type { PoseSettings } from '../../sim/kernels/pose.ts';
import type { Atlas } from '../textures/atlas.ts';

/** What a layer is drawn with. It is another object after each change of look or pictures. */
export interface Appearance {
  atlas: Atlas;
  pose: PoseSettings;
}

/** One way to draw one part of one layer on one target. It only reads its frame. */
export interface Drawer {
  draw(frame: Frame, appearance: Appearance): void;
  /** Lets go of the atlas, which is about to be destroyed. */
  releaseAtlas?(): void;
  destroy(): void;
}
