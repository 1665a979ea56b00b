/** The effects around the birds: what flies off them, and the weather. */
import { parseEffect } from '../../../../effect/parse.ts';
import type { Effect } from '../../../../effect/schema/document.ts';
import { EffectContainer } from '../../../../pixi/effect-container.ts';
import { classicPresets } from '../../../../presets/classics.ts';
import type { Impact } from '../../../../sim/reporter.ts';
import type { Simulation } from '../../../../sim/simulation.ts';

/** Pixels a second of impact for each feather, and for each puff of dust. */
const SPEED_PER_FEATHER = 170;
const SPEED_PER_PUFF = 130;

const fadeFrom = (alpha: number, time: number): number[][] => [
  [time, alpha],
  [1, 0],
];

const debris: Effect = parseEffect({
  version: 1,
  images: { feather: `${import.meta.env.BASE_URL}art/feather.svg` },
  layers: [
    {
      name: 'dust',
      capacity: 200,
      emit: { shape: { type: 'line', length: 40 } },
      life: [0.4, 0.9],
      velocityX: [-190, 190],
      velocityY: [-70, -10],
      drag: 4,
      look: {
        texture: 'smoke',
        size: 44,
        color: '#f6e6c4',
        rotation: [0, 360],
        scale: [
          [0, 0.4, 'out'],
          [1, 1.3],
        ],
        alpha: fadeFrom(0.9, 0.1),
      },
    },
    {
      name: 'feathers',
      capacity: 300,
      life: [1, 2],
      speed: [90, 340],
      gravity: [0, 170],
      drag: 3,
      edges: { bottom: 'bounce', restitution: 0.4 },
      look: {
        texture: 'feather',
        size: 28,
        sizeFactor: [0.65, 1.1],
        palette: ['#2fb3ad', '#17808a', '#55cdc0', '#fff6e0'],
        rotation: [0, 360],
        spin: [-150, 150],
        sway: { distance: 7, frequency: [0.7, 1.3] },
        alpha: fadeFrom(1, 0.7),
      },
    },
  ],
});

export function createExtras(): Record<'debris' | 'snow' | 'stars', EffectContainer> {
  const show = (effect: Effect): EffectContainer => new EffectContainer(effect, { autoUpdate: false });
  const stars = structuredClone(classicPresets['star-burst']);
  // The preset's own colours would be lost against a pale sky.
  stars.layers[0].look.palette = ['#ffb020', '#ff7a45', '#f2549b', '#8a63f0'];
  return { debris: show(debris), snow: show(classicPresets.snow), stars: show(stars) };
}

/** Feathers from the bird, and dust where it meets the floor. Each of a large flock sheds little. */
export function shed(simulation: Simulation, impact: Impact, radius: number, birds: number): void {
  const { x, y, speed, normalY } = impact;
  const share = speed / Math.sqrt(birds);
  const some = (mean: number): number => Math.min(10, Math.floor(mean + (birds > 1 ? Math.random() : 0)));
  simulation.burst(x, y, { layer: 'feathers', count: some(share / SPEED_PER_FEATHER) });
  if (normalY < 0) simulation.burst(x, y + radius - 4, { layer: 'dust', count: some(share / SPEED_PER_PUFF) });
}
