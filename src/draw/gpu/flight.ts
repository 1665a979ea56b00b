/** A flight among boxes and circles, as `sim/contacts/fly.ts` runs it, but with no index: each leg tries them all. */
import { Search, Solid } from '../../sim/contacts/solid.ts';
import { type Step, stepOf } from '../../sim/kernel.ts';
import { NO_HIT } from '../../sim/kernels/blocks.ts';
import { MOST_LEGS } from '../../sim/kernels/flight.ts';
import { answerHit, beginFlight, endFlight, seekBlock, seekSides } from '../../sim/kernels.generated.ts';
import type { Routine } from '../../sim/routine.ts';
import type { ShaderSteps } from '../gl/shader-kernel.ts';

/** Returns what writes the GLSL, which is empty for a layer with no obstacles. */
export function flightOf({ contacts: { flight }, obstacles }: Routine): (steps: ShaderSteps) => string {
  if (!flight) return () => '';
  const [begin, sides, answer, end] = [beginFlight, seekSides, answerHit, endFlight].map((one) => stepOf(one, flight));
  const blocks: Step[] = [];
  for (const obstacle of obstacles)
    new Solid(obstacle).search(new Search(), (block) => blocks.push(stepOf(seekBlock, block)));
  return (steps) => `${steps.call(begin)}
    for (int leg = 0; leg < ${MOST_LEGS}; leg++) {
      ${steps.call(sides, ...blocks, answer)}
      if (particle.hitTime == ${NO_HIT}.0) break;
    }
    ${steps.call(end)}`;
}
