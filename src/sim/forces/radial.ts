import { random, Stream, streamSeed } from '../../math/random.ts';
import type { LayerState } from '../layer.ts';

/** Accelerates along, and clockwise around, the direction from the particle's origin. Both are zero at the origin. */
export function applyRadial({ store, plan, seed }: LayerState, from: number, to: number): void {
  if (!plan.motion.radial) return;
  const { outward, around } = plan.motion.radial;
  const { x, y, vx, vy, id, originX, originY } = store;
  const outwardSeed = streamSeed(seed, Stream.radial);
  const aroundSeed = streamSeed(seed, Stream.tangential);
  for (let i = from; i < to; i++) {
    const dx = x[i] - originX[i];
    const dy = y[i] - originY[i];
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance === 0) continue;
    const out = (outward.min + outward.size * random(outwardSeed, id[i])) / distance;
    const turn = (around.min + around.size * random(aroundSeed, id[i])) / distance;
    vx[i] += dx * out - dy * turn;
    vy[i] += dy * out + dx * turn;
  }
}
