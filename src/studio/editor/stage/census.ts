import type { Frame } from '../../../sim/frame.ts';
import type { Census } from '../../scene.ts';
import { isOvercounted } from '../../shared/stage/overcount.ts';

const total = (frames: readonly Frame[]): number => frames.reduce((sum, { count }) => sum + count, 0);

/** What the readout says of the layers on the stage. */
export function takeCensus(frames: readonly Frame[]): Census {
  const drawn = frames.filter(({ plan }) => plan.source.visible);
  const bound = drawn.some(isOvercounted) ? ' at most' : '';
  return {
    count: total(drawn),
    noun: [`particle${bound}`, `particles${bound}`],
    others: drawn.length < frames.length ? { 'in hidden layers': total(frames) - total(drawn) } : {},
  };
}
