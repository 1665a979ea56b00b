import { describe, expect, test } from 'vitest';
import { parseEffect, Simulation } from '../../src/core.ts';
import { withImagesFrom } from '../../src/draw/download.ts';
import { poseSettings } from '../../src/draw/drawers/appearance.ts';
import { writeEffect } from '../../src/effect/write.ts';
import { importEffect } from '../../src/formats/index.ts';
import { poseChunks } from '../../src/sim/frame.ts';

const line = (start, end) => [
  [0, start],
  [1, end],
];
const POSE = 'centreX centreY acrossX acrossY downX downY red green blue alpha erosion pattern edgeColor'.split(' ');

/** Each particle's pose after half a second, with one square picture. */
function posesOf(layer, { play, simd } = {}) {
  const effect = {
    version: 1,
    layers: [{ emit: { position: [0, 0], burst: 1 }, life: 1, angle: 0, speed: 0, ...layer }],
  };
  const simulation = new Simulation(effect, { autoPlay: !play, simd });
  if (play) simulation.play(play);
  for (let tick = 0; tick < 30; tick++) simulation.step();
  const [frame] = simulation.frames;
  const { columns } = frame.store;
  const poses = [];
  poseChunks(frame, poseSettings(frame, { frames: 1, shapes: [{ size: [8, 8] }] }), false, (count) => {
    for (let i = 0; i < count; i++) poses.push(Object.fromEntries(POSE.map((name) => [name, columns[name][i]])));
  });
  return poses;
}

describe.each([true, false])('with SIMD %s', (simd) => {
  const bySpeed = { slow: 60, fast: 300, scale: line(1, 3), color: line('#ff0000', '#0000ff00') };

  test.each([
    [0, 0],
    [120, 0.25],
    [300, 1],
    [900, 1],
  ])('at %d px/s, size and colour are %d of the way from slow to fast', (speed, share) => {
    const [pose] = posesOf({ speed, angle: 90, look: { size: 10, scale: 2, alpha: 0.5, bySpeed } }, { simd });
    expect([pose.acrossX / 20, pose.red, pose.blue, pose.alpha * 2]).toEqual(
      [1 + 2 * share, 1 - share, share, 1 - share].map((value) => expect.closeTo(value, 2)),
    );
  });

  test('a play at twice the size has the same colour by speed', () => {
    const [pose] = posesOf({ speed: 120, look: { size: 10, bySpeed } }, { simd, play: { scale: 2 } });
    expect([pose.acrossX / 30, pose.blue]).toEqual([expect.closeTo(1, 2), expect.closeTo(0.25, 2)]);
  });

  test('where slow and fast are equal, the look switches there', () => {
    const look = { bySpeed: { ...bySpeed, fast: 60 } };
    expect([30, 90].map((speed) => posesOf({ speed, look }, { simd })[0].blue)).toEqual([0, 1]);
  });

  test('each flip has its own chance', () => {
    const poses = posesOf({ emit: { burst: 4000 }, look: { flip: [0.5, 0.2] } }, { simd });
    const share = (keep) => poses.filter(keep).length / poses.length;
    const shares = [
      share((pose) => pose.acrossX < 0),
      share((pose) => pose.downY < 0),
      share((pose) => pose.acrossX < 0 && pose.downY < 0),
    ];
    for (const [at, expected] of [0.5, 0.2, 0.1].entries()) expect(Math.abs(shares[at] - expected)).toBeLessThan(0.025);
  });

  test.each([0, 1])('an anchor turns with the motion, and a tail grows back from the picture (flip %d)', (flip) => {
    const look = { size: [20, 10], anchor: [1 - flip, 0], flip: [flip, 0], stretch: 0.25 };
    const [{ centreX, centreY, acrossY }] = posesOf({ speed: 120, angle: 90, look }, { simd });
    const reach = Math.abs(acrossY) / 2;
    expect([centreX, centreY - reach, centreY + reach]).toEqual([-5, 10, 60].map((value) => expect.closeTo(value, 2)));
  });

  test("erosion follows its curve, and its edge takes the play's tint and the particle's alpha", () => {
    const erosion = { amount: line(0.2, 0.6), edgeColor: '#ff8040' };
    const layer = { emit: { burst: 2 }, look: { color: '#000000', alpha: 0.4, erosion } };
    const [first, second] = posesOf(layer, { simd, play: { tint: '#00ffff' } });
    expect([first.erosion, first.edgeColor]).toEqual([expect.closeTo(0.4, 3), 0x66408000]);
    expect(first.pattern).not.toBe(second.pattern);
  });
});

describe('a text in `images`', () => {
  const images = { party: { text: '🎉' }, logo: 'logo.png' };
  const document = { version: 1, layers: [{ look: { texture: ['party', 'logo'] } }], images };

  test('is saved as briefly as it was written, imported as it is, and has no address to resolve', async () => {
    const effect = parseEffect(document);
    expect(JSON.parse(writeEffect(effect))).toEqual(document);
    expect(await importEffect(writeEffect(effect))).toMatchObject({ effect, warnings: [] });
    expect(withImagesFrom('https://example.com/a/', effect).images).toEqual({
      party: { text: '🎉', font: 'sans-serif', weight: 800, size: 96 },
      logo: 'https://example.com/a/logo.png',
    });
  });

  test.each([
    [{ txt: 'a' }, /images\["a"\]\.txt: unknown key "txt"\. Did you mean "text"/],
    [['🎉'], /images\["a"\]: .*expected a text, or an object \{ "text": … \}/],
    [{ text: 'a'.repeat(501) }, /images\["a"\]\.text: .*up to 500 characters/],
  ])('that is wrong is refused with its cause', (a, message) => {
    expect(() => parseEffect({ version: 1, layers: [], images: { a } })).toThrow(message);
  });
});
