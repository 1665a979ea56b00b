import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { type Pair, TAU } from '../../math/scalar.ts';
import { ease, swell, through } from '../curves.ts';

/** A clockwise arc of an ellipse. Angles are in turns, and times in seconds. */
interface Swing {
  time: number;
  duration: number;
  centre: Pair;
  radii: Pair;
  tilt: number;
  arc: Pair;
}

const SWINGS: Swing[] = [
  { time: 0.05, duration: 0.2, centre: [-30, 10], radii: [290, 150], tilt: 0.09, arc: [0.48, 1.03] },
  { time: 0.5, duration: 0.2, centre: [-30, -20], radii: [290, 150], tilt: 0.41, arc: [0.48, 1.03] },
  { time: 1.05, duration: 0.34, centre: [0, 0], radii: [320, 125], tilt: -0.035, arc: [0.52, 1.48] },
];
const KEYS_IN_SWING = 10;

const rounded = (value: number, digits = 0): number => Number(value.toFixed(digits));

/** The blade starts fast and slows to its end. Between two swings it waits, and then jumps. */
function pathOf({ time, duration, centre, radii, tilt, arc }: Swing): object[] {
  return Array.from({ length: KEYS_IN_SWING + 1 }, (_, key) => {
    const share = key / KEYS_IN_SWING;
    const angle = (arc[0] + (arc[1] - arc[0]) * share) * TAU;
    const [x, y] = [Math.cos(angle) * radii[0], Math.sin(angle) * radii[1]];
    const [along, across] = [Math.cos(tilt * TAU), Math.sin(tilt * TAU)];
    return {
      time: rounded(time + duration * (0.55 * share + 0.45 * share ** 3), 4),
      value: [rounded(centre[0] + along * x - across * y), rounded(centre[1] + across * x + along * y)],
      easing: key === KEYS_IN_SWING ? 'step' : 'linear',
    };
  });
}

function swinging(rate: number): object {
  return {
    emit: { position: [400, 300], rate, duration: 1.5, loop: true, pause: 0.9 },
    keyframes: {
      position: SWINGS.flatMap(pathOf),
      rate: SWINGS.flatMap(({ time, duration }) => [
        { time, value: 1, easing: 'step' },
        { time: rounded(time + duration, 2), value: 0, easing: 'step' },
      ]),
      turnWithPath: true,
    },
  };
}

export const slash: Effect = parseEffect({
  version: 1,
  name: 'Sword combo',
  origin: [400, 300],
  layers: [
    {
      name: 'glow',
      ...swinging(240),
      life: 0.42,
      look: {
        texture: 'beam',
        size: 200,
        scale: ease(1, 0.4),
        color: through('#2a8cff', '#3a3cff', '#7a20e0'),
        alpha: ease(0.7, 0),
        blend: 'add',
        ribbon: { width: swell(1, 0.15, 0.3), alpha: swell(1, 0.1, 0.3) },
      },
    },
    {
      name: 'blade',
      ...swinging(480),
      life: 0.38,
      look: {
        texture: 'blade',
        size: 104,
        scale: ease(1, 0.35, 'in'),
        color: through('#ffffff', '#8fe4ff', '#2f8cff', '#4a3cff'),
        blend: 'add',
        erosion: { amount: ease(0, 1, 'in'), grain: 5, softness: 0.15, edgeWidth: 0.08, edgeColor: '#b0f0ff' },
        ribbon: { width: swell(1, 0.2) },
      },
    },
    {
      name: 'sparks',
      ...swinging(260),
      life: [0.2, 0.6],
      angle: [-28, 6],
      speed: [250, 1300],
      drag: 6,
      gravity: [0, 200],
      look: {
        texture: 'beam',
        size: 8,
        sizeFactor: [0.5, 1.2],
        color: through('#e8fbff', '#58c0ff', '#6a50ff'),
        alpha: ease(1, 0, 'in'),
        blend: 'add',
        ribbon: { mode: 'particle', length: 0.12, points: 8, width: ease(1, 0), caps: 'round' },
      },
    },
  ],
});
