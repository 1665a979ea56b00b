import { parseEffect } from '../../effect/parse.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { swell } from '../curves.ts';

const CENTRE = [400, 300];
/** Degrees a second. Everything turns as one, so the arms never wind up. */
const TURN = 5;
/** Where the two faint arms start, in turns. */
const SPURS = [0.3, 0.78];

/** Logarithmic spirals between two radii, one for each starting angle in turns. */
function arms(from: number, to: number, starts: number[] = [0, 0.5]): object {
  const paths = starts.map((start) =>
    Array.from({ length: 32 }, (_, step) => {
      const radius = from * (to / from) ** (step / 31);
      const angle = start * 2 * Math.PI - 3.5 * Math.log(radius);
      return [Math.round(radius * Math.cos(angle)), Math.round(radius * Math.sin(angle))];
    }),
  );
  return { type: 'polyline', paths };
}

/** Particles that are thrown up to `blur` pixels from the shape during the prewarm, and then only turn. */
function stars(name: string, burst: number, shape: object, blur: number, look: object): object {
  const drag = 15;
  return {
    name,
    emit: { position: CENTRE, shape, burst, prewarm: 0.4 },
    life: 'forever',
    speed: [0, blur * drag],
    drag,
    orbit: { speed: TURN },
    look: { texture: 'soft', sizeFactor: [0.5, 1.3], blend: 'add', ...look },
  };
}

const disc = (radius: number): object => ({ type: 'circle', radius, spread: 'radius' });
const cloud = { texture: 'smoke', rotation: [0, 360], spin: TURN };

export const galaxy: Effect = parseEffect({
  version: 1,
  name: 'Galaxy',
  origin: CENTRE,
  layers: [
    {
      name: 'distant stars',
      emit: { position: CENTRE, shape: { type: 'rect', size: [800, 600] }, stretch: true, count: 260 },
      life: [3, 8],
      look: {
        texture: 'sparkle',
        size: 7,
        sizeFactor: [0.3, 1.3],
        palette: ['#ffffff', '#a8c8ff', '#ffd8a8'],
        alpha: swell(0.8, 0.4, 0.6),
        blend: 'add',
      },
    },
    stars('halo', 1, disc(0), 0, { size: 680, sizeFactor: 1, color: '#3438b0', alpha: 0.32 }),
    stars('outer gas', 150, arms(110, 270), 34, { ...cloud, size: 100, palette: ['#2450ff', '#4a38e0'], alpha: 0.075 }),
    stars('spur gas', 70, arms(80, 230, SPURS), 20, { ...cloud, size: 70, color: '#4048e8', alpha: 0.08 }),
    stars('gas', 200, arms(50, 190), 18, {
      ...cloud,
      size: 62,
      palette: ['#3f6cff', '#8a50f0', '#2f8cff'],
      alpha: 0.1,
    }),
    stars('inner gas', 90, arms(22, 100), 10, { ...cloud, size: 46, palette: ['#ff9050', '#e060a0'], alpha: 0.12 }),
    stars('disc', 7000, disc(260), 60, { size: 1.9, palette: ['#8fa8ff', '#ffd8b8'], alpha: 0.5 }),
    stars('spurs', 2500, arms(90, 240, SPURS), 26, { size: 2.1, color: '#7f9cff', alpha: 0.6 }),
    stars('outer arms', 8000, arms(60, 280), 58, { size: 2.1, palette: ['#5f8cff', '#8fb8ff'], alpha: 0.6 }),
    stars('arms', 5000, arms(35, 205), 24, { size: 2.1, palette: ['#8fb8ff', '#c8dcff', '#b098ff'], alpha: 0.55 }),
    stars('nurseries', 130, arms(70, 240), 22, { texture: 'glow', size: 14, color: '#ff3f8f', alpha: 0.8 }),
    stars('giants', 70, arms(70, 280), 50, { texture: 'sparkle', size: 11, color: '#d8ecff' }),
    stars('bulge', 2500, disc(55), 45, { size: 1.8, color: '#ffb870', alpha: 0.35 }),
    stars('core', 1, disc(0), 0, { texture: 'glow', size: 300, sizeFactor: 1, color: '#ffc488' }),
  ],
});
