import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EffectError, parseEffect, Simulation } from '../../src/core.ts';
import { writeEffect } from '../../src/effect/write.ts';
import { followPointer } from '../../src/element/gestures.ts';
import { chooseFrom } from '../../src/formats/files.ts';
import { readEffectFile } from '../../src/formats/import.ts';
import { readPlainPage } from '../../src/formats/plain-page.ts';
import { readEffect } from '../../src/studio/editor/files/read-effect.ts';
import { measure, open, pixelsOf, solidPng } from './formats-support.ts';

const classic = (particles, rest = {}) => open({ particles: { number: { value: 50 }, ...particles }, ...rest });
const later = (particles, rest = {}) => classic(particles, { fpsLimit: 60, ...rest });
const events = (hover, click, modes = {}) => ({
  interactivity: {
    events: { onhover: { enable: Boolean(hover), mode: hover }, onclick: { enable: Boolean(click), mode: click } },
    modes,
  },
});

test('what a config leaves out takes its own library’s defaults', async () => {
  const { effect, layer, warnings } = await classic({});
  expect(effect).toMatchObject({ size: [1280, 720], fillsBox: true });
  expect(layer).toMatchObject({
    emit: { count: 58, countByArea: true, perClick: 4 },
    velocityX: [-30, 30],
    edges: { mode: 'wrap' },
    look: { texture: ['circle'], links: { distance: 100, followAlpha: false, pointer: { distance: 100 } } },
  });
  expect(warnings).toEqual([]);
  expect((await later({})).layer).toMatchObject({
    emit: { count: 50, countByArea: false, perClick: 0 },
    speed: [0, 0],
    look: { links: 'none' },
  });
});

test.each([
  [{ enable: true }, 22],
  [{ enable: true, area: 400 }, 116],
  [{ enable: true, width: 640, height: 720 }, 100],
])('tsParticles’ density %o gives %d', async (density, count) => {
  expect((await later({ number: { value: 50, density } })).layer.emit.count).toBe(count);
});

test.each([
  [classic, { direction: 'top-right', straight: true }, { vx: 60, vy: -60 }],
  [classic, { direction: 'none', straight: true }, { speed: 0 }],
  [classic, { direction: 'bottom' }, { vx: 0, vy: 120 }],
  [later, { direction: 'topLeft', straight: true }, { vx: -84.9, vy: -84.9 }],
  [later, { direction: 90 }, { speed: 120, vy: 108 }],
  [later, { random: true }, { speed: 60 }],
  [later, { direction: 0, straight: true, decay: 0.01 }, { vx: 120 * 0.99 ** 60 }],
  [later, { direction: 0, straight: true, gravity: { enable: true, acceleration: 2 } }, { vy: 120 }],
])('motion %#', async (library, move, expected) => {
  const got = measure((await library({ move: { enable: true, speed: 4, ...move } })).effect, 1, 20);
  for (const [key, value] of Object.entries(expected)) expect(Math.abs(got[key] - value), key).toBeLessThan(3);
});

test('sizes are radii, and animations become pulses or a life', async () => {
  const anim = { enable: true, speed: 10, size_min: 2, sync: true };
  expect((await classic({ size: { value: 8, anim } })).layer.look).toMatchObject({
    size: [expect.closeTo(16 / 0.98), expect.closeTo(16 / 0.98)],
    pulse: { size: { to: 0.25, frequency: [0.5, 0.5], start: [0, 0] }, alpha: { to: 1 } },
  });
  const animation = { enable: true, speed: 1, sync: true, startValue: 'max', destroy: 'min' };
  const { layer } = await later({ opacity: { value: { min: 0, max: 0.6 }, animation } });
  expect(layer).toMatchObject({
    life: [1, 1],
    emit: { burst: 50, count: 0 },
    look: {
      alpha: [
        [0, 0.6],
        [1, 0],
      ],
    },
  });
});

test('shapes take a built-in texture where one matches, and are painted where none does', async () => {
  expect((await classic({ shape: { type: 'polygon', polygon: { nb_sides: 6 } } })).layer.look.texture).toEqual([
    'hexagon',
  ]);
  const shape = { type: 'edge', stroke: { width: 4, color: '#00f' } };
  const { effect, layer } = await classic({ shape, color: { value: 'f00' } });
  const { data } = pixelsOf(effect.images[layer.look.texture[0]]);
  const pixel = (x) => [...data.subarray((64 * 128 + x) * 4, (64 * 128 + x + 1) * 4)];
  expect([pixel(64), pixel(107), pixel(120)[3]]).toEqual([[255, 0, 0, 255], [0, 0, 255, 255], 0]);
  const emoji = await later({ shape: { type: 'emoji', options: { emoji: { value: ['🎈', '🎉'] } } } });
  expect(Object.values(emoji.effect.images).map(({ text }) => text)).toEqual(['🎈', '🎉']);
});

test('an image that comes along takes the place of the stand-in, at the config’s size', async () => {
  const particles = {
    size: { value: 10 },
    shape: { type: 'image', image: { src: 'img/dot.png', width: 2, height: 1 } },
  };
  expect((await classic(particles)).said).toMatch(/stand-in.*dot.png/);
  const { layer, warnings } = await open({ particles }, { images: { 'dot.png': solidPng(8, 8) } });
  expect([layer.look.size, warnings]).toEqual([[20, 10], []]);
});

test('pointer modes become reactions, however they are spelt', async () => {
  const modes = { bubble: { distance: 90, size: 10, opacity: 0.5 }, repulse: { distance: 70 } };
  expect((await classic({}, events('repulse bubble ', 'false', modes))).layer).toMatchObject({
    emit: { perClick: 0 },
    repel: { on: 'hover', radius: 70, speed: 3000 },
    look: { swell: { on: 'hover', radius: 90, scale: 0.5, alpha: 0.5 }, links: { pointer: { distance: 0 } } },
  });
  const emitters = { rate: { quantity: 30 }, life: { count: 1, duration: 0.1 } };
  const { effect } = await later({ number: { value: 0 } }, events('', 'emitter', { emitters }));
  expect([measure(effect, 0.1).count, measure(effect, 0.1, 1, [5, 5]).count]).toEqual([0, 30]);
});

test('each emitter is a layer, with its own particles over the config’s', async () => {
  const emitter = {
    position: { x: 0, y: 50 },
    rate: { quantity: 5, delay: 0.25 },
    life: { count: 2, duration: 1, delay: 1 },
  };
  const { effect } = await later(
    { number: { value: 0 }, color: { value: 'red' }, move: { enable: true } },
    { emitters: [emitter, { ...emitter, direction: 'left', particles: { color: { value: 'blue' } } }] },
  );
  expect(effect.layers.map(({ look, angle }) => [look.color[0][1], angle])).toEqual([
    ['#ff0000', [0, 360]],
    ['#0000ff', [135, 225]],
  ]);
  expect(effect.layers[0].emit.position).toEqual([0, 360]);
  expect([1.5, 5].map((seconds) => measure(effect, seconds).count)).toEqual([40, 80]);
});

test.each([
  [{ move: { enable: true, attract: { enable: true } } }, {}, /Left out.*move.attract/],
  [{ links: { enable: true, triangles: { enable: true } } }, {}, /Left out.*links.triangles/],
  [{ size: { value: '{ min: 1, max: 2 }' } }, {}, /size.value is neither/],
  [{ color: { value: 'blurple' } }, {}, /"blurple", which is no colour/],
  [{ shape: { type: 'spiral' } }, {}, /"spiral" is unknown/],
  [{}, events('connect', 'remove'), /click mode "remove"[^]*hover mode "connect"/],
  [{ move: { enable: true, direction: 'bottom', straight: true } }, {}, /comes back in line/],
  [{ move: { enable: true, trail: { enable: true } } }, {}, /straight streak/],
  [{}, { ...events('trail'), emitters: { rate: {} } }, /"trail" is left out/],
  [{}, { absorbers: [{ size: 5 }] }, /Left out.*absorbers/],
  [{}, { background: { color: '#123' } }, /#112233 to the page/],
])('what is dropped is a warning (%#)', async (particles, rest, warning) => {
  expect((await later(particles, rest)).said).toMatch(warning);
});

test.each([
  [
    'a light’s area',
    '{ interactivity: { modes: { light: { area: {} } } }, particles: { number: { value: 50, density: { enable: true } } } }',
  ],
  [
    'a dead spelling',
    "import '@tsparticles/slim'; ({ particles: { number: { value: 50, density: { enable: true, area: 800 } } } })",
  ],
])('%s does not hide version 3', async (_name, source) => {
  expect((await open(source)).layer.emit.count).toBe(22);
});

const TURNING = { value: '#f00', animation: { enable: true, speed: 100 } };

test('a hue turns by a gradient where particles die, by a flipbook where they do not, and not at all if white', async () => {
  const mortal = await later({ color: TURNING, life: { duration: { value: 2.5 } } });
  expect(mortal.layer.look.color).toEqual([
    [0, '#ff0000'],
    [0.4, '#ffff00'],
    [0.8, '#00ff00'],
    [1, '#00ff80'],
  ]);
  const { effect, layer, warnings } = await later({ color: TURNING });
  expect([layer.look.flipbook, warnings]).toEqual([{ frames: 60, rate: 10, loop: true, randomStart: false }, []]);
  const { data, width } = pixelsOf(effect.images[layer.look.texture[0]]);
  const middleOfRow = (row) => [...data.subarray(((row * 32 + 16) * width + 16) * 4).subarray(0, 4)];
  expect([0, 1, 4].map(middleOfRow)).toEqual([
    [255, 0, 0, 255],
    [255, 255, 0, 255],
    [0, 0, 255, 255],
  ]);
  const white = await later({ color: { value: '#fff', animation: { enable: true, sync: false } } });
  expect([white.layer.look.texture, white.layer.look.palette, white.warnings]).toEqual([['circle'], [], []]);
});

test('an emitter’s turning hue goes from burst to burst', async () => {
  const { layer } = await later({ number: { value: 0 } }, { emitters: { rate: {}, spawnColor: TURNING } });
  expect([layer.look.paletteBy, layer.look.palette[0], layer.look.palette[8]]).toEqual(['burst', '#ff0000', '#00ffff']);
});

test('a trail follows the pointer, and leaves the scattered particles where they are', async () => {
  const { effect } = await later({}, events('trail', '', { trail: { delay: 0.05, quantity: 3 } }));
  const simulation = new Simulation(effect);
  const places = simulation.layers[0].x.slice(0, 50);
  followPointer(simulation, { x: 100, y: 40 }, true);
  followPointer(simulation, { x: 205, y: 40 }, false);
  simulation.step();
  const [scattered, trail] = simulation.layers;
  expect([scattered.x.slice(0, scattered.count), trail.count, trail.y[0]]).toEqual([places, 10, 40]);
});

test.each(['out', 'none'])(
  'what is emitted above the top comes in from there, with the out mode %s',
  async (outModes) => {
    const { effect } = await later(
      { number: { value: 0 }, move: { enable: true, speed: 4, straight: true, outModes } },
      { emitters: { direction: 'bottom', position: { x: 50, y: -10 }, size: { width: 100, height: 10 }, rate: {} } },
    );
    const simulation = new Simulation(effect);
    simulation.seek(1);
    const [{ count, y }] = simulation.layers;
    expect(count).toBeGreaterThanOrEqual(10);
    expect(Math.max(...y.slice(0, count))).toBeLessThan(125);
  },
);

test('a shape’s own options hold, emoji keep their colours, and a line is as thick as its stroke', async () => {
  const emoji = { value: ['🎈', '⭐️'], particles: { size: { value: 18 } } };
  const { layer } = await later({ color: { value: 'gold' }, shape: { type: 'emoji', options: { emoji } } });
  expect(layer.look).toMatchObject({ color: [[0, '#ffffff']], sizeFactor: [36 / 96, 36 / 96] });
  const line = await later({ size: { value: 10 }, shape: { type: 'line' }, stroke: { width: 2, color: 'red' } });
  expect([line.layer.look.size, line.layer.look.color, line.warnings]).toEqual([[20, 2], [[0, '#ff0000']], []]);
});

test('particles.js gives an SVG the particle’s colour, and draws a bitmap as it is', async () => {
  const svg = Buffer.from('<svg width="8" height="4"><path id="#abc" fill="#123"/></svg>');
  const shown = (src) =>
    open(
      {
        particles: {
          color: { value: 'red' },
          opacity: { anim: { enable: true } },
          shape: { type: 'image', image: { src } },
        },
      },
      { images: { 'a.svg': svg, 'b.png': solidPng(2, 2) } },
    );
  const { effect, layer } = await shown('a.svg');
  expect(atob(effect.images['a.svg'].split(',')[1])).toBe(
    '<svg width="256" height="256" preserveAspectRatio="none" viewBox="0 0 8 4"><path id="#abc" fill="#fff"/></svg>',
  );
  expect(layer.look).toMatchObject({ color: [[0, '#ff0000']], pulse: { alpha: { to: 0 } } });
  expect((await shown('b.png')).layer.look).toMatchObject({ color: [[0, '#ffffff']], pulse: 'none' });
});

test('react-particles-js moves and links what its config says nothing of', async () => {
  const source =
    "import Particles from 'react-particles-js'; <Particles params={{ particles: { number: { value: 30 }, line_linked: { width: 2 } } }} />";
  expect((await open(source)).layer).toMatchObject({
    emit: { count: 30 },
    speed: [90, 90],
    edges: { mode: 'bounce' },
    look: { links: { distance: 150, width: 2 } },
  });
});

test('a call of particles.js outweighs a key that it does not have', async () => {
  const { layer } = await open("particlesJS('sky', { background: {}, particles: { number: { value: 50 } } })");
  expect(layer.velocityX).toEqual([-30, 30]);
});

test('values are taken from constants, default parameters and last choices, with a warning', async () => {
  const { layer, said } = await open(`import '@tsparticles/slim';
    const theme = { inks: ['red', ACCENT] }, loop = loop;
    const ACCENT: string = 'blue';
    const Sky = ({
      count = 7,
      top,
    }: Props) => <Particles options={{ particles: {
      number: { value: count }, color: { value: theme.inks }, size: { value: { min: 4, max: top || 8 } },
      move: { enable: true, speed: isCalm ? 1 : 5 }, opacity: { value: loop },
    } }} />;`);
  expect(layer).toMatchObject({
    emit: { count: 7 },
    speed: [150, 150],
    look: { palette: ['#ff0000', '#0000ff'], sizeFactor: [0.5, 1] },
  });
  expect(said).toMatch(/last choice: "count", "theme.inks", "top \|\| 8", "isCalm[^]*opacity.value is code/);
});

test('plain JSON is read without the other importers, to the same result, unless it needs them', () => {
  const particles = { number: { value: 9 }, shape: { type: 'star' }, shadow: { enable: true } };
  const text = JSON.stringify({ options: { particles, background: { color: 'navy' } } });
  expect(readPlainPage(text, 'sky.json')).toEqual(readEffectFile(text, 'sky.json', chooseFrom(new Map())));
  const others = [
    { particles: { shape: { type: 'image', image: { src: 'a.png' } } } },
    { particles: { lifetime: 1, speed: 1, color: 'red' } },
    { particles, effect: { version: 1, layers: [] } },
    [{ particles }, { particles }],
  ];
  for (const other of [...others.map((data) => JSON.stringify(data)), `${text} // mine`])
    expect(readPlainPage(other, ''), other).toBeUndefined();
  expect(() => readPlainPage('['.repeat(100), '')).toThrow(/nested too deeply/);
});

test('a rocket splits at its bound', async () => {
  const split = { rate: { value: 30 }, particles: { move: { speed: 0 } } };
  const { effect } = await later(
    {
      number: { value: 0 },
      move: { enable: true, speed: 12, straight: true },
      destroy: { mode: 'split', bounds: { top: 50 }, split },
    },
    { emitters: { direction: 'top', position: { x: 50, y: 100 }, rate: { delay: 60 } } },
  );
  expect([0.9, 1.1].map((seconds) => measure(effect, seconds).count)).toEqual([1, 30]);
});

test('what is switched off is none', async () => {
  const off = { enable: false, speed: 3 };
  expect((await later({ twinkle: { lines: off }, wobble: off, groups: {} }, { responsive: [] })).warnings).toEqual([]);
});

const BODY = "particles: { number: { value: 7 }, move: { enable: true, direction: 'top' }, links: { enable: true } }";
test.each([
  `tsParticles.load({ id: 'sky', options: { ${BODY} } });`,
  `interface Props { id?: string; }\nconst options = useMemo<ISourceOptions>(() => ({ ${BODY.replace("'top'", 'MoveDirection.top')} }), []);`,
  `<Particles id="sky" style={{ top: 0 }} options={{ ${BODY} }} />`,
  `<template><vue-particles :options="{ ${BODY} }" /></template>`,
  `<!doctype html><style>a { color: red; }</style><p>It's here</p><script>go({ a: 1 }); load('sky', { ${BODY} })</script>`,
  `class Sky { options: Options = { ${BODY} }; }`,
  `{ ${BODY.slice('particles: {'.length, -1)} }`,
])('a config is found in %s', async (source) => {
  expect((await open(source)).effect).toEqual((await open(`{ ${BODY} }`)).effect);
});

test('the studio leaves the world as it is, and gets the background', () => {
  const { effect, background } = readEffect(Buffer.from(`{ background: { color: 'navy' }, ${BODY} }`));
  expect([effect.size, effect.layers[0].emit.position, background]).toEqual([[1280, 720], [640, 360], '#000080']);
});

test('any value anywhere gives a document that survives saving, or a plain refusal', async () => {
  const paths =
    `number.value number.limit number.density.area size size.value size.animation.speed opacity.value color.value
    shape.type shape.options.star.sides shape.options.star.inset stroke.width move.speed move.decay move.direction move.outModes
    move.gravity.acceleration links.distance wobble.speed zIndex.value life.duration.value rotate.value`
      .split(/\s+/)
      .map((path) => `particles.${path}`)
      .concat(
        'emitters.rate.delay emitters.life.count emitters.life.duration emitters.position interactivity.modes.bubble.size'.split(
          ' ',
        ),
      );
  const odd = fc.constantFrom(0, -3, 0.5, 1e30, '', 'x', true, null, [], {}, [1, 'a'], { min: 9, max: -1 });
  const on = { enable: true };
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.constantFrom(...paths), odd), { maxLength: 5 }), async (changes) => {
      const particles = {
        number: { value: 5, density: on },
        move: { ...on, gravity: on },
        links: on,
        wobble: on,
        size: { animation: on },
      };
      const config = JSON.parse(JSON.stringify({ particles, ...events('bubble', 'repulse') }));
      for (const [path, value] of changes) {
        const keys = path.split('.');
        const owner = keys.slice(0, -1).reduce((tree, key) => (tree[key] = { ...tree[key] }), config);
        owner[keys.at(-1)] = value;
      }
      const result = await open(config).catch((error) => error);
      if (result instanceof EffectError && /limit/.test(result.message)) return;
      expect(parseEffect(writeEffect(result.effect))).toEqual(result.effect);
    }),
    { numRuns: 150 },
  );
});
