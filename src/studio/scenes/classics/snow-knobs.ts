import type { Effect } from '../../../effect/schema/document.ts';
import type { Knob } from '../../controls/knobs.ts';
import { CROWD_NOTE, layerKnob, lookKnobs } from './controls.ts';

/** The sliders of both snowfalls. The count is written to `capacity`. */
export function snowKnobs(preset: Effect, count: number): Knob[] {
  const [{ velocityY, jitter }] = preset.layers;
  return [
    layerKnob(
      'emit.count',
      count,
      [1, 1e6],
      (layer, value) => {
        layer.capacity = value;
      },
      { description: `Snowflakes. ${CROWD_NOTE}` },
    ),
    layerKnob(
      'velocityY',
      velocityY[0],
      [10, 800],
      // As a wind, which acts on the flakes in flight too.
      (layer, speed) => {
        layer.wind[1] = speed - velocityY[0];
      },
      { label: 'Fall speed', description: 'How fast the flakes come down.' },
    ),
    layerKnob('jitter', jitter[1], [0, 600], (layer, most) => {
      layer.jitter = [(most * jitter[0]) / jitter[1], most];
      layer.wholePixels &&= most % preset.tickRate === 0;
    }),
    layerKnob('wind', 0, [-600, 600], (layer, wind) => {
      layer.wind[0] = wind;
    }),
    ...lookKnobs(preset),
  ];
}
