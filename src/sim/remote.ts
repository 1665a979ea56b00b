import type { LayerPlan } from '../effect/plan.ts';

/**
 * A layer's particles while something else holds and moves them: the GPU. The emitter still runs here and hands
 * over each batch. Any change that a remote cannot follow is made by recalling the particles first.
 */
export interface Remote {
  /** Live particles, reckoned from their births and lifetimes. Deaths at edges and obstacles are not seen. */
  readonly count: number;
  /** Births that the capacity allows now. */
  readonly room: number;
  /** Runs one tick. */
  move(): void;
  /** Gives birth to `count` particles of the current batch. False if it has too few slots. */
  spawn(count: number, staggered: boolean): boolean;
  /** Adds a velocity, in pixels a tick, to every particle. */
  push(vx: number, vy: number): void;
  clear(): void;
  isEmpty(): boolean;
  /** Whether it can go on under this plan with the particles that it has. */
  canFollow(plan: LayerPlan): boolean;
  /** Fills the layer's store with a copy of the live particles. This waits for the GPU. */
  readBack(): void;
  destroy(): void;
}
