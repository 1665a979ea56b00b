import { FlowNoise } from '../../math/flow-noise.ts';
import { Stream, streamSeed } from '../../math/random.ts';
import type { LayerState } from '../layer.ts';

/** Carries particles along curl noise. It is a wind, not an acceleration: inertia would fling them out of the eddies. */
export function applyTurbulence(layer: LayerState, from: number, to: number): void {
  const { turbulence } = layer.plan.motion;
  if (!turbulence) return;
  layer.noise ??= new FlowNoise();
  if (from === 0)
    layer.noise.evolve(streamSeed(layer.seed, Stream.turbulence), layer.world.tick * turbulence.turnsPerTick);
  layer.noise.addFlow(layer.store, layer.store.workspace, from, to, turbulence);
}
