/** What a click has to add to an effect that was not made to be fired and forgotten. */

import { emitsByItself, emitsWhenMoved } from '../../../effect/emits.ts';
import { withInputsFixed } from '../../../effect/inputs/rewrite.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import { endOf } from '../../shared/document/activity.ts';
import { settlingTime } from '../../shared/document/key-times.ts';

/** How long an endless effect emits, once its last layer has started. It goes on to its last key in any case. */
const EMITTING_SECONDS = 2;
/** How long particles that never die stay after that. */
const LINGERING_SECONDS = 3;
/** The share of the world's shorter side that a moving shot crosses in a second. */
const TRAVEL = 0.3;

export interface ShotPlan {
  /** Seconds after the click. Infinity where the effect sees to it itself. */
  stopAt: number;
  killAt: number;
  /** Pixels a second. An effect that emits by distance shows nothing while it stands still. */
  speed: number;
}

export function planShot(written: Effect): ShotPlan {
  const effect = withInputsFixed(written);
  const { layers, size } = effect;
  const lastStart = Math.max(0, ...layers.filter(emitsByItself).map(({ emit }) => emit.delay - emit.prewarm));
  const end = endOf(effect);
  // A rate that an input holds at 0 is a pause, which no play ends by itself.
  const ownEnd = effect === written ? Infinity : end;
  const stopAt = end < Infinity ? ownEnd : Math.max(lastStart + EMITTING_SECONDS, settlingTime(effect));
  return {
    stopAt,
    killAt: layers.some(({ life }) => life === 'forever') ? stopAt + LINGERING_SECONDS : Infinity,
    speed: layers.some(emitsWhenMoved) ? Math.min(...size) * TRAVEL : 0,
  };
}
