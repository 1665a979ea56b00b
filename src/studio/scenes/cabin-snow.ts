/** The snow that settles on the opening scene's cabin. Its world is that of the drawing, so it needs no care when that is resized. */
import { parseEffect } from '../../effect/parse.ts';
import type { Effect, Layer } from '../../effect/schema/document.ts';
import type { Pair } from '../../math/scalar.ts';
import { blizzardPreset } from '../../presets/blizzard.ts';

/** The size of night.svg, and where it puts the cabin. */
const DRAWING: Pair = [2400, 1350];
const CABIN = { position: [1195, 1172], scale: 1.08 };
/** The drawing's pixels to one of the blizzard's, where both fill the same stage. */
const ZOOM = DRAWING[1] / blizzardPreset.size[1];
const FLAKES_A_SECOND = 18;

/**
 * In the cabin's own space. The roof is seen from above, so each depth of snow has its own line across it. Flakes come to
 * lie up to `depth` above that, which spreads them over the roof.
 */
const LEDGES: { name: string; depth: number; paths: Pair[][] }[] = [
  {
    name: 'ridge',
    depth: 6,
    paths: [
      [
        [-120, -68],
        [-54, -138],
        [-42, -144],
        [20, -146],
        [76, -142],
        [89, -135],
        [144, -74],
      ],
      [
        [42, -156],
        [47, -161],
        [65, -161],
        [70, -156],
      ],
    ],
  },
  {
    name: 'slope',
    depth: 24,
    paths: [
      [
        [-12, -112],
        [50, -108],
        [88, -112],
      ],
    ],
  },
  {
    name: 'eaves',
    depth: 24,
    paths: [
      [
        [10, -88],
        [70, -84],
        [110, -89],
      ],
    ],
  },
  {
    name: 'gutter',
    depth: 12,
    paths: [
      [
        [-34, -120],
        [30, -59],
        [101, -62],
        [138, -65],
      ],
    ],
  },
];
/** Flakes that miss the cabin end here, among the drifts. */
const GROUND = 1210;

const middleSnow = ({ layers }: Effect): Layer => layers.find(({ name }) => name === 'middle snow') as Layer;
const zoomed = (values: number[]): number[] => values.map((value) => value * ZOOM);

/** Flakes like the blizzard's middle ones, under the same wind and in step with their number. */
export function cabinSnow(blizzard: Effect): Effect {
  const { emit, gravity, drag, wind, gust, velocityX, velocityY, look } = middleSnow(blizzard);
  const rate = FLAKES_A_SECOND * Math.min(emit.count / middleSnow(blizzardPreset).emit.count, 4);
  const layers = LEDGES.map(({ name, depth, paths }) => ({
    name,
    // Upwind of the cabin, and spread so that they make no patch in the sky.
    emit: {
      position: [CABIN.position[0] - wind[0] * 2.5, 860],
      shape: { type: 'rect', size: [640, 240] },
      rate,
      prewarm: 12,
    },
    life: [20, 40],
    velocityX: zoomed(velocityX),
    velocityY: zoomed(velocityY),
    gravity: zoomed(gravity),
    drag,
    wind: zoomed(wind),
    gust: { ...gust, strength: gust.strength * ZOOM },
    edges: { mode: 'kill', margin: [0, 0, 0, GROUND - DRAWING[1]] },
    body: { radius: [0, depth] },
    obstacles: [
      {
        type: 'polyline',
        position: CABIN.position,
        paths: paths.map((path) => path.map((corner) => corner.map((part) => part * CABIN.scale))),
        oneWay: true,
        mode: 'stick',
      },
    ],
    look: {
      texture: 'soft',
      size: zoomed(look.size).map((side) => side * 1.3),
      sizeFactor: [0.6, 1.2],
      color: look.color,
      alpha: [
        [0, 0],
        [0.03, 0.8],
        [0.8, 0.8],
        [1, 0],
      ],
    },
  }));
  return parseEffect({ version: 1, name: 'Snow on the cabin', size: DRAWING, layers });
}
