import { LIMITS } from '../../effect/limits.ts';

/** What the studio refuses, beyond the engine's own limits. */
export const STUDIO_LIMITS = {
  /** Characters of packed effect in a link. Browsers stop at about twice this. */
  linkLength: 1_000_000,
  /** Characters of a whole link. Many chat and mail programs cut one that is longer. */
  safeLinkLength: 2000,
  unpackedBytes: 4 * 1024 * 1024,
  /** In all of an effect's images, and in all of the atlases made from them. */
  imagePixels: 2 * LIMITS.imageSide ** 2,
  /** In one file of all effects. A browser's longest string is about twice this. */
  backupBytes: 256 * 1024 * 1024,
  backupEffects: 1000,
  timelineSeconds: 600,
  undoSteps: 200,
} as const;

/** Past any of these, an effect from a link, a file or an autosave waits until the user says to run it. */
export const HEAVY = {
  particles: 500_000,
  /** For each simulated second, and for the prewarm, in the units of `measureWorkload`: about half a second of work. */
  work: 250_000_000,
  /** Times that one frame paints the whole stage. */
  overdraw: 150,
  /** Bodies in one heap all touch each other, so their work grows with the square. */
  collidingBodies: 3000,
  /** Tails times their points. */
  ribbonPoints: 600_000,
  /** Lines between particles, if each had as many as it may. */
  links: 400_000,
  /** Texture names over all layers. Each is painted before the first frame. */
  textures: 256,
} as const;
