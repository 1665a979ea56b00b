import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { swell } from '../curves.ts';

const ARMS = ['#38d6ff', '#5f8bff', '#b96bff', '#ff5fae', '#ffa23e', '#4fe8a8'].map(
  (color, arm) =>
    `<path stroke="${color}" transform="translate(160 88) rotate(${arm * 60})" d="M0-20V-78M-19-66 0-48 19-66"/>`,
);
/** The letters are strokes, so they need no font. */
const LETTERS =
  'M30 262V212q0-20 20-20M18 218h28M72 192v70M100 218v24a20 20 0 0 0 40 0v-24v44M168 262v-44v22q0-22 24-22M214 262v-44v22q0-22 24-22M260 218l20 42M300 218l-26 58q-5 10-16 10';
const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="296" fill="none" stroke-width="13" stroke-linecap="round" stroke-linejoin="round">
<linearGradient id="a"><stop stop-color="#9fe8ff"/><stop offset="1" stop-color="#ffc4e6"/></linearGradient>
${ARMS.join('')}<path stroke="url(#a)" d="${LETTERS}"/></svg>`;

const CENTRE = [400, 300];

function grains(name: string, burst: number, until: number, look: object): object {
  return {
    name,
    emit: {
      position: CENTRE,
      shape: { type: 'ring', radius: [120, 460] },
      burst,
      duration: 0.1,
      loop: true,
      pause: 7.4,
      prewarm: 0.5,
    },
    life: [6.4, 7.4],
    aim: 'outward',
    angle: [80, 110],
    speed: [120, 380],
    gravity: [0, -45],
    turbulence: { strength: 16, size: 90, frequency: 0.3 },
    forces: [
      { type: 'vortex', position: CENTRE, strength: 110, radius: 0 },
      // Without a pointer it waits out of reach.
      { type: 'repulsor', position: [-150, -150], strength: 7000, radius: 95, followPointer: true },
    ],
    target: {
      position: CENTRE,
      shape: { type: 'image', image: 'logo', size: [480, 440], colors: true, even: true },
      until,
      spring: 1.3,
      damping: 0.4,
      release: 0.76,
    },
    look,
  };
}

export const logo: Effect = parseEffect({
  version: 1,
  name: 'Forming logo',
  origin: CENTRE,
  images: { logo: `data:image/svg+xml,${encodeURIComponent(PICTURE)}` },
  layers: [
    grains('haze', 500, 0.32, { texture: 'soft', size: 64, alpha: swell(0.05, 0.25, 0.78), blend: 'add' }),
    grains('grains', 9000, 0.3, {
      texture: 'circle',
      size: 3.2,
      sizeFactor: [0.7, 1.15],
      stretch: 0.02,
      alpha: swell(1, 0.1, 0.84),
    }),
  ],
});
