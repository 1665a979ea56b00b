import { TAU } from '../../math/scalar.ts';
import type { LayerState } from '../layer.ts';

/** The second wave of a gust is this much quicker. The ratio is irrational, so gusts never repeat. */
const SECOND_WAVE = Math.SQRT2 + 1;

/** Sets what carries every particle in this tick: wind, gusts, and the emitter where particles follow it. */
export function updateDrift(layer: LayerState): void {
  const { world, plan } = layer;
  const { windX, windY, gust } = plan.motion;
  const phase = world.tick * gust.turnsPerTick * TAU;
  const swell = gust.strength > 0 ? gust.strength * (0.65 * Math.sin(phase) + 0.35 * Math.sin(phase * SECOND_WAVE)) : 0;
  const { followsEmitter } = plan.emission;
  layer.driftX = windX + swell + (followsEmitter ? world.movedX : 0);
  layer.driftY = windY + (followsEmitter ? world.movedY : 0);
}
