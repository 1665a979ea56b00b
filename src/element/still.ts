import type { Simulation } from '../sim/simulation.ts';
import { layersOf } from './layers.ts';

/** Seconds. Most effects have opened out by the first; none is searched past the second. */
const USUAL_STILL_TIME = 1;
const LONGEST_SEARCH = 10;

/** Goes to a moment that stands for the effect, for those who have asked for less motion. */
export function seekStill(simulation: Simulation): void {
  const lives = layersOf(simulation).map(({ life }) => (life === 'forever' ? Infinity : Math.max(...life)));
  const stride = Math.max(0.05, Math.min(USUAL_STILL_TIME, Math.max(...lives) / 3));
  let time = 0;
  do {
    time += stride;
    simulation.seek(time);
  } while (simulation.roughCount === 0 && !simulation.finished && time < LONGEST_SEARCH);
}
