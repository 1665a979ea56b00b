import { expect, test } from 'vitest';
import { useBrowser } from './support/browser.ts';

const { openHarness } = useBrowser();

test('each layer is a ParticleContainer, drawn in one instanced call with no particle objects', async () => {
  const page = await openHarness();
  const result = await page.evaluate(() => {
    const calls = [];
    for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
      const original = renderer.gl[name];
      renderer.gl[name] = (...args) => calls.push([name, args.at(-1)]) && original.apply(renderer.gl, args);
    }
    const view = show([
      { emit: { burst: 5000 }, look: { size: 20 } },
      { emit: { burst: 5000 }, look: { size: 2 } },
      { emit: { burst: 5 }, visible: false },
    ]);
    shoot(view);
    return {
      calls,
      layers: view.children.map((child) => child instanceof PIXI.ParticleContainer && child.particleChildren.length),
    };
  });
  expect(result).toEqual({
    calls: [
      ['drawElementsInstanced', 3],
      ['drawElementsInstanced', 3],
    ],
    layers: [0, 0, 0],
  });
});

test('every particle is drawn once, whatever the count', async () => {
  const page = await openHarness();
  const counts = [1, 999, 2048, 2049, 4099, 10_000];
  const drawn = await page.evaluate(
    (all) =>
      all.map((count) => {
        const view = show({ emit: { burst: count }, look: { size: 1, color: '#404040', blend: 'add' } });
        const { x, y } = view.simulation.layers[0];
        for (let i = 0; i < count; i++) [x[i], y[i]] = [(i % 100) * 2 + 0.5, Math.floor(i / 100) * 2 + 0.5];
        const shot = shoot(view);
        return shot.lit(40).count - shot.lit(100).count;
      }),
    counts,
  );
  expect(drawn).toEqual(counts);
});

test('motion is smooth between ticks, through a bounce and a wrap', async () => {
  const page = await openHarness();
  const track = (mode) =>
    page.evaluate(
      (edges) => {
        const view = show(
          { emit: { position: [120, 100], burst: 1 }, speed: 200, angle: 0, edges, look: { size: 4 } },
          { tickRate: 10 },
        );
        view.update(0.1);
        return Array.from({ length: 12 }, () => {
          view.update(0.05);
          return shoot(view).lit().x;
        });
      },
      { mode, margin: [-20, 0, -20, 0] },
    );
  expect(await track('bounce')).toEqual([130, 140, 150, 160, 170, 180, 170, 160, 150, 140, 130, 120]);
  expect(await track('wrap')).toEqual([130, 140, 150, 160, 170, 20, 30, 40, 50, 60, 70, 80]);
});

test.each([0, 2])(
  'with drag %i, a layer that keeps its dead draws the same frames as one that is read',
  async (drag) => {
    const page = await openHarness();
    const { differences, lit, withDead } = await page.evaluate((friction) => {
      const emit = { position: [100, 150], rate: 600 };
      const layer = {
        emit,
        life: [0.7, 2],
        speed: [50, 200],
        gravity: [0, 200],
        wind: [20, 0],
        drag: friction,
        edges: { mode: 'wrap' },
        look: { texture: 'soft', size: 8, stretch: 0.05, spin: 90 },
      };
      const [alone, watched] = [show(layer), show(layer)];
      const result = { differences: 0, lit: 0, withDead: 0 };
      for (let frame = 0; frame < 90; frame++) {
        for (const view of [alone, watched]) view.update(frame % 7 ? 1 / 47 : 1 / 200);
        const { x, count } = watched.simulation.layers[0];
        result.lit = x.subarray(0, count).filter(Number.isFinite).length;
        result.withDead += Math.sign(alone.simulation.frames[0].store.dead);
        result.differences = Math.max(result.differences, shoot(alone).differences(shoot(watched), 0));
      }
      return result;
    }, drag);
    expect([lit > 500, withDead > 30, differences]).toEqual([true, true, 0]);
  },
);

test('a change shows on the next frame, and a slider compiles no shader', async () => {
  const page = await openHarness();
  const result = await page.evaluate(() => {
    const layer = (color, size, count) => ({
      name: 'a',
      emit: { position: [100, 100], count },
      look: { color, size, spin: size },
    });
    const view = show(layer('red', 10, 1));
    shoot(view);
    let compiled = 0;
    const { compileShader } = renderer.gl;
    renderer.gl.compileShader = (shader) => ++compiled && compileShader.call(renderer.gl, shader);
    view.simulation.setEffect({
      version: 1,
      layers: [{ name: 'new', emit: { position: [20, 20], count: 1 } }, layer('lime', 40, 5000)],
    });
    view.simulation.step();
    const shot = shoot(view);
    return { compiled, colors: [shot.at(115, 100), shot.at(20, 20)], labels: view.children.map(({ label }) => label) };
  });
  expect(result).toEqual({
    compiled: 0,
    colors: [
      [0, 255, 0],
      [255, 255, 255],
    ],
    labels: ['new', 'a'],
  });
});

test('bounds follow the particles', async () => {
  const page = await openHarness();
  const bounds = await page.evaluate(() => {
    const view = show({ emit: { position: [50, 60], burst: 1 }, speed: 60, angle: 0, look: { size: [20, 10] } });
    return [0, 1].map((seconds) => {
      view.simulation.seek(seconds);
      const { x, y, width, height } = view.getBounds();
      return [x, y, width, height];
    });
  });
  expect(bounds).toEqual([
    [40, 55, 20, 10],
    [100, 55, 20, 10],
  ]);
});

test('nothing compiles while a count grows or the view zooms', async () => {
  const page = await openHarness();
  const compiled = await page.evaluate(() => {
    const view = show({ emit: { position: [100, 100], burst: 1, rate: 8000 }, speed: 50, look: { size: 2 } });
    shoot(view);
    let count = 0;
    const { compileShader } = renderer.gl;
    renderer.gl.compileShader = (shader) => ++count && compileShader.call(renderer.gl, shader);
    for (const zoom of [1, 0.5, 4, 20]) {
      view.update(0.1);
      view.scale.set(zoom);
      shoot(new PIXI.Container({ children: [view] }));
    }
    return [count, view.simulation.layers[0].count];
  });
  expect(compiled).toEqual([0, 3201]);
});

test('a filter clips nothing of fast, stretched, accelerating particles', async () => {
  const page = await openHarness();
  const frames = await page.evaluate(() => {
    const look = { size: 6, stretch: 0.15, spin: [0, 300], sway: { distance: 9 } };
    const layer = { emit: { position: [100, 10], burst: 3 }, speed: 40, gravity: [0, 1500], look };
    const [plain, filtered] = [show(layer), show(layer)];
    filtered.filters = [new PIXI.AlphaFilter()];
    const stages = [plain, filtered].map((view) => new PIXI.Container({ children: [view] }));
    return Array.from({ length: 8 }, () => {
      for (const view of [plain, filtered]) view.update(0.055);
      const [expected, actual] = stages.map((stage) => shoot(stage).lit().count);
      return expected > 20 && Math.abs(actual - expected) <= 2;
    });
  });
  expect(frames).toEqual(Array(8).fill(true));
});

test('an image shape that arrives late keeps what is in flight, and a burst from before `ready`', async () => {
  const page = await openHarness();
  const result = await page.evaluate(async () => {
    const counts = ({ simulation }) => simulation.layers.map(({ count }) => count);
    const images = (color) => ({ images: { own: swatches([[color]]) } });
    const shaped = { name: 'shaped', emit: { shape: { type: 'image', image: 'own' }, burst: 7 } };
    const plain = { name: 'plain', emit: { rate: 60, burst: 1 } };
    const early = show([plain, shaped], images('red'));
    early.simulation.burst(50, 50, { count: 10 });
    await early.ready;

    const live = show(plain);
    live.update(0.25);
    live.simulation.setEffect({ version: 1, ...images('blue'), layers: [plain, shaped] });
    live.update(0.25);
    await live.ready;
    live.update(1 / 60);
    return [counts(early), counts(live)];
  });
  expect(result).toEqual([
    [11, 17],
    [32, 7],
  ]);
});

test('it runs by itself unless told not to', async () => {
  const page = await openHarness();
  await page.evaluate(
    () =>
      Object.assign(window, {
        auto: new Flurry.EffectContainer(Flurry.parseEffect({ version: 1, layers: [] })),
        manual: show({}),
      }) && 0,
  );
  await page.waitForFunction(() => auto.simulation.time > 0.1);
  expect(await page.evaluate(() => manual.simulation.time)).toBe(0);
});

test('destroy is safe in a tick, in a callback, twice, through the parent and while loading, and frees everything', async () => {
  const page = await openHarness();
  const result = await page.evaluate(async () => {
    const layer = {
      emit: { position: [100, 100], burst: 50 },
      speed: 3000,
      edges: { mode: 'bounce' },
      look: { texture: 'star' },
    };
    const made = [];
    const { gl } = renderer;
    gl.createTexture = () => made[made.push(WebGL2RenderingContext.prototype.createTexture.call(gl)) - 1];
    const textures = () => made.filter((texture) => gl.isTexture(texture)).length;
    const stage = new PIXI.Container();
    shoot(stage);
    const before = [textures(), PIXI.Ticker.shared.count];
    const ways = [
      (view) =>
        new Promise((resolve) =>
          PIXI.Ticker.shared.addOnce(() => resolve(view.destroy()), undefined, PIXI.UPDATE_PRIORITY.HIGH),
        ),
      (view) => {
        view.simulation.onImpact = () => view.destroy();
        view.update(0.25);
      },
      (view) => {
        view.onRender = () => view.destroy();
        shoot(stage);
      },
      (view) => [view.destroy(true), view.destroy()],
      (view) => view.parent.destroy({ children: true, texture: true, textureSource: true }),
    ];
    const outcomes = [];
    for (const destroy of ways) {
      const view = stage.addChild(new PIXI.Container()).addChild(show(layer, {}, { autoUpdate: true }));
      const drew = shoot(stage).lit().count > 0;
      await Promise.resolve(destroy(view));
      const { time } = view.simulation;
      view.update(0.1);
      view.simulation.step();
      view.simulation.setEffect(view.simulation.effect);
      outcomes.push([drew, view.destroyed, view.simulation.time === time, shoot(stage).lit().count]);
    }
    const loading = show({ look: { texture: 'own' } }, { images: { own: swatches([['#fff']]) } });
    loading.destroy();
    await loading.ready;
    return { outcomes, leaked: [textures() - before[0], PIXI.Ticker.shared.count - before[1]] };
  });
  expect(result).toEqual({ outcomes: Array(5).fill([true, true, true, 0]), leaked: [0, 0] });
});

test('destroying one effect leaves the texture that another shares', async () => {
  const page = await openHarness();
  const counts = await page.evaluate(() => {
    const [first, second] = [0, 1].map(() =>
      show({ emit: { position: [100, 100], burst: 1 }, look: { texture: 'star', size: 50 } }),
    );
    const before = shoot(first).lit().count;
    first.destroy(true);
    return [before, shoot(second).lit().count];
  });
  expect(counts[0]).toBeGreaterThan(500);
  expect(counts[1]).toBe(counts[0]);
});

test('a bad image rejects `ready` with its name and the cause', async () => {
  const page = await openHarness();
  const messages = await page.evaluate(() =>
    Promise.all(
      ['data:image/png;base64,AAAA', swatches([Array(5000).fill('#fff')], 1)].map((own) =>
        show({ look: { texture: 'own' } }, { images: { own } }).ready.catch(
          (error) => `${error.name} ${error.message}`,
        ),
      ),
    ),
  );
  expect(messages).toEqual([
    expect.stringMatching(/^EffectError images\["own"\]: .*damaged/),
    expect.stringContaining('5000 × 1 pixels, expected 1 to 4,096'),
  ]);
});
