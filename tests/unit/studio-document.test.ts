import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseEffect, Simulation } from '../../src/core.ts';
import { parsePaths } from '../../src/studio/controls/paths.ts';
import { addImage, deleteImage } from '../../src/studio/editor/document/image-edits.ts';
import {
  addLayer,
  addTargetLayer,
  deleteLayer,
  duplicateLayer,
  moveLayer,
  renameLayer,
} from '../../src/studio/editor/document/layer-edits.ts';
import { setAt } from '../../src/studio/editor/document/path.ts';
import { EffectStore } from '../../src/studio/editor/document/store.ts';
import { Camera } from '../../src/studio/editor/stage/camera.ts';
import { guidesOf } from '../../src/studio/editor/stage/guides.ts';
import { activitiesOf, endOf } from '../../src/studio/shared/document/activity.ts';

const effectOf = (...layers) => parseEffect({ version: 1, layers });
const LINKED = [
  { name: 'a', emit: { rate: 5 }, life: 1, subEmitters: [{ layer: 'b' }], trail: { layer: 'c' } },
  { name: 'b', life: 1 },
  { name: 'c', life: 1 },
];

function storeOf(...layers) {
  const refusals = [];
  const store = new EffectStore((error) => refusals.push(error.message));
  store.open(effectOf(...layers), { background: 'dark', follow: false });
  const setDrag = (value, gesture?) => store.edit((effect) => setAt(effect, ['layers', 0, 'drag'], value), gesture);
  return { store, refusals, setDrag, names: () => store.effect.layers.map(({ name }) => name) };
}

describe('history', () => {
  test('one drag is one step, and two drags are two', () => {
    const { store, setDrag } = storeOf({});
    for (const drag of [
      [1, 2, 3],
      [4, 5],
    ]) {
      for (const value of drag) setDrag(value, 'drag');
      store.endGesture();
    }
    const after = (travel) => {
      store[travel]();
      return store.layer.drag;
    };
    expect(['undo', 'undo', 'undo', 'redo', 'redo', 'redo'].map(after)).toEqual([3, 0, 0, 3, 5, 5]);
  });

  test('a drag that ends where it began, and an edit that changes nothing, are no steps', () => {
    const { store, setDrag } = storeOf({});
    setDrag(0);
    setDrag(2, 'drag');
    setDrag(0, 'drag');
    store.endGesture();
    expect(store.canUndo).toBe(false);
  });

  test.each(['endGesture', 'redo'])('such a drag keeps what could be redone, when %s ends it', (ending) => {
    const { store, setDrag } = storeOf({});
    setDrag(1);
    store.undo();
    setDrag(2, 'drag');
    store.rewindGesture();
    store[ending]();
    store.redo();
    expect(store.layer.drag).toBe(1);
    store.undo();
    expect([store.layer.drag, store.canUndo]).toEqual([0, false]);
  });

  test('a new edit ends redo', () => {
    const { store, setDrag } = storeOf({});
    setDrag(1);
    store.undo();
    setDrag(2);
    expect(store.canRedo).toBe(false);
  });

  test('a refused edit changes nothing and names its cause', () => {
    const { store, refusals } = storeOf(...LINKED);
    const before = store.effect;
    expect(store.edit((effect) => setAt(effect, ['layers', 1, 'trail', 'layer'], 'a'))).toBe(false);
    expect(store.effect).toBe(before);
    expect(store.canUndo).toBe(false);
    expect(refusals).toEqual([expect.stringContaining('cycle')]);
  });
});

describe('layers', () => {
  test('nameless and namesake layers are told apart on opening', () => {
    expect(storeOf({}, {}, { name: 'x' }, { name: 'x' }, { name: 'x 2' }).names()).toEqual([
      'layer',
      'layer 2',
      'x',
      'x 3',
      'x 2',
    ]);
  });

  test('links and solo follow a new name, which must be free', () => {
    const { store, refusals } = storeOf(...LINKED);
    store.setSolo('b');
    store.edit((effect) => renameLayer(effect, 1, 'embers'));
    store.edit((effect) => renameLayer(effect, 2, 'smoke'));
    store.edit((effect) => renameLayer(effect, 2, 'embers'));
    const [{ subEmitters, trail }] = store.effect.layers;
    expect([subEmitters[0].layer, trail.layer, store.solo]).toEqual(['embers', 'smoke', 'embers']);
    expect(refusals).toEqual(['Another layer is already named "embers".']);
  });

  test('any run of layer edits is accepted, and undoes to the start', () => {
    const edits = [
      addLayer,
      duplicateLayer,
      deleteLayer,
      (effect, index) => moveLayer(effect, index, 0),
      (effect, index, step) => renameLayer(effect, index, `step${step}`),
    ];
    const steps = fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(20)), { maxLength: 12 });
    fc.assert(
      fc.property(steps, (run) => {
        const { store, refusals, names } = storeOf(...LINKED);
        const start = store.effect;
        for (const [step, [edit, pick]] of run.entries())
          store.edit((effect) => (store.layer ? edit(effect, pick % effect.layers.length, step) : addLayer(effect)));
        expect(refusals).toEqual([]);
        expect(new Set(names()).size).toBe(names().length);
        while (store.canUndo) store.undo();
        expect(store.effect).toBe(start);
      }),
      { numRuns: 50 },
    );
  });

  test('a new layer shows at once, and a target layer only when it is fed', () => {
    const effect = effectOf();
    addLayer(effect);
    const name = addTargetLayer(effect, 0, 'trail');
    const countsAt = () => {
      const simulation = new Simulation(effect);
      simulation.seek(0.5);
      return simulation.layers.map(({ count }) => count > 0);
    };
    expect(countsAt()).toEqual([true, false]);
    effect.layers[0].trail.layer = name;
    expect(countsAt()).toEqual([true, true]);
  });

  test('an image never hides a built-in texture, and removing it leaves a valid effect', () => {
    const effect = effectOf({ emit: { shape: { type: 'image' } } });
    const name = addImage(effect, 'star.png', 'data:image/png;base64,AA');
    expect([name, addImage(effect, 'again.png', 'data:image/png;base64,AA')]).toEqual(['star 2', 'star 2']);
    effect.layers[0].look.texture = [name];
    effect.layers[0].emit.shape.image = name;
    deleteImage(effect, name);
    expect(parseEffect(effect).layers[0]).toMatchObject({
      look: { texture: ['soft'] },
      emit: { shape: { image: 'soft' } },
    });
  });
});

describe('the stage', () => {
  test.each(['line', 'rect', 'circle', 'ring', 'polyline', 'text'])(
    'every grip of a %s lands where it is put',
    (type) => {
      const [layer] = effectOf({
        emit: { position: [300, 200], shape: { type } },
        speed: [100, 200],
        angle: [-20, 20],
        forces: [{ type: 'vortex' }],
        obstacles: [{ type: 'box' }, { type: 'circle' }],
      }).layers;
      const { grips } = guidesOf(layer, true);
      expect(grips.length).toBeGreaterThanOrEqual(9);
      for (const [index, { at, moveTo, look }] of grips.entries()) {
        // One that turns an obstacle can only swing.
        if (look === 'turn') continue;
        const moved = structuredClone(layer);
        for (const [path, value] of moveTo([at[0] + 10, at[1]])) setAt(moved, path, value);
        expect(guidesOf(moved, true).grips[index].at).toEqual([at[0] + 10, at[1]]);
      }
    },
  );

  test('zooming keeps the point under the pointer', () => {
    const camera = Object.assign(new Camera(), { stage: [500, 400], world: [800, 600] });
    const held = camera.toWorld([120, 90]);
    camera.zoomBy(3, [120, 90]);
    expect(camera.scale).toBeCloseTo(1.8);
    expect(camera.toStage(held)).toEqual([expect.closeTo(120), expect.closeTo(90)]);
  });

  test('paths are read with any punctuation, and not with a number missing', () => {
    expect(parsePaths('[1, 2] (3;4)\n\n5,6 7,-8.5\r\n')).toEqual([
      [
        [1, 2],
        [3, 4],
      ],
      [
        [5, 6],
        [7, -8.5],
      ],
    ]);
    expect(['', '1,2', '1,2 3,4 5', '1,2 x,4'].map(parsePaths)).toEqual([undefined, undefined, undefined, undefined]);
  });
});

describe('the timeline', () => {
  test('ends when the simulation does', () => {
    const effect = effectOf(
      {
        name: 'a',
        emit: { delay: 0.5, bursts: [{ count: 3, interval: 0.25, times: 3 }] },
        life: 1,
        subEmitters: [{ layer: 'b' }],
      },
      { name: 'b', life: 0.5 },
    );
    expect(endOf(effect)).toBe(2.5);
    const simulation = new Simulation(effect);
    const finishedAt = (seconds) => {
      simulation.seek(seconds);
      return simulation.finished;
    };
    expect([2.4, 2.6].map(finishedAt)).toEqual([false, true]);
  });

  test('shows each loop, and has no end then', () => {
    const effect = effectOf({ emit: { rate: 5, burst: 1, duration: 1, pause: 2, loop: true }, life: 1 });
    expect(activitiesOf(effect, 5)[0]).toEqual({
      alive: [0, Infinity],
      streams: [
        [0, 1],
        [3, 4],
      ],
      bursts: [0, 3],
    });
    expect(endOf(effect)).toBe(Infinity);
  });
});
