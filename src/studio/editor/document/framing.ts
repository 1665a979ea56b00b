/** Edits to an effect as a whole. */

import { emitsByItself } from '../../../effect/emits.ts';
import type { Effect, Look } from '../../../effect/schema/document.ts';
import { frameByTrial, type Trial } from '../../../element/framing.ts';
import { flipEffect } from '../../../formats/flip.ts';
import { Simulation } from '../../../sim/simulation.ts';
import { activitiesOf } from '../../shared/document/activity.ts';
import { CostCheck } from '../../shared/document/cost-check.ts';
import { settlingTime } from '../../shared/document/key-times.ts';
import { pictureBox, topExtraScale } from '../../shared/images/sizes.ts';
import { copyEffect } from './effects.ts';

/** Long enough for the last layer to start and the last key to pass, and for its first particles to die. */
function trialSeconds(effect: Effect): number {
  const settles = settlingTime(effect);
  const ends = activitiesOf(effect, 0).map(({ alive }, index) => {
    const { life } = effect.layers[index];
    return alive
      ? Math.min(alive[1], Math.max(settles, alive[0]) + 2 + (life === 'forever' ? 2 : Math.max(...life)))
      : 0;
  });
  return Math.max(0, ...ends);
}

/** How far a picture at scale 1 reaches from its particle. */
function reachOf(look: Look, images: Effect['images']): number {
  const anchor = look.anchor === 'auto' ? [0.5, 0.5] : look.anchor;
  const reaches = pictureBox(look, images).map((side, axis) => side * Math.max(anchor[axis], 1 - anchor[axis]));
  return Math.max(...reaches) * topExtraScale(look);
}

/** Undefined for a heavy effect, or if its prewarm is refused, which the stage reports. */
function startTrial(effect: Effect): Trial | undefined {
  const costCheck = new CostCheck(effect);
  if (costCheck.checkBeforeRun()) return undefined;
  try {
    return {
      simulation: new Simulation(effect),
      seconds: trialSeconds(effect),
      reaches: effect.layers.map(({ look }) => reachOf(look, effect.images)),
      isTooHeavy: (counts) => costCheck.check(counts) !== undefined,
    };
  } catch {
    return undefined;
  }
}

/** Sizes the world to where the particles go, and moves everything so that they are in its middle. */
export function frameEffect(effect: Effect): void {
  frameByTrial(effect, startTrial);
}

/** Its world is the one that `frameEffect` gives, so nobody has chosen it. */
export function isFramed(effect: Effect): boolean {
  const framed = copyEffect(effect);
  frameEffect(framed);
  return framed.size.every((side, axis) => side === effect.size[axis]);
}

/** Turns it upside down within its world, so that what was in view stays so. */
export function flipInWorld(effect: Effect): void {
  Object.assign(effect, flipEffect(effect, effect.size[1] / 2));
}

/** As a converted effect is: made to be placed by a game, around (0, 0). */
export function sitsInCorner({ layers }: Effect): boolean {
  const emitters = layers.filter(emitsByItself).map(({ emit }) => emit);
  return emitters.length > 0 && emitters.every(({ position }) => position[0] === 0 && position[1] === 0);
}
