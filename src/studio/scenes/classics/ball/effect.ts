/** The ball's effect as the page shows it: its sliders, its crowd and its trimmings. */
import { parseEffect } from '../../../../effect/parse.ts';
import type { Effect } from '../../../../effect/schema/document.ts';
import { classicPresets } from '../../../../presets/classics.ts';
import type { Knob } from '../../../controls/knobs.ts';
import { layerKnob } from '../controls.ts';

const [classic] = classicPresets.ball.layers;
const COLORS = ['#ffc861', '#6fd8ff', '#ff7fb8', '#7dffc4', '#c09bff', '#ff9466'];
/** Balls shrink until they cover no more than this share of the table. */
const MOST_COVER = 0.3;
const MOST_WITH_TRAILS = 60;
const FADE_OUT = [
  [0, 1],
  [1, 0],
];

/** `many` is the slider's value in the many-balls mode. */
export const ballKnobs: (Knob & { many?: number })[] = [
  {
    ...layerKnob('emit.count', 1, [1, 5000], ({ emit }, count) => {
      emit.count = count;
    }),
    limits: [1, 10_000],
    description: 'Balls. They shrink where they would crowd the table.',
    many: 30,
  },
  {
    ...layerKnob('body.radius', classic.body.radius[0], [2, 80], ({ body }, radius) => {
      body.radius = [radius, radius];
    }),
    description: 'The radius of the largest ball.',
    many: 34,
  },
  {
    ...layerKnob('body.radius', 1, [1, 5], ({ body }, ratio) => {
      body.radius[0] /= ratio;
    }),
    label: 'Size spread',
    description: "The largest ball's radius over the smallest's.",
    unit: '×',
    many: 3,
  },
  {
    ...layerKnob('body.mass', 1, [1, 100], ({ body }, ratio) => {
      body.mass = [1, ratio];
    }),
    label: 'Mass spread',
    description: "The largest ball's mass over the smallest's. The lighter ball gives way.",
    unit: '×',
    many: 9,
  },
  layerKnob('body.restitution', 1, [0, 1], ({ body, edges }, share) => {
    body.restitution = edges.restitution = share;
  }),
  {
    ...layerKnob('drag', classic.drag, [0, 20], (layer, drag) => {
      layer.drag = drag;
    }),
    many: 0.15,
  },
  layerKnob('gravity', 0, [-2000, 2000], ({ gravity }, pull) => {
    gravity[1] = pull;
  }),
];

/** Scatters and sizes the balls, and adds their looks. The layers are the balls, their trails and their sparks. */
export function withLooks(effect: Effect, hasArt = true): Effect {
  const [balls] = effect.layers;
  const { emit, body } = balls;
  const [width, height] = effect.size;
  const [least, most] = body.radius;
  const meanArea = (Math.PI * (least * least + least * most + most * most)) / 3;
  const shrink = Math.min(1, Math.sqrt((MOST_COVER * width * height) / (emit.count * meanArea)));
  const size = 2 * most * shrink;
  const scattered = {
    emit: { ...emit, position: [width / 2, height / 2], shape: { type: 'rect', size: [width - size, height - size] } },
    speed: [60, 360],
  };
  const colors = { palette: emit.count > 1 ? COLORS : COLORS[0], paletteBy: 'burst' };
  return parseEffect({
    ...effect,
    images: hasArt ? { ball: `${import.meta.env.BASE_URL}art/ball.svg` } : {},
    layers: [
      {
        ...balls,
        ...(emit.count > 1 && scattered),
        body: { ...body, radius: [least * shrink, most * shrink] },
        trail: { layer: emit.count <= MOST_WITH_TRAILS ? 'trails' : '', rate: 480 / Math.sqrt(emit.count) },
        subEmitters: [{ on: 'impact', layer: 'sparks', count: 14, chance: Math.min(1, (4 / emit.count) ** 1.3) }],
        look: { ...colors, texture: hasArt ? 'ball' : 'circle', size, sizeFactor: [least / most, 1] },
      },
      {
        name: 'trails',
        life: 0.3,
        look: {
          ...colors,
          texture: 'soft',
          size: 2.6 * least * shrink,
          blend: 'add',
          scale: FADE_OUT,
          alpha: FADE_OUT.map(([time, alpha]) => [time, alpha * 0.2]),
        },
      },
      {
        name: 'sparks',
        capacity: 2000,
        life: [0.2, 0.55],
        speed: [80, 520],
        drag: 5,
        edges: { mode: 'bounce' },
        look: { ...colors, texture: 'soft', size: 5, stretch: 0.04, blend: 'add', alpha: FADE_OUT },
      },
    ],
  });
}
