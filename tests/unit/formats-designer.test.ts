// Cocos and Starling files, against closed forms of what those runtimes do.
import { describe, expect, test } from 'vitest';
import { distance, fixtureBytes, open, pexWith, plistWith, positionsAt } from './formats-support.ts';

const DEGREE = Math.PI / 180;
const oldestAt = async (file, seconds) => positionsAt((await open(file)).effect, seconds)[0];
const countAt = async (file, seconds) => positionsAt((await open(file)).effect, seconds).length;
/** The fixtures emit 100 a second, so at 1 s the oldest particle is this old. */
const AGE = 0.99;
/** Velocity first and then position, at 60 Hz, covers a × t × (t + dt) / 2. */
const fall = (acceleration) => (acceleration * AGE * (AGE + 1 / 60)) / 2;
const flight = [150 * Math.cos(60 * DEGREE) * AGE + fall(30), 150 * Math.sin(60 * DEGREE) * AGE + fall(-200)];

describe('gravity mode', () => {
  test.each([
    ['Cocos has y up', plistWith({}), [flight[0], -flight[1]]],
    ['yCoordFlipped -1 reverses both axes in Cocos', plistWith({ yCoordFlipped: -1 }), [-flight[0], flight[1]]],
    ['Starling has y down', pexWith({}), flight],
    ['Starling ignores yCoordFlipped', pexWith({ yCoordFlipped: -1 }), flight],
  ])('%s', async (_, file, expected) => {
    expect(distance(await oldestAt(file, 1), expected)).toBeLessThan(0.1);
  });

  test('radial acceleration points away from the emitter', async () => {
    const file = plistWith({ angle: 90, gravityx: 0, gravityy: 0, radialAcceleration: 80 });
    expect(distance(await oldestAt(file, 1), [0, -150 * AGE - fall(80)])).toBeLessThan(1);
  });

  test('tangential acceleration turns anticlockwise in Cocos and clockwise in Starling', async () => {
    const changes = { angle: 0, speed: 1000, tangentialAcceleration: 20 };
    const cocos = await oldestAt(plistWith({ ...changes, gravityx: 0, gravityy: 0 }), 1);
    const starling = await oldestAt(pexWith({ ...changes, gravity: { x: 0, y: 0 } }), 1);
    expect(distance(cocos, [990, -fall(20)])).toBeLessThan(0.3);
    expect(distance(starling, [990, fall(20)])).toBeLessThan(0.3);
  });

  test('a variance is ± its full value, whatever its sign', async () => {
    const { layer } = await open(plistWith({ speedVariance: -20, angleVariance: 10, sourcePositionVariancex: -7 }));
    expect(layer).toMatchObject({ speed: [130, 170], angle: [290, 310] });
    expect(layer.emit).toMatchObject({ position: [0, 0], shape: { type: 'rect', size: [14, 0] } });
  });
});

describe('radius mode', () => {
  const at = (radius, degrees, ySign) => [
    -Math.cos(degrees * DEGREE) * radius,
    -Math.sin(degrees * DEGREE) * radius * ySign,
  ];
  const turned = 60 + 90 * AGE;
  test.each([
    ['Cocos', plistWith({ emitterType: 1 }), at(100 - 40 * AGE, turned, -1)],
    ['Cocos, flipped', plistWith({ emitterType: 1, yCoordFlipped: -1 }), at(100 - 40 * AGE, turned, 1)],
    ['Starling', pexWith({ emitterType: 1 }), at(100 - 40 * AGE, turned, 1)],
    ['an end radius of -1', plistWith({ emitterType: 1, minRadius: -1 }), at(100, turned, -1)],
    ['from the centre outwards', plistWith({ emitterType: 1, maxRadius: 0, minRadius: 80 }), at(40 * AGE, turned, -1)],
    ['negative radii', plistWith({ emitterType: 1, maxRadius: -100, minRadius: -20 }), at(40 * AGE - 100, turned, -1)],
  ])('%s', async (_, file, expected) => {
    // The engine starts an orbit on the first whole tick, which costs less than one tick's arc of 2.6 pixels.
    expect(distance(await oldestAt(file, 1), expected)).toBeLessThan(1.5);
  });

  test('only Starling carries the orbit along with the emitter', async () => {
    expect((await open(pexWith({ emitterType: 1 }))).layer.emit.space).toBe('emitter');
    expect((await open(plistWith({ emitterType: 1 }))).layer.emit.space).toBe('world');
  });
});

describe('emission', () => {
  test('the rate is maxParticles over the lifespan, less one particle in Starling', async () => {
    expect((await open(plistWith({}))).layer).toMatchObject({
      capacity: 200,
      emit: { rate: 100, duration: 'forever' },
    });
    expect((await open(pexWith({}))).layer).toMatchObject({ capacity: 201, emit: { rate: 100 } });
    expect(await countAt(plistWith({ duration: 0.5 }), 1)).toBe(50);
  });

  test('those that draw a negative life are never born', async () => {
    // Lives are even over -2 to 4 s, so 3000 a second leave the integral of (4 - t) / 6 alive: 1750 after 1 s.
    const count = await countAt(plistWith({ maxParticles: 3000, particleLifespan: 1, particleLifespanVariance: 3 }), 1);
    expect(Math.abs(count - 1750)).toBeLessThan(50);
  });

  test('with no lifespan the pool refills at once', async () => {
    const changes = { particleLifespan: 0, particleLifespanVariance: 2 };
    expect(await countAt(plistWith(changes), 1)).toBeGreaterThan(195);
    expect(await countAt(plistWith({ ...changes, duration: 0.01 }), 0)).toBe(100);
  });

  test('only -1 is endless in Cocos, and anything negative in Starling', async () => {
    expect(await countAt(plistWith({ duration: -2 }), 1)).toBe(1);
    expect((await open(pexWith({ duration: -2 }))).layer.emit.duration).toBe('forever');
  });

  test.each([
    [plistWith({ maxParticles: 0 }), /maxParticles is 0/],
    [plistWith({ particleLifespan: 0 }), /lifetime is 0/],
    [pexWith({ duration: 0 }), /duration is 0/],
  ])('an effect that shows nothing says why (%#)', async (file, cause) => {
    expect((await open(file)).said).toMatch(cause);
    expect(await countAt(file, 1)).toBe(0);
  });

  test('Starling caps the count', async () => {
    const { layer, said } = await open(pexWith({ maxParticles: 50_000 }));
    expect(layer.capacity).toBe(16_383);
    expect(said).toMatch(/held at 16,383/);
  });
});

describe('looks', () => {
  test('start and end are drawn independently, and angles stay clockwise', async () => {
    const { layer, warnings } = await open(fixtureBytes('ember.plist'));
    expect(warnings).toEqual([]);
    expect(layer.look).toMatchObject({
      size: [40, 40],
      scale: [
        [0, 1],
        [1, 0.25],
      ],
      color: [
        [0, '#ff9933'],
        [1, '#660000'],
      ],
      alpha: [
        [0, 0.8],
        [1, 0],
      ],
      vary: { startScale: 0.25, endScale: 0.1, startColor: [0, 0.1, 0, 0], endColor: [0, 0, 0, 0.2] },
      rotation: [10, 20],
      endRotation: [90, 90],
      blend: 'add',
    });
  });

  test('a finish size of -1 keeps the start size in Cocos alone', async () => {
    const cocos = (await open(plistWith({ finishParticleSize: -1 }))).layer.look;
    expect(cocos).toMatchObject({ scale: [[0, 1]], sizeFactor: [0.75, 1.25], vary: { startScale: 0 } });
    expect((await open(pexWith({ finishParticleSize: -1 }))).layer.look.scale[1]).toEqual([1, 0.1 / 40]);
  });

  test.each([
    [770, 772, 'add', 0],
    [770, 771, 'normal', 0],
    [1, 771, 'normal', 0],
    [1, 1, 'add', 1],
    [1, 769, 'screen', 1],
    [774, 771, 'multiply', 1],
  ])('blend factors %i and %i are %s', async (blendFuncSource, blendFuncDestination, blend, warned) => {
    const { layer, warnings } = await open(plistWith({ blendFuncSource, blendFuncDestination }));
    expect([layer.look.blend, warnings.length]).toEqual([blend, warned]);
  });
});

test.each([
  [{ duration: undefined }, /lacks "duration"/],
  [{ emissionRate: 5 }, /emissionRate \(5\) is not used/],
  [{ sparkle: 1 }, /Left out.*"sparkle"/],
  [{ speed: 'NaN' }, /speed holds no number/],
  [{ speed: 1e9 }, /speed would be past its limit/],
  [{ emitterType: 1, maxRadiusVariance: 300 }, /radii are below 0/],
])('%o is warned of', async (changes, warning) => {
  expect((await open(plistWith(changes))).said).toMatch(warning);
});

test('a Cocos Creator file goes by its stated rate', async () => {
  const { layer, said } = await open(
    plistWith({ emissionRate: 5, spriteFrameUuid: 'a1', particleLifespanVariance: 0 }),
  );
  expect(layer.emit.rate).toBe(5);
  expect(said).not.toMatch(/emissionRate/);
});

test('rotationIsDir acts only in the gravity mode of Cocos, and faces the way that was not flipped', async () => {
  const lookOf = async (file) => (await open(file)).layer.look;
  expect(await lookOf(plistWith({ rotationIsDir: 1 }))).toMatchObject({ align: 'launch', rotation: [0, 0] });
  expect(await lookOf(plistWith({ rotationIsDir: 1, yCoordFlipped: -1 }))).toMatchObject({
    align: 'launch',
    rotation: [180, 180],
  });
  expect((await lookOf(plistWith({ rotationIsDir: 1, emitterType: 1 }))).align).toBe('none');
  expect((await lookOf(pexWith({ rotationIsDir: 1 }))).align).toBe('none');
});
