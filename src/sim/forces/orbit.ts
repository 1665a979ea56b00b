import { random, Stream, streamSeed } from '../../math/random.ts';
import { cos, sin } from '../../math/trig.ts';
import type { LayerState } from '../layer.ts';

/** Turns each particle about its origin, and closes 1/n of the gap to its end radius when it has n ticks to live. */
export function applyOrbit({ store, plan, seed }: LayerState, from: number, to: number): void {
  if (!plan.motion.orbit) return;
  const { speed, endRadius } = plan.motion.orbit;
  const { x, y, vx, vy, age, life, id, originX, originY } = store;
  const { nudgeX, nudgeY } = store.workspace;
  const speedSeed = streamSeed(seed, Stream.orbitSpeed);
  const radiusSeed = streamSeed(seed, Stream.orbitRadius);
  for (let i = from; i < to; i++) {
    // From the middle of the tick's flight. Turning either end would add energy to a radial pull in every tick.
    const dx = x[i] + vx[i] / 2 - originX[i];
    const dy = y[i] + vy[i] / 2 - originY[i];
    let growth = 1;
    if (endRadius) {
      const radius = Math.sqrt(dx * dx + dy * dy);
      const target = endRadius.min + endRadius.size * random(radiusSeed, id[i]);
      if (radius > 0) growth += (target / radius - 1) / Math.max(1, life[i] - age[i]);
    }
    const turn = speed.min + speed.size * random(speedSeed, id[i]);
    const along = cos(turn) * growth - 1;
    const across = sin(turn) * growth;
    nudgeX[i - from] += dx * along - dy * across;
    nudgeY[i - from] += dy * along + dx * across;
  }
}
