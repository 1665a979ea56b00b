// What every contender draws in the scenes of a game. A scene is { kind, plays, warmFrames }.
// `plays` counts hits a second, or ships.
import { middle } from '../scene.ts';

const WHITE = [255, 255, 255];

/**
 * Units are a document's. A particle leaves within `spread` degrees of `heading`, which turns with the hit or the ship.
 * `scale`, `alpha` and `color` run evenly from birth to death. One that `isAligned` points the way it was launched.
 */
const PLAIN = { heading: 0, spread: 180, drag: 0, gravity: 0, color: [WHITE, WHITE], blend: 'add', isAligned: false };

const SMOKE = { name: 'smoke', burst: 8, life: [0.6, 1], speed: [20, 70], spread: 70, gravity: -30, blend: 'normal' };
const SPARKS = { name: 'sparks', burst: 30, life: [0.3, 0.7], speed: [150, 400], spread: 25, drag: 3, gravity: 300 };
const FLASH = { name: 'flash', burst: 1, life: [0.15, 0.25], speed: [0, 0] };
const TRAIL = { name: 'trail', rate: 60, life: [0.4, 0.6], speed: [80, 140], heading: 180, spread: 12 };
const EMBER = [
  [255, 220, 120],
  [255, 80, 40],
];

export const LAYERS = {
  hits: [
    { ...PLAIN, ...SMOKE, size: [8, 8], scale: [0.6, 1.5], alpha: [0.5, 0] },
    { ...PLAIN, ...SPARKS, size: [8, 2], scale: [1, 0.5], alpha: [1, 0.2], isAligned: true },
    { ...PLAIN, ...FLASH, size: [16, 16], scale: [0.8, 1.4], alpha: [0.8, 0] },
  ],
  ships: [{ ...PLAIN, ...TRAIL, size: [4, 4], scale: [1, 0.75], alpha: [0.6, 0.2], color: EMBER }],
};

export const isGame = ({ kind }) => kind in LAYERS;

/** How many of a layer's particles are alive once as many die as are born. */
export const countAlive = ({ burst, rate, life }, plays) => plays * (burst ?? rate) * middle(life);

export const countAllAlive = ({ kind, plays }) =>
  LAYERS[kind].reduce((sum, layer) => sum + countAlive(layer, plays), 0);

/** Texels for each pixel of a particle at scale 1. */
export const DENSITY = 2;

/** An ellipse. Its sides are powers of two, so every library gives it mipmaps. */
export function paintLayer({ size }) {
  const [width, height] = size.map((side) => side * DENSITY);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const painter = canvas.getContext('2d');
  painter.fillStyle = '#fff';
  painter.ellipse(width / 2, height / 2, width / 2, height / 2, 0, 0, Math.PI * 2);
  painter.fill();
  return canvas;
}
