/** What the pose takes from the clock and from the pointer. */
import type { Moment } from '../../effect/columns.ts';
import type { PulsePlan, SwellPlan } from '../../effect/plan/pulse.ts';
import { draw } from '../../effect/plan/span.ts';
import type { Int } from '../../math/kernel-language.ts';
import { lerp } from '../../math/scalar.ts';

/** A factor that goes evenly from 1 to `to` and back. It draws from `stream` and the one after. */
export function pulseAt(pulse: PulsePlan, seed: Int, stream: Int, id: Int, age: number): number {
  const phase = draw(pulse.start, seed, stream, id) + draw(pulse.rate, seed, stream + 1, id) * age;
  return lerp(pulse.to, 1, Math.abs(2 * (phase - Math.floor(phase)) - 1));
}

/** How far a particle at (x, y) has swollen, from 0 to 1: by its nearness to the pointer, or by the time since a click. */
export function swellAt(swell: SwellPlan, x: number, y: number, playScale: number, moment: Moment): number {
  const onClick = swell.onClick === 1;
  const dx = x - (onClick ? moment.clickX : moment.pointerX);
  const dy = y - (onClick ? moment.clickY : moment.pointerY);
  const nearness = 1 - Math.sqrt(dx * dx + dy * dy) / Math.max(swell.radius * playScale, 1e-6);
  const risen = 1 - Math.abs((moment.clickAge - moment.lag) / swell.duration - 1);
  const share = onClick ? risen : moment.hasPointer ? nearness : 0;
  return nearness > 0 ? Math.max(share, 0) : 0;
}
