// The options that a page's background needs: a count by area, pulses, and reactions to the pointer.
import { describe, expect, test } from 'vitest';
import { parseEffect, Simulation } from '../../src/core.ts';
import { poseSettings } from '../../src/draw/drawers/appearance.ts';
import { fitWorld } from '../../src/element/fit.ts';
import { pressAt } from '../../src/element/gestures.ts';
import { poseChunks } from '../../src/sim/frame.ts';

const start = (layer, options = {}) =>
  new Simulation({ version: 1, layers: [{ emit: { position: [100, 100], burst: 1 }, ...layer }] }, options);
const FILLS = { position: [400, 300], shape: { type: 'rect', size: [800, 600] }, stretch: true, count: 100 };

function run(simulation, ticks) {
  for (let tick = 0; tick < ticks; tick++) simulation.step();
  return simulation;
}

/** The first particle's width and alpha. */
function drawn({ frames: [frame] }) {
  poseChunks(frame, poseSettings(frame), false, () => {});
  return [frame.store.columns.acrossX[0], frame.store.columns.alpha[0]];
}
const near = (...values) => values.map((value) => expect.closeTo(value, 2));

test('a count follows the area at the start, on resizing, after an edit and after a seek', () => {
  const simulation = start({ emit: { ...FILLS, countByArea: true } }, { width: 1600, height: 900 });
  const count = () => simulation.layers[0].count;
  expect(count()).toBe(300);
  simulation.resize(400, 300);
  expect(count()).toBe(25);
  simulation.resize(1600, 600);
  expect(count()).toBe(200);
  const before = simulation.layers[0].x.slice(0, count());
  simulation.setEffect({ ...simulation.effect, name: 'edited' });
  expect(simulation.layers[0].x.slice(0, count())).toEqual(before);
  simulation.seek(1);
  expect(count()).toBe(200);
  expect(start({ emit: FILLS }, { width: 1600, height: 900 }).layers[0].count).toBe(100);
});

test('an effect that fills its box keeps its pixels, unless the page asks for a fit', () => {
  const effect = parseEffect({ version: 1, fillsBox: true, layers: [] });
  expect(fitWorld(effect, 'auto', 390, 700)).toEqual({ width: 390, height: 700, scaleX: 1, scaleY: 1, x: 0, y: 0 });
  expect(fitWorld(effect, 'contain', 400, 300).scaleX).toBe(0.5);
});

test('a click adds particles at its very point, which outlast the count and go with a seek', () => {
  const simulation = start({ emit: { ...FILLS, perClick: 3 } });
  pressAt(simulation, 30, 40);
  const [layer] = run(simulation, 5).layers;
  expect([layer.x, layer.y].map((column) => Array.from(column.subarray(100, layer.count)))).toEqual([
    [30, 30, 30],
    [40, 40, 40],
  ]);
  simulation.seek(1);
  expect(simulation.layers[0].count).toBe(100);
  expect(() => simulation.click(Number.NaN, 0)).toThrow(/x/);
});

describe.each([true, false])('with SIMD %s', (simd) => {
  test('size and alpha pulse evenly, each at its own pace, and a seek finds the same', () => {
    const pulse = { size: { to: 0.5, frequency: 1, start: 0 }, alpha: { to: 0, frequency: 0.5, start: 0.5 } };
    const simulation = start({ look: { size: 20, alpha: 0.8, pulse } }, { simd });
    expect(drawn(run(simulation, 15))).toEqual(near(15, 0.2));
    const half = drawn(run(simulation, 15));
    expect(half).toEqual(near(10, 0.4));
    expect(drawn(run(simulation, 30))).toEqual(near(20, 0.8));
    simulation.seek(0.5);
    expect(drawn(simulation)).toEqual(half);
  });

  test('a swell grows with nearness, even while time stands still', () => {
    const simulation = start({ look: { size: 10, alpha: 0.2, swell: { radius: 100, scale: 5, alpha: 1 } } }, { simd });
    const at = (pointer) => (simulation.setPointer(pointer), drawn(simulation));
    expect(at({ x: 150, y: 100 })).toEqual(near(30, 0.6));
    expect(at({ x: 100, y: 201 })).toEqual(near(10, 0.2));
    expect(at({ x: 100, y: 100 })).toEqual(near(50, 1));
    expect(at(null)).toEqual(near(10, 0.2));
  });

  test('a swell on click rises and goes back, and leaves alone what it does not name', () => {
    const simulation = start(
      { look: { size: 10, alpha: 0.5, swell: { on: 'click', duration: 0.5, scale: 3 } } },
      { simd },
    );
    expect(drawn(run(simulation, 30))).toEqual(near(10, 0.5));
    simulation.click(150, 100);
    expect([15, 15, 15, 60].map((ticks) => drawn(run(simulation, ticks))[0])).toEqual(near(20, 30, 20, 10));
    simulation.click(150, 100);
    simulation.seek(0.25);
    expect(drawn(simulation)).toEqual(near(10, 0.5));
  });

  test('the pointer clears its radius and changes no velocity, or draws particles in and no further', () => {
    const after = (repel) => {
      const simulation = start({ repel }, { simd });
      run(simulation, 5).setPointer({ x: 90, y: 100 });
      const { x, y, vx } = run(simulation, 120).layers[0];
      return [x[0], y[0], vx[0]];
    };
    expect(after({ radius: 200 })).toEqual(near(290, 100, 0));
    expect(after({ speed: -500 })).toEqual(near(90, 100, 0));
    expect(after({ on: 'click' })).toEqual([100, 100, 0]);
  });

  test('a click repels for its duration', () => {
    const simulation = start({ repel: { on: 'click', radius: 500, speed: 60, duration: 0.5 } }, { simd });
    simulation.click(100, 90);
    expect(run(simulation, 90).layers[0].y[0]).toBeCloseTo(130, 2);
  });
});
