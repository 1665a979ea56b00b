import type { LayerPlan } from '../effect/plan.ts';
import type { Batch } from './kernels/launch.ts';
import type { Routine } from './routine.ts';

/**
 * A layer's particles while something else holds and moves them: the GPU. The emitter still runs here and hands
 * over each batch. Any change that a remote cannot follow is made after copying the particles back to the CPU.
 */
export interface Remote {
  /** Live particles, estimated from their births and lifetimes. Deaths at edges and obstacles are not seen. */
  readonly roughCount: number;
  /** Births that the capacity allows now. */
  readonly room: number;
  /** The memory that it holds them in. */
  readonly bytes: number;
  /** The exact count. It waits for the GPU only where particles can die other than of age. */
  countLiving(): number;
  isEmpty(): boolean;
  /**
   * Runs one tick, after setting every birth time back by `clockSetBack`. `emitter` is where respawned particles are born.
   * False if it cannot, and then nothing has changed.
   */
  move(emitter: Batch, clockSetBack: number): boolean;
  /** Gives birth to `count` particles. False if it cannot, and then nothing has changed. */
  spawn(batch: Batch, count: number, staggered: boolean): boolean;
  /** Adds a velocity, in pixels a tick, to every particle. */
  push(vx: number, vy: number): void;
  clear(): void;
  /** Whether it can go on under another plan with the particles that it has. */
  canFollow(plan: LayerPlan, routine: Routine): boolean;
  /** Fills the layer's store with a copy of the live particles. This waits for the GPU. */
  readBack(): void;
  destroy(): void;
}
