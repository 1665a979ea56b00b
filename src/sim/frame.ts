/** What the world outside `sim` sees of a running layer. */

import type { Moment } from '../effect/columns.ts';
import type { LayerPlan } from '../effect/plan.ts';
import { runStep, stepOf } from './kernel.ts';
import type { PoseSettings } from './kernels/pose.ts';
import type { Box } from './kernels/solids.ts';
import { pose, poseAsSprite } from './kernels.generated.ts';
import { CHUNK } from './memory/layout.ts';
import type { Remote } from './remote.ts';
import type { Tails } from './ribbons/tails.ts';
import type { Routine } from './routine.ts';
import type { Store } from './store.ts';

/**
 * What a drawer gets: the columns, the slots in use, the lag in `moment`, and in the store's revisions what has changed.
 * It is always up to date, and reading it changes nothing.
 */
export interface Frame {
  readonly plan: LayerPlan;
  readonly moment: Readonly<Moment>;
  readonly store: Store;
  /** Holds the particles in place of the store, which is then empty or a copy. */
  readonly remote: Remote | undefined;
  /** Live particles. On the GPU it is an estimate, which never waits for it. */
  readonly count: number;
  /** Where the particles have been, if each has a tail. */
  readonly tails: Tails | undefined;
  /** The world's sides, moved by the layer's margins. */
  readonly walls: Box;
  /** The pointer as it is now. `moment` has it as it was in the last tick. */
  readonly world: Readonly<Pick<Moment, 'hasPointer' | 'pointerX' | 'pointerY'>>;
}

/** What a remote needs of its layer. */
export interface RemoteHost extends Frame {
  readonly routine: Routine;
  readonly capacity: number;
  readonly hasMoreToEmit: boolean;
  /** Why the layer must stay on the CPU just now, if it must. */
  readonly reasonToStay: string | undefined;
  /** From now on the remote has the particles, which it has taken from the store. */
  handOver(remote: Remote): void;
  /** Brings the particles back to the store, if they are elsewhere. */
  recall(): void;
  /** Leaves the store with no particles and about this much room. */
  emptyStore(capacity: number): void;
}

const AS_SPRITE = stepOf(poseAsSprite, undefined);

/**
 * Poses a frame's particles on the CPU, a chunk at a time and oldest first. `visit` finds the poses of `count` slots at
 * the start of the store's scratch columns. On the GPU, call `remote.readBack` first.
 */
export function poseChunks(
  frame: Pick<Frame, 'store' | 'moment'>,
  settings: PoseSettings,
  asSprites: boolean,
  visit: (count: number) => void,
): void {
  const { store, moment } = frame;
  const step = stepOf(pose, settings);
  for (let from = 0; from < store.used; from += CHUNK) {
    const to = Math.min(store.used, from + CHUNK);
    runStep(step, store, moment, from, to);
    if (asSprites) runStep(AS_SPRITE, store, moment, from, to);
    visit(to - from);
  }
}
