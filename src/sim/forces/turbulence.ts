import { FlowNoise } from '../../math/flow-noise.ts';
import { Stream, streamSeed } from '../../math/random.ts';
import type { LayerState } from '../layer.ts';

/** Carries particles along curl noise. It is a wind, not an acceleration: inertia would fling them out of the eddies. */
export function applyTurbulence(layer: LayerState, from: number, to: number): void {
  const { turbulence } = layer.plan.motion;
  const noise = from === 0 ? evolveNoise(layer) : layer.noise;
  if (turbulence) noise?.addFlow(layer.store, layer.store.workspace, from, to, turbulence);
}

/** The layer's noise at the present tick, if it has turbulence. */
export function evolveNoise(layer: LayerState): FlowNoise | undefined {
  const { turbulence } = layer.plan.motion;
  if (!turbulence) return undefined;
  layer.noise ??= new FlowNoise();
  layer.noise.evolve(streamSeed(layer.seed, Stream.turbulence), layer.world.tick * turbulence.turnsPerTick);
  return layer.noise;
}
