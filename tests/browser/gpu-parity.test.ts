// The CPU is the reference. Each option runs on both, and the GPU's state is read back and compared.
import { expect, test } from 'vitest';
import { declaredCases } from '../unit/support/examples.ts';
import { useBrowser } from './support/browser.ts';
import { compareBackends } from './support/parity.ts';

const { openHarness } = useBrowser();

/** Pixels, pixels a tick, and ticks. */
const TOLERANCE = 0.01;
/** The share that may miss it: a particle within rounding of a wall, or of its death, can go the other way. */
const OUTLIERS = 0.005;

const BASE = {
  life: [0.3, 1],
  speed: [20, 150],
  look: {
    texture: 'soft',
    size: 8,
    alpha: [
      [0, 1],
      [1, 0.3],
    ],
  },
};
const EMIT = { position: [100, 100], burst: 300, rate: 900, shape: { type: 'rect', size: [60, 40] } };
const option = ({ emit, look, ...rest }, more = {}) => ({
  layer: { ...BASE, ...rest, emit: { ...EMIT, ...emit }, look: { ...BASE.look, ...look } },
  ...more,
});
const fast = { speed: [200, 500] };

const GROUPS = {
  'every declared force, shape, launch, side and obstacle': Object.fromEntries(
    declaredCases()
      .filter(([name]) => !/polyline that|grid that|sticks/.test(name))
      .map(([name, layer]) => [name, option({ ...fast, ...layer })]),
  ),
  emission: {
    'rate and burst, around the ring': option({}, { ticks: 150 }),
    'timed bursts': option({
      emit: { rate: 0, scatter: 80, bursts: [{ time: 0.11, interval: 0.007, count: 9, chance: 0.7 }] },
    }),
    'delay, loop and prewarm': option({ emit: { delay: 0.1, duration: 0.2, pause: 0.1, loop: true, prewarm: 0.5 } }),
    'a moving emitter': option({ emit: { perDistance: 2, inherit: 0.5 } }, { act: 'wander' }),
    'following the emitter': option({ emit: { space: 'emitter' }, radial: 100 }, { act: 'wander' }),
    'a full capacity': option({ capacity: 400, life: 0.5, emit: { rate: 0, bursts: [{ count: 150, interval: 0.1 }] } }),
    'an endless life': option({ life: 'forever' }),
    'a count': option({ life: 'forever', emit: { burst: 0, rate: 0, count: 500 } }),
    'whole pixels in quadrants': option({
      speed: 0,
      wholePixels: true,
      aim: 'quadrants',
      velocityX: [0, 120],
      velocityY: [60, 180],
      jitter: [0, 180],
    }),
  },
  shapes: {
    line: option({ emit: { shape: { type: 'line', length: 150, angle: 30 } }, aim: 'outward', angle: [-10, 10] }),
    polyline: option({
      emit: {
        shape: {
          type: 'polyline',
          paths: [
            [
              [-50, 0],
              [0, -50],
              [40, 20],
            ],
            [
              [0, 60],
              [30, 60],
            ],
          ],
        },
      },
    }),
    circle: option({ emit: { shape: { type: 'circle', arc: [20, 200] } } }),
    ring: option({ emit: { shape: { type: 'ring', radius: [30, 60], spread: 'radius' } }, aim: 'outward', angle: 90 }),
    fan: option({ emit: { shape: { type: 'fan', rays: 7, radius: 10 } } }),
    image: option({ emit: { shape: { type: 'image', image: 'corners', size: 120 } } }),
    text: option({ emit: { shape: { type: 'text', text: 'Hi', size: 150 } } }),
  },
  forces: {
    'gravity, drag, wind and gusts': option({
      gravity: [20, 200],
      drag: 1.5,
      wind: [30, -10],
      gust: { strength: 50, frequency: 1 },
      jitter: [10, 60],
    }),
    'speed over life and a limit': option({
      gravity: [0, 400],
      speedLimit: 120,
      speedOverLife: [
        [0, 0.2, 'inOut'],
        [1, 2],
      ],
    }),
    'radial and tangential': option({ radial: [-200, 100], tangential: [50, 200] }),
    orbit: option({ orbit: { speed: [-200, 400], endRadius: [10, 80] } }),
    weave: option({
      weave: {
        offset: [
          [0, 0],
          [0.5, 15],
          [1, 0],
        ],
        length: 60,
      },
      speedOverLife: [
        [0, 1],
        [1, 0.5],
      ],
    }),
    turbulence: option({ turbulence: { strength: 80, size: 60, frequency: 0.5 } }),
    fields: option(
      {
        forces: [
          { type: 'attractor', followPointer: true },
          { type: 'repulsor', position: [60, 150], radius: 80 },
          { type: 'vortex', position: [140, 100], radius: 0, strength: 200 },
        ],
      },
      { act: 'point' },
    ),
    'hovering, and pulses': option(
      {
        repel: { radius: 70, speed: 200 },
        look: { swell: { alpha: 1 }, pulse: { size: { to: 0.2 }, alpha: { to: 0.5 } } },
      },
      { act: 'point' },
    ),
    'a click': option(
      { repel: { on: 'click', speed: -60 }, look: { swell: { on: 'click', scale: 2 } } },
      { act: 'click' },
    ),
    impulses: option({}, { act: 'push' }),
    'a live change': option({}, { act: 'tune' }),
  },
  contacts: {
    kill: option({ ...fast, edges: { mode: 'kill', margin: 5 } }),
    'a slow, endless fall to an edge': option(
      { life: 'forever', speed: 8, angle: 90, emit: { burst: 0, rate: 40 }, edges: { mode: 'kill' } },
      { ticks: 80, rest: { tickRate: 5 } },
    ),
    wrap: option({ ...fast, edges: { mode: 'wrap' } }),
    respawn: option({ ...fast, life: 'forever', edges: { mode: 'respawn' } }),
    mirror: option({
      ...fast,
      gravity: [0, 300],
      edges: { mode: 'bounce', restitution: 0.7, top: 'none' },
      body: { radius: [1, 6] },
    }),
    clamp: option({ ...fast, edges: { mode: 'bounce', rebound: 'clamp', friction: [20, 40] } }),
    'turned boxes in a corner, among sides that bounce and wrap, with tails': option({
      ...fast,
      gravity: [0, 400],
      edges: { left: 'wrap', right: 'wrap', top: 'bounce', bottom: 'bounce', restitution: 0.6 },
      body: { radius: [0, 3] },
      obstacles: [
        { type: 'box', position: [60, 160], size: [110, 4], angle: 35 },
        { type: 'box', position: [140, 160], size: [110, 4], angle: -35, friction: 0.1 },
      ],
      look: { stretch: 0.05 },
    }),
    obstacles: option({
      ...fast,
      obstacles: [
        { type: 'box', position: [100, 160], size: [120, 4], friction: 0.2 },
        { type: 'circle', position: [30, 60], radius: 25 },
        { type: 'box', position: [170, 60], size: 30, mode: 'kill' },
      ],
    }),
  },
  looks: {
    'launch alignment and palettes': option({
      gravity: [0, 200],
      look: { size: [16, 4], align: 'launch', palette: ['red', 'cyan'], paletteBy: 'burst' },
    }),
    'stretch, spin and frames': option({
      look: { texture: 'smoke', stretch: 0.1, spin: [0, 200], sway: { distance: 5 }, vary: { endScale: 0.5 } },
    }),
    points: option(
      {
        emit: { rate: 5000 },
        look: {
          size: 4,
          onTop: 'oldest',
          color: [
            [0, 'red'],
            [1, 'blue'],
          ],
        },
      },
      { ticks: 100 },
    ),
  },
};

test.each(Object.keys(GROUPS))('%s', async (group) => {
  const page = await openHarness();
  for (const [name, scene] of Object.entries(GROUPS[group])) {
    const { places, counts, errors, inOrder, lit, wrongPixels } = await page.evaluate(compareBackends, scene);
    expect.soft(places, name).toEqual(['gpu', 'gpu']);
    expect.soft(Math.min(counts[0], lit), name).toBeGreaterThan(100);
    expect.soft(Math.abs(counts[1] / counts[0] - 1), `${name}: count`).toBeLessThanOrEqual(OUTLIERS);
    expect
      .soft(errors.filter((error) => !(error <= TOLERANCE)).length / counts[0], `${name}: state`)
      .toBeLessThanOrEqual(OUTLIERS);
    expect.soft(inOrder, `${name}: order`).toBe(true);
    expect.soft(wrongPixels / lit, `${name}: pixels`).toBeLessThan(0.01);
  }
});
