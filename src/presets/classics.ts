/** Seven teaching demos of game physics. Their rules are in pixels and ticks, so each figure is scaled by its tick rate. */
import { parseEffect } from '../effect/parse.ts';
import type { Effect } from '../effect/schema/document.ts';

const SLOW_TICKS = 25;
const WALK_TICKS = 100;
const BALL_TICKS = 200;

function classic(name: string, tickRate: number, layer: object, size: number[] = [800, 600]): Effect {
  return parseEffect({ version: 1, name, tickRate, size, origin: size.map((side) => side / 2), layers: [layer] });
}

/** `corner` is the bird's top left; `speed` and `gravity` are per tick. */
function bird(name: string, size: number, corner: number[], speed: number[], gravity: number, edges: object): Effect {
  return classic(name, SLOW_TICKS, {
    name: 'birds',
    emit: { position: corner.map((place) => place + size / 2), count: 1 },
    velocityX: speed[0] * SLOW_TICKS,
    velocityY: speed[1] * SLOW_TICKS,
    gravity: [0, gravity * SLOW_TICKS ** 2],
    edges: { rebound: 'clamp', ...edges },
    body: { radius: size / 2 },
    look: { texture: 'circle', size, color: '#ffb347' },
  });
}

const snow = classic('Snow', SLOW_TICKS, {
  name: 'snow',
  capacity: 80,
  emit: { position: [400, 0], shape: { type: 'line', length: 800 }, stretch: true, rate: SLOW_TICKS },
  velocityY: 10 * SLOW_TICKS,
  jitter: [0, 5 * SLOW_TICKS],
  wholePixels: true,
  edges: { bottom: 'respawn', margin: [0, 0, 0, 15] },
  look: { texture: 'flakes', size: 30, rotation: [0, 60] },
});

const snowWalk = classic('Snow walk', WALK_TICKS, {
  name: 'snow',
  // Half a flake beyond each side, so that it wraps out of sight.
  emit: { position: [400, 300], shape: { type: 'rect', size: [832, 632] }, stretch: true, count: 100 },
  velocityY: WALK_TICKS,
  jitter: WALK_TICKS,
  wholePixels: true,
  edges: { mode: 'wrap', margin: 16 },
  look: { texture: 'flakes', size: 32, rotation: [0, 60] },
});

const starBurst = classic(
  'Star burst',
  SLOW_TICKS,
  {
    name: 'stars',
    emit: { position: [466, 350], scatter: [902, 670], stretch: true, burst: 100, repeatWhenEmpty: true },
    // A star dies on its 61st move.
    life: 61 / SLOW_TICKS,
    aim: 'quadrants',
    velocityX: [SLOW_TICKS, 15 * SLOW_TICKS],
    velocityY: [SLOW_TICKS, 15 * SLOW_TICKS],
    wholePixels: true,
    // A corner at -10 is a centre at 5, and centres are whole numbers.
    edges: { mode: 'kill', margin: [-5.5, -5.5, 15, 15] },
    look: {
      texture: 'star',
      size: 30,
      palette: ['#ffd166', '#ffe9a8', '#ff9f6b', '#8fdcff', '#ff9ecb'],
      rotation: [0, 72],
      spin: [-160, 160],
      alpha: [
        [0.85, 1],
        [1, 0],
      ],
    },
  },
  [932, 700],
);

const ball = classic('Ball', BALL_TICKS, {
  name: 'balls',
  emit: { position: [100, 100], count: 1 },
  // Each tick keeps 0.99 of the speed.
  drag: -Math.log(0.99) * BALL_TICKS,
  edges: { mode: 'bounce', rebound: 'mirror' },
  body: { radius: 16, collide: true },
  look: { texture: 'circle', size: 32, color: '#ffc861' },
});

export const classicPresets = {
  'bird-bounce': bird('Bouncing bird', 60, [50, 50], [20, 20], 0, { mode: 'bounce' }),
  'bird-gravity': bird('Bird with gravity', 60, [0, 100], [3, 0], 3, { bottom: 'bounce' }),
  'bird-friction': bird('Bird with friction', 70, [0, 100], [8, 0], 3, {
    bottom: 'bounce',
    friction: [SLOW_TICKS, 4 * SLOW_TICKS],
  }),
  snow,
  'snow-walk': snowWalk,
  'star-burst': starBurst,
  ball,
} satisfies Record<string, Effect>;
