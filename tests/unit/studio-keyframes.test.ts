import { describe, expect, test } from 'vitest';
import { parseEffect, Simulation } from '../../src/core.ts';
import { flipEffect } from '../../src/formats/flip.ts';
import { setDriven } from '../../src/studio/editor/document/driven-edits.ts';
import { addKey, extendPath, moveKey } from '../../src/studio/editor/document/key-edits.ts';
import { guidesOf } from '../../src/studio/editor/stage/guides.ts';
import { planShot } from '../../src/studio/editor/stage/shot-plan.ts';
import { lanesOf, snapTime } from '../../src/studio/editor/timeline/lanes.ts';
import { defaultSettings } from '../../src/studio/export/settings.ts';
import { steadyEffect } from '../../src/studio/lab/load/steady.ts';
import { activitiesOf, endOf } from '../../src/studio/shared/document/activity.ts';
import { CostCheck } from '../../src/studio/shared/document/cost-check.ts';
import { defaultStageSettings } from '../../src/studio/shared/stage/stage-settings.ts';
import { storeWith } from './support/store.ts';

const documentOf = (layer, rest) => ({ version: 1, layers: [{ name: 'a', ...layer }], ...rest });
const effectOf = (layer) => parseEffect(documentOf(layer));
const keys = (...pairs) => pairs.map(([time, value]) => ({ time, value }));
const pairsOf = (track) => track.map(({ time, value }) => [time, value]);
const PATH = keys([0, [0, 0]], [0.5, [100, -80]], [1, [300, 0]]);

describe('edits', () => {
  test('a new key leaves the curve as it is, and keys stay in order with their bindings', () => {
    const bindings = [{ input: 'power', path: 'keyframes.rate[0].value', to: 9 }];
    const store = storeWith(
      documentOf({ keyframes: { rate: keys([2, 3], [0, 1]) }, bindings }, { inputs: { power: {} } }),
    );
    const state = () => [pairsOf(store.layer.keyframes.rate).join(' '), store.layer.bindings[0].path];
    store.edit((effect) => void addKey(effect, 0, 'rate', 0.5));
    expect(state()).toEqual(['0,1 0.5,1.5 2,3', 'keyframes.rate[2].value']);
    store.edit((effect) => void moveKey(effect, 0, 'rate', 2, 0.25));
    expect(state()).toEqual(['0,1 0.25,3 0.5,1.5', 'keyframes.rate[1].value']);
  });

  test.each([
    ['forever', [0, 0.5, 1, 1.5]],
    [3, [0, 1, 2, 3]],
  ])('a path that is drawn starts at the emitter, and fits a duration of %s', (duration, times) => {
    const store = storeWith(documentOf({ emit: { position: [100, 100], duration } }));
    for (const x of [200, 300, 400]) store.edit((effect) => extendPath(effect, 0, [x, 100]));
    expect(pairsOf(store.layer.keyframes.position)).toEqual(times.map((time, at) => [time, [at * 100, 0]]));
  });

  test('marks lie in the first loop that can be seen, and a drag stops at the next key', () => {
    const emit = { delay: 0.5, prewarm: 3, duration: 1.5, pause: 0.5, loop: true, bursts: [{ time: 1 }] };
    const { emission, bursts, position } = lanesOf(effectOf({ emit, keyframes: { position: PATH } }).layers[0], 0, 10);
    expect([emission.marks[1], ...bursts.marks, ...position.marks].map(({ at }) => at)).toEqual([1, 2.5, 1.5, 2, 2.5]);
    expect([-1, 0.63, 7].map((time) => snapTime(position.marks[1], time, 0.05))).toEqual([0, 0.65, 1]);
  });
});

describe('guides', () => {
  const layer = {
    emit: {
      position: [200, 300],
      rate: 60,
      delay: 0.25,
      duration: 1,
      loop: true,
      shape: { type: 'line', length: 100 },
    },
    keyframes: { position: PATH, angle: keys([0, 90]) },
    target: { position: [600, 100], shape: { type: 'text' } },
    look: { links: { distance: 80 } },
  };
  const gripOf = (own, label, time) => guidesOf(own, true, time).grips.find((grip) => grip.label === label);

  test.each([0.5, 1.1, 1.9])("at %d s the emitter's grip is where particles are being born", (time) => {
    const effect = effectOf({ ...layer, emit: { ...layer.emit, rate: 6000, shape: 'point' }, target: 'none' });
    const simulation = new Simulation(effect);
    simulation.seek(time);
    const [{ count, x, y }] = simulation.layers;
    const { at } = gripOf(effect.layers[0], 'Emitter position', time);
    expect(Math.hypot(at[0] - x[count - 1], at[1] - y[count - 1])).toBeLessThan(1);
  });

  test.each(['Emitter position', 'Emitter line end', 'Path key 2', 'Target position', 'Target size'])(
    '%s goes where it is dragged, in the middle of the path',
    (label) => {
      const store = storeWith(documentOf(layer));
      const grip = gripOf(store.layer, label, 0.6);
      const to = [grip.at[0] + 20, grip.at[1] + 10];
      store.edit((effect) => grip.moveTo(to).forEach(([path, value]) => setDriven(effect, 0, path, value)));
      const { at } = gripOf(store.layer, label, 0.6);
      expect(Math.hypot(at[0] - to[0], at[1] - to[1])).toBeLessThan(1);
    },
  );

  test("the links' grip sets their distance", () => {
    expect(gripOf(effectOf(layer).layers[0], 'Link distance', 0).moveTo([200, 420])).toEqual([
      [['look', 'links', 'distance'], 120],
    ]);
  });
});

describe('tools know of keys and targets', () => {
  const FADING = { emit: { rate: 100, delay: 1 }, life: 1, keyframes: { rate: keys([0, 0], [1, 0], [2, 2], [3, 0]) } };
  const exported = (layer) => {
    const { start, length } = defaultSettings(
      'webm',
      effectOf(layer),
      { background: 'dark', follow: false },
      '#000000',
    );
    return [start, length];
  };

  test('an effect whose rate is keyed down to 0 ends when the simulation does', () => {
    const effect = effectOf(FADING);
    expect(activitiesOf(effect, 10)).toEqual([{ alive: [2, 5], streams: [[2, 4]], bursts: [] }]);
    const simulation = new Simulation(effect);
    while (!simulation.finished && simulation.time < 10) simulation.step();
    expect(simulation.time).toBeCloseTo(endOf(effect), 0);
  });

  test('an endless one is exported from its start, and fired, until it has settled', () => {
    const travelling = { emit: { rate: 10 }, life: 2, keyframes: { position: keys([0, [0, 0]], [6, [90, 0]]) } };
    expect(exported(travelling)).toEqual([0, 8]);
    expect(exported({ emit: { burst: 9 }, life: 'forever', target: { time: 8, until: 0.75 } })).toEqual([0, 7]);
    expect(planShot(effectOf(travelling)).stopAt).toBe(6);
  });

  test('an emitter with a path of its own is not moved by the stage', () => {
    const effect = effectOf({ emit: { perDistance: 1 }, keyframes: { position: PATH } });
    expect([defaultStageSettings(effect).follow, planShot(effect).speed]).toEqual([false, 0]);
  });

  test('the lab levels a keyed rate, and repeats a path', () => {
    const [{ emit, keyframes }] = steadyEffect(
      effectOf({ ...FADING, keyframes: { ...FADING.keyframes, position: PATH } }),
      3,
    ).layers;
    expect([Math.round(emit.rate), emit.duration, emit.loop, keyframes.rate]).toEqual([200, 3, true, []]);
  });

  test('the cost check counts the streaks of keyed speeds, and of the way to a target', () => {
    const streaks = { emit: { burst: 20_000 }, life: 0.5, speed: 1, look: { size: 20, stretch: 0.5 } };
    const reasons = [{}, { keyframes: { speed: keys([0, 1000]) } }, { target: {} }].map((more) =>
      new CostCheck(effectOf({ ...streaks, ...more })).check(),
    );
    expect(reasons).toEqual([undefined, expect.stringContaining('paint'), expect.stringContaining('paint')]);
  });

  test('a flipped effect is the mirror image', () => {
    const effect = effectOf({
      emit: { position: [100, 100], rate: 30 },
      speed: 50,
      angle: 20,
      life: 1,
      keyframes: { position: PATH, angle: keys([0, 0], [1, 70]), turnWithPath: true },
      target: { position: [400, 50], from: 0.5, shape: { type: 'line', angle: 30 } },
      look: { anchor: [0, 0.25] },
    });
    const flipped = flipEffect(effect, 300);
    const [one, other] = [effect, flipped].map((each) => {
      const simulation = new Simulation(each);
      simulation.seek(0.95);
      return simulation.layers[0];
    });
    expect([one.count, other.count, flipped.layers[0].look.anchor]).toEqual([28, 28, [0, 0.75]]);
    for (let at = 0; at < one.count; at++)
      expect(Math.hypot(one.x[at] - other.x[at], 600 - one.y[at] - other.y[at])).toBeLessThan(0.05);
  });
});
