import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { type Pair, TAU } from '../../math/scalar.ts';
import { ease, swell, through } from '../curves.ts';

const CORNERS = 72;
const LAP_SECONDS = 2.4;

/** The heart curve x = 16 sin³t, y = 13 cos t - 5 cos 2t - 2 cos 3t - cos 4t, from the dip at its top. */
function heart(scale: number): Pair[] {
  return Array.from({ length: CORNERS + 1 }, (_, corner) => {
    const angle = ((corner % CORNERS) / CORNERS) * TAU;
    const up = [13, -5, -2, -1].reduce((sum, weight, at) => sum + weight * Math.cos((at + 1) * angle), 2.5);
    return [Math.round(160 * Math.sin(angle) ** 3 * scale) / 10, Math.round(-10 * up * scale) / 10];
  });
}

function chase(scale: number, steps: number, isReversed = false): object {
  const outline = isReversed ? heart(scale).toReversed() : heart(scale);
  return {
    position: [400, 300],
    shape: { type: 'polyline', paths: [outline], steps },
    rate: steps / LAP_SECONDS,
    prewarm: 3,
  };
}

export const neon: Effect = parseEffect({
  version: 1,
  name: 'Neon chase',
  origin: [400, 300],
  layers: [
    {
      name: 'glow',
      emit: chase(15, 144),
      life: 2.2,
      look: {
        texture: 'glow',
        size: 150,
        color: through('#ff4fa0', '#ff2a70', '#7a3dff'),
        alpha: swell(0.3, 0.02),
        blend: 'add',
      },
    },
    {
      name: 'tube',
      emit: chase(15, 960),
      life: 2.2,
      look: {
        texture: 'soft',
        size: 15,
        scale: ease(1, 0.35),
        color: through('#fff0f8', '#ff7ab8', '#ff2a80', '#8a3dff'),
        alpha: swell(0.7, 0.004, 0.5),
        blend: 'add',
      },
    },
    {
      name: 'bulbs',
      emit: chase(11.5, 48, true),
      life: 2.2,
      look: {
        texture: 'glow',
        size: 46,
        scale: swell(1, 0.03),
        color: through('#d0faff', '#30c8ff', '#4a6aff'),
        blend: 'add',
      },
    },
    {
      name: 'sparks',
      emit: chase(15, 480),
      life: [0.3, 1],
      speed: [20, 170],
      gravity: [0, 220],
      drag: 1.6,
      look: {
        texture: 'soft',
        size: 3.6,
        stretch: 0.04,
        color: through('#fff0d0', '#ff7a9a'),
        alpha: ease(1, 0, 'in'),
        blend: 'add',
      },
    },
  ],
});
