import { describe, expect, test } from 'vitest';
import { sampleCurve } from '../../src/math/curve.ts';
import { distance, fixtureBytes, open, positionsAt } from './formats-support.ts';

const base = { lifetime: { min: 2, max: 2 }, frequency: 10, pos: { x: 0, y: 0 } };
const legacy = (rest) => open({ ...base, ...rest });
const behaviors = (table, rest) =>
  open({ ...base, ...rest, behaviors: Object.entries(table).map(([type, config]) => ({ type, config })) });
const list = (...stops) => ({ list: stops.map(([time, value]) => ({ time, value })) });
const fixed = (value) => ({ min: value, max: value });

test('the editor’s file becomes a plain layer', async () => {
  const { effect, layer } = await open(fixtureBytes('editor.json'), { name: 'art/editor.json' });
  expect(effect.name).toBe('editor');
  expect(layer).toMatchObject({
    capacity: 300,
    emit: { position: [-10, 30], shape: { type: 'rect', size: [40, 10] }, rate: 100, bursts: [], duration: 'forever' },
    life: [1, 1.5],
    speed: [120, 120],
    speedOverLife: [
      [0, 1],
      [1, 0.5],
    ],
    angle: [250, 290],
    look: {
      size: [44, 44],
      sizeFactor: [0.5, 1],
      scale: [
        [0, 0.5],
        [1, 0.25],
      ],
      color: [
        [0, '#ffd27f'],
        [1, '#ff4010'],
      ],
      alpha: [
        [0, 0.9],
        [1, 0.1],
      ],
      align: 'launch',
      spin: [-40, 40],
      blend: 'add',
      onTop: 'oldest',
    },
  });
});

test('behaviors become a plain layer', async () => {
  const { layer } = await open(fixtureBytes('behaviors.json'));
  expect(layer).toMatchObject({
    emit: { position: [5, 0], shape: { type: 'ring', radius: [20, 30], spread: 'radius' } },
    aim: 'outward',
    angle: [0, 90],
    look: {
      sizeFactor: [0.2, 0.4],
      color: [
        [0, '#80ffc0', 'step'],
        [0.5, '#2080ff', 'step'],
        [1, '#102040'],
      ],
    },
  });
});

describe('waves', () => {
  test.each([
    [{ frequency: 0.25 }, 0, 1],
    [{ frequency: 0.25 }, 0.6, 3],
    [{ frequency: 0.05, emitterLifetime: 0.31 }, 1, 6],
    [{ frequency: 0.0015, emitterLifetime: 0.1 }, 1, 66],
    [{ frequency: 0.003, emitterLifetime: 0.1 }, 1, 33],
    [{ frequency: 0.3, emitterLifetime: 1, particlesPerWave: 4 }, 1.5, 12],
    [{ frequency: 0.5, emitterLifetime: 0.5 }, 1, 0],
    [{ frequency: 0.25, emitterLifetime: -0.99, spawnChance: 0 }, 1.1, 5],
    [{ frequency: 0 }, 1.1, 2],
    [{ frequency: 'often' }, 1.1, 2],
    [{ frequency: 0.00001, maxParticles: 0 }, 1, 1000],
    [{ frequency: 0.1, particlesPerWave: 4, maxParticles: 10 }, 1, 10],
  ])('%o at %f s has %i alive', async (rest, seconds, count) => {
    expect(positionsAt((await legacy(rest)).effect, seconds)).toHaveLength(count);
  });

  test('spawnChance thins each wave', async () => {
    const { layer } = await legacy({ frequency: 0.001, spawnChance: 0.05 });
    expect(layer.emit.bursts).toMatchObject([{ count: 1, interval: 0.001, chance: 0.05 }]);
  });

  test('a huge cap that is never reached allocates nothing', async () => {
    expect((await legacy({ maxParticles: 1e9 })).layer.capacity).toBe('auto');
  });
});

describe('motion', () => {
  test('acceleration turns the speed curve off, and the sprite follows the velocity unless it spins', async () => {
    const config = {
      speed: { start: 100, end: 0, minimumSpeedMultiplier: 2 },
      acceleration: { x: 0, y: 50 },
      maxSpeed: 300,
    };
    const { layer } = await legacy(config);
    expect(layer).toMatchObject({ speed: [100, 200], speedOverLife: [[0, 1]], gravity: [0, 50], speedLimit: 300 });
    expect(layer.look.align).toBe('velocity');
    expect((await legacy({ ...config, rotationSpeed: fixed(5) })).layer.look.align).toBe('launch');
    expect((await legacy({ ...config, acceleration: { x: 0, y: 0 } })).layer.speedLimit).toBe('none');
  });

  test('a fall covers a × t² / 2, as in Pixi', async () => {
    const [position] = positionsAt((await legacy({ acceleration: { x: -400, y: 2000 } })).effect, 1);
    expect(distance(position, [-200, 1000])).toBeLessThan(0.01);
  });

  test('noRotation counts only with a start rotation in the editor’s format', async () => {
    expect((await legacy({ noRotation: true, startRotation: fixed(30) })).layer.look.align).toBe('none');
    expect((await legacy({ noRotation: true, startRotation: fixed(0) })).layer.look.align).toBe('launch');
    expect((await behaviors({ noRotation: { rotation: 45 } })).layer.look).toMatchObject({
      align: 'none',
      rotation: [45, 45],
    });
  });

  test.each([
    [{ start: 100, end: 20 }, 80],
    [{ start: -50, end: -50 }, -50],
    [{ start: 0, end: 100 }, 0],
    [{ start: 100, end: -300 }, 25],
  ])('the speed %o covers %f pixels in a second', async (speed, covered) => {
    const [position] = positionsAt((await legacy({ speed })).effect, 1);
    expect(distance(position, [covered, 0])).toBeLessThan(0.2);
  });

  test.each([
    [4, 90, [10, 100, 190, 280]],
    [5, 90, [10, 100, 190, 280, 370]],
    [3, -20, [10, -10, -30]],
  ])('a burst of %i, %i° apart', async (particlesPerWave, particleSpacing, angles) => {
    const burst = { spawnType: 'burst', particlesPerWave, particleSpacing, angleStart: 10, startRotation: fixed(45) };
    const found = positionsAt((await legacy({ ...burst, speed: { start: 100, end: 100 } })).effect, 1);
    const expected = angles.map((angle) => [Math.cos, Math.sin].map((part) => 100 * part((angle * Math.PI) / 180)));
    expect(found).toHaveLength(angles.length);
    expect(Math.max(...found.map((position, i) => distance(position, expected[i])))).toBeLessThan(0.1);
  });

  test('behaviors add a fixed rotation to a burst', async () => {
    const table = { rotationStatic: fixed(45), spawnBurst: { start: 10, spacing: 30, distance: 0 } };
    expect((await behaviors(table, { particlesPerWave: 3 })).layer.angle).toEqual([55, 115]);
  });
});

describe('paths', () => {
  const along = (path, speed = 100) =>
    behaviors({ movePath: { path, speed: list([0, speed]) }, rotationStatic: fixed(90) });

  test.each([
    ['sin(x/10)*20', (x) => Math.sin(x / 10) * 20, 100],
    ['cos(x / 15) * 30', (x) => Math.cos(x / 15) * 30, 100],
    ['pow(x, 2) / 200 + 5', (x) => x ** 2 / 200 + 5, 100],
    ['Math.sin(x * PI / 20) * x / 5', (x) => (Math.sin((x * Math.PI) / 20) * x) / 5, 100],
    ['x * x / 300 + x / 2', (x) => (x * x) / 300 + x / 2, -100],
  ])('%s is followed', async (path, offset, speed) => {
    const { effect } = await along(path, speed);
    for (const seconds of [0.25, 0.9, 1.75]) {
      const [position] = positionsAt(effect, seconds);
      expect(distance(position, [-offset(speed * seconds), speed * seconds])).toBeLessThan(0.5);
    }
  });

  test('a wave is kept as one period', async () => {
    const { weave } = (await along('sin(x/10)*20')).layer;
    expect(weave.length).toBeCloseTo(20 * Math.PI, 3);
    expect(weave.offset.length).toBeLessThan(30);
  });

  test.each([
    'globalThis.ran = 1',
    'x.constructor.constructor("globalThis.ran = 1")()',
    'random() * 9',
    'x ^ 2',
    'sin(',
    'sqrt(-x)',
  ])('%s is left out with a warning, and not run', async (path) => {
    const { layer, said } = await along(path);
    expect(said).toMatch(/The path .* is left out/);
    expect(layer.weave.offset).toEqual([[0, 0]]);
    expect(globalThis.ran).toBeUndefined();
  });

  test('the editor’s format has it in extraData', async () => {
    const { layer } = await legacy({ speed: { start: 100, end: 100 }, extraData: { path: 'sin(x/10)*20' } });
    expect(sampleCurve(layer.weave.offset, 0.25)).toBeCloseTo(20, 0);
  });
});

describe('curves and colours', () => {
  test('the emitter’s ease and a list’s own are baked into few stops', async () => {
    const squared = [{ s: 0, cp: 0, e: 1 }];
    const { layer } = await legacy({
      ease: squared,
      alpha: { start: 0, end: 1 },
      scale: { ...list([0, 0], [1, 1]), ease: squared },
    });
    for (const time of [0.2, 0.5, 0.83]) {
      expect(Math.abs(sampleCurve(layer.look.alpha, time) - time ** 2)).toBeLessThan(0.006);
      expect(Math.abs(sampleCurve(layer.look.scale, time) - time ** 4)).toBeLessThan(0.006);
    }
    expect(layer.look.alpha.length).toBeLessThan(12);
  });

  test('two stops are never stepped, and an alpha above 1 holds at 1', async () => {
    const { look } = (
      await legacy({ scale: { ...list([0, 1], [1, 2]), isStepped: true }, alpha: { start: 2, end: 0 } })
    ).layer;
    expect(look.scale).toEqual([
      [0, 1],
      [1, 2],
    ]);
    expect(look.alpha).toEqual([
      [0, 1],
      [0.5, 1],
      [1, 0],
    ]);
  });

  test.each([
    ['0x10A0ff', '#10a0ff', false],
    ['#8010a0ff', '#10a0ff', true],
    ['f80', '#ff8800', true],
    [0x10a0ff, '#10a0ff', false],
  ])('the colour %s', async (color, expected, isWarned) => {
    const { layer, said } = await behaviors({ colorStatic: { color } });
    expect([layer.look.color, said.includes('config.color')]).toEqual([[[0, expected]], isWarned]);
  });
});

describe('art', () => {
  test('counts repeat a frame, and a rate of -1 fits the life', async () => {
    const anim = { framerate: -1, loop: true, textures: [{ texture: 'a', count: 2 }, 'b'] };
    const { look } = (await behaviors({ animatedSingle: { anim } })).layer;
    expect(look).toMatchObject({ texture: ['a', 'a', 'b'], flipbook: { frames: 3, rate: 'life', loop: false } });
  });

  test('ordered textures are handed out, not played', async () => {
    const { look } = (await behaviors({ textureOrdered: { textures: ['a', 'b', 'a'] } })).layer;
    expect(look).toMatchObject({ texture: ['a', 'b', 'a'], pick: 'ordered', flipbook: { frames: 1 } });
  });

  test('an animation of too many images is thinned, and lasts as long', async () => {
    const anim = { framerate: 20, textures: Array.from({ length: 128 }, (_, index) => `frame${index}`) };
    const { layer, said } = await behaviors({ animatedSingle: { anim } });
    expect(layer.look.flipbook).toMatchObject({ frames: 64, rate: 10 });
    expect(said).toMatch(/thinned from 128 to 64/);
  });
});

test.each([
  [{ blendMode: 'Multiply blending' }, /blend mode "multiply blending"/],
  [{ spawnType: 'star' }, /spawnType "star"/],
  [{ rotationAcceleration: 90 }, /Spin cannot accelerate/],
  [{ speed: { start: 0, end: 9 } }, /starts or rests at 0/],
  [{ alpha: { start: 1, end: 0, middle: 1 } }, /Left out.*"alpha.middle"/],
  [{ behaviors: [{ type: 'magnet', config: {} }] }, /behavior "magnet"/],
  [{ behaviors: [], speed: { start: 5, end: 5 } }, /Left out.*"speed"/],
  [{ lifetime: undefined, spawnType: 'point' }, /lifetime is missing/],
])('%o is warned of', async (rest, warning) => {
  expect((await legacy(rest)).said).toMatch(warning);
});
