/** The opening scene's sliders. Each shows one layer's value and scales its fellows with it, which keeps the depth. */
import type { GUI } from 'lil-gui';
import type { Effect, Layer } from '../../effect/schema/document.ts';
import type { Pair } from '../../math/scalar.ts';
import { blizzardPreset } from '../../presets/blizzard.ts';
import type { Simulation } from '../../sim/simulation.ts';
import type { Knob, Knobs } from '../controls/knobs.ts';

/** The first of each is the layer whose values the sliders show. */
const SNOW = ['near snow', 'close snow', 'middle snow', 'far snow'];
const STARS = ['stars', 'sparks'];

const pick = (effect: Effect, names: string[]): Layer[] =>
  names.flatMap((name) => effect.layers.filter((layer) => layer.name === name));
const times = (pair: Pair, factor: number): Pair => [pair[0] * factor, pair[1] * factor];

/** How to read each parameter as one number, and how to scale it. */
const scalable: Record<
  string,
  { read: (layer: Layer) => number; scale: (layer: Layer, factor: number) => Partial<Layer> }
> = {
  gravity: { read: ({ gravity }) => gravity[1], scale: ({ gravity }, factor) => ({ gravity: times(gravity, factor) }) },
  drag: { read: ({ drag }) => drag, scale: ({ drag }, factor) => ({ drag: drag * factor }) },
  life: {
    read: ({ life }) => Number(life[1]),
    scale: ({ life }, factor) => ({ life: life === 'forever' ? life : times(life, factor) }),
  },
  wind: { read: ({ wind }) => wind[0], scale: ({ wind }, factor) => ({ wind: times(wind, factor) }) },
  speed: { read: ({ speed }) => speed[1], scale: ({ speed }, factor) => ({ speed: times(speed, factor) }) },
  'gust.strength': {
    read: ({ gust }) => gust.strength,
    scale: ({ gust }, factor) => ({ gust: { ...gust, strength: gust.strength * factor } }),
  },
  'look.size': {
    read: ({ look }) => look.size[0],
    scale: ({ look }, factor) => ({ look: { ...look, size: times(look.size, factor) } }),
  },
};

/** The limits are the slider's own, which keeps every scaled layer inside the document's. */
function scaled(param: string, names: string[], slider: Pair, label?: string): Knob {
  const { read, scale } = scalable[param];
  const shown = read(pick(blizzardPreset, names)[0]);
  const apply = (effect: Effect, value: number): void => {
    for (const layer of pick(effect, names)) Object.assign(layer, scale(layer, value / shown));
  };
  return { param, value: shown, slider, limits: slider, apply, ...(label && { label }) };
}

const SNOW_COUNT = pick(blizzardPreset, SNOW).reduce((sum, layer) => sum + layer.emit.count, 0);

/** The live flakes that Count stands for. */
export const countSnow = ({ frames }: Simulation): number =>
  frames.reduce((sum, { plan, count }) => sum + (SNOW.includes(plan.source.name) ? count : 0), 0);

/** Large flakes cost the most to fill and would soon hide everything, so the far layer takes most of a rise. */
function shareOutSnow(effect: Effect, total: number): void {
  const ratio = total / SNOW_COUNT;
  const [near, close, middle, far] = pick(effect, SNOW);
  let left = total;
  for (const { emit } of [near, close, middle]) {
    emit.count = Math.min(left, Math.round(emit.count * Math.sqrt(ratio)));
    left -= emit.count;
  }
  far.emit.count = left;
  far.look.alpha = far.look.alpha.map(([time, alpha]) => [time, alpha * Math.min(1, ratio ** -0.35)]);
}

export function addSnowKnobs(knobs: Knobs, folder: GUI): void {
  const description = 'Snowflakes in all four layers.';
  knobs.add(folder, {
    param: 'emit.count',
    description,
    value: SNOW_COUNT,
    slider: [1, 1e6],
    limits: [1, 4e6],
    apply: shareOutSnow,
  });
  knobs.add(folder, scaled('gravity', SNOW, [-1000, 1000]));
  knobs.add(folder, scaled('drag', SNOW, [0, 20]));
  knobs.add(folder, scaled('life', SNOW, [0.1, 60]));
  knobs.add(folder, scaled('wind', SNOW, [-800, 800]));
  knobs.add(folder, scaled('gust.strength', SNOW, [0, 600], 'Gusts'));
  knobs.add(folder, scaled('look.size', SNOW, [4, 80], 'Flake size'));
}

/** A burst that has fired cannot change its count, so `showBurst` fires one with the new count. */
export function addStarKnobs(knobs: Knobs, folder: GUI, showBurst: () => void): void {
  const linksOf = (effect: Effect): Layer['subEmitters'] => pick(effect, ['flash'])[0].subEmitters;
  const perBurst = linksOf(blizzardPreset).reduce((sum, link) => sum + link.count, 0);
  const count: Knob = {
    param: 'subEmitters.count',
    label: 'Per burst',
    description: 'Stars and sparks in each burst.',
    value: perBurst,
    slider: [1, 1e5],
    limits: [1, 1e5],
    apply(effect, total) {
      const [stars, sparks] = linksOf(effect);
      stars.count = Math.min(total, Math.round(stars.count * Math.sqrt(total / perBurst)));
      sparks.count = total - stars.count;
    },
  };
  knobs.add(folder, count).onFinishChange(showBurst);
  knobs.add(folder, scaled('speed', STARS, [0, 1500]));
  knobs.add(folder, scaled('gravity', STARS, [-1000, 1000]));
  knobs.add(folder, scaled('drag', STARS, [0, 20]));
  knobs.add(folder, scaled('life', STARS, [0.1, 10]));
}
