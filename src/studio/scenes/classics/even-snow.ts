/** What keeps a snowfall even, whatever its count, speed and wind. */
import type { Effect } from '../../../effect/schema/document.ts';
import { classicPresets } from '../../../presets/classics.ts';
import { shrinkForCount } from './controls.ts';
import type { Size } from './framing.ts';

const [classic] = classicPresets.snow.layers;

export const ownWorld = ({ size: [width, height] }: Effect): Size => ({ width, height });

/** New flakes cover all that lies between the wrapping edges of a world of this size. A band left empty would stay so for good. */
export function coverSky({ size: [width, height], layers: [layer] }: Effect, world: Size): void {
  const [margin] = layer.edges.margin;
  layer.emit.position = [width / 2, height / 2];
  layer.emit.shape = {
    type: 'rect',
    size: [width * (1 + (2 * margin) / world.width), height * (1 + (2 * margin) / world.height)],
  };
}

/**
 * The classic snow lets in one flake a tick, which fills the sky only at its own count and speed. Otherwise the flakes
 * would all be in before the first was down, and fall as a band. So at any other they start everywhere, and wrap.
 */
export function evenOut(effect: Effect, world: Size): Effect {
  const [layer] = effect.layers;
  const count = Number(layer.capacity);
  const margin = classic.edges.margin[3] * shrinkForCount(layer, count);
  if (count !== classic.capacity || layer.wind[1] !== 0) {
    layer.emit = { ...layer.emit, rate: 0, count };
    layer.edges = { ...layer.edges, mode: 'wrap', bottom: 'same', margin: [margin, margin, margin, margin] };
    coverSky(effect, world);
  } else if (layer.wind[0] !== 0) {
    layer.edges = { ...layer.edges, left: 'wrap', right: 'wrap', margin: [margin, 0, margin, margin] };
  }
  return effect;
}
