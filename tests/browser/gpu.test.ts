import { expect, test } from 'vitest';
import { useBrowser } from './support/browser.ts';

const { openHarness, errors } = useBrowser();

/** A harness with `start(layers, options)`: a container that has been drawn once, and so has chosen its back ends. */
async function openGpuHarness() {
  const page = await openHarness();
  await page.evaluate(() => {
    window.SPRAY = {
      emit: { position: [100, 100], burst: 2000, rate: 2000 },
      life: [0.5, 1],
      speed: [10, 80],
      look: { size: 3 },
    };
    window.start = async (layers, options = {}) => {
      const view = show(layers, {}, { backend: 'gpu', ...options });
      await view.ready;
      shoot(view);
      return view;
    };
    window.play = (view, ticks) => {
      for (let tick = 0; tick < ticks; tick++) view.update(1 / 60);
      return shoot(view).lit().count;
    };
    window.placeOf = (view) =>
      view.backends.map(({ backend, reason }) => (backend === 'gpu' ? 'gpu' : reason)).join(' ');
  });
  return page;
}

test('in a steady frame nothing for each particle crosses the bus, and the CPU keeps no store', async () => {
  const page = await openGpuHarness();
  const result = await page.evaluate(async () => {
    const view = await start({ ...SPRAY, emit: { position: [100, 100], rate: 50_000 } });
    play(view, 5);
    const transfers = [];
    for (const name of [
      'texImage2D',
      'texSubImage2D',
      'bufferData',
      'bufferSubData',
      'readPixels',
      'getBufferSubData',
      'getError',
      'texSubImage3D',
      // Each of these is a round trip to another process in Safari.
      'getParameter',
      'isEnabled',
    ]) {
      const original = renderer.gl[name];
      renderer.gl[name] = (...args) => transfers.push(name) && original.apply(renderer.gl, args);
    }
    const lit = play(view, 80);
    if (view.simulation.finished || view.simulation.layers[0].count === 0) transfers.push('no particles');
    return {
      transfers,
      drew: lit > 5000,
      place: placeOf(view),
      slots: view.simulation.frames[0].store.slots,
      count: view.simulation.roughCount,
    };
  });
  expect(result).toEqual({ transfers: [], drew: true, place: 'gpu', slots: 4, count: expect.closeTo(37_500, -3) });
});

test('what needs the CPU stays there, layer by layer, and says why', async () => {
  const page = await openGpuHarness();
  const { layers, listening, after } = await page.evaluate(async () => {
    const small = { emit: { burst: 10 } };
    const view = await start([
      SPRAY,
      { ...small, body: { radius: 2, collide: true } },
      { ...small, trail: { layer: 'child' } },
      { name: 'child', life: 1 },
    ]);
    const result = { layers: view.backends };
    view.simulation.onImpact = () => {};
    play(view, 1);
    result.listening = view.backends[0];
    view.simulation.onImpact = undefined;
    play(view, 30);
    return { ...result, after: view.backends[0].backend };
  });
  const onCpu = (words) => ({ backend: 'cpu', reason: expect.stringContaining(words) });
  expect(layers).toEqual([
    { backend: 'gpu', reason: expect.any(String) },
    onCpu('Collisions'),
    onCpu('Sub-emitters'),
    onCpu('Sub-emitters'),
  ]);
  expect([listening, after]).toEqual([onCpu('Impact events'), 'gpu']);
});

test('auto goes by count and by device, and brings home a layer whose columns are read, but not one that is counted', async () => {
  const page = await openGpuHarness();
  const places = await page.evaluate(async () => {
    // Out of sight, so that there is little to draw.
    const large = { emit: { position: [-50, 0], burst: 200_000 }, look: { size: 1 } };
    await start(SPRAY);
    const seen = [placeOf(await start(SPRAY, { backend: 'auto' })), placeOf(await start(large, { backend: 'auto' }))];
    const { getParameter } = renderer.gl;
    renderer.gl.getParameter = (name) =>
      name === renderer.gl.RENDERER ? 'A graphics card' : getParameter.call(renderer.gl, name);
    const view = await start(large, { backend: 'auto' });
    seen.push(placeOf(view), view.simulation.layers[0].count, view.simulation.finished, placeOf(view));
    seen.push(view.simulation.layers[0].x[199_999], placeOf(view));
    return seen;
  });
  expect(places).toEqual([
    expect.stringContaining('too small'),
    expect.stringContaining('software'),
    'gpu',
    200_000,
    false,
    'gpu',
    -50,
    expect.stringContaining('just read'),
  ]);
});

test.each([
  ['checkFramebufferStatus', 'could not allocate'],
  ['getProgramParameter', 'did not compile'],
])('when %s fails, the CPU draws the same picture and gives the reason', async (method, words) => {
  const page = await openGpuHarness();
  const result = await page.evaluate(async (name) => {
    const reference = await start(SPRAY, { backend: 'cpu' });
    const original = renderer.gl[name];
    renderer.gl[name] = () => null;
    const view = await start(SPRAY);
    renderer.gl[name] = original;
    const lit = [play(view, 20), play(reference, 20)];
    return { place: placeOf(view), drew: lit[0] > 1000, differences: shoot(view).differences(shoot(reference)) };
  }, method);
  expect(result).toEqual({ place: expect.stringContaining(words), drew: true, differences: 0 });
});

test('it needs no extension, and takes no default from the host', async () => {
  const page = await openGpuHarness();
  const result = await page.evaluate(async () => {
    const layer = { ...SPRAY, turbulence: { strength: 30 }, look: { texture: 'soft', size: 6 } };
    const reference = await start(layer, { backend: 'cpu' });
    play(reference, 20);
    const expected = shoot(reference);
    Object.assign(PIXI.TextureSource.defaultOptions, { autoGenerateMipmaps: true, resolution: 2 });
    Object.assign(PIXI.TextureStyle.defaultOptions, { scaleMode: 'nearest', addressMode: 'repeat' });
    // As on most iPhones, where float textures cannot be filtered.
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return /float/.test(name) ? null : getExtension.call(this, name);
    };
    window.renderer = new PIXI.WebGLRenderer();
    await renderer.init({ width: 200, height: 200, resolution: 1, preserveDrawingBuffer: true });
    const views = ['cpu', 'gpu'].map((backend) => show(layer, {}, { backend }));
    await Promise.all(views.map((view) => view.ready));
    for (const view of views) shoot(view, 0, renderer);
    let mipmaps = 0;
    renderer.gl.generateMipmap = () => mipmaps++;
    const differences = views.map((view) => {
      for (let tick = 0; tick < 20; tick++) view.update(1 / 60);
      return shoot(view, 0, renderer).differences(expected, 24);
    });
    return { lit: expected.lit().count > 1000, differences, mipmaps, place: placeOf(views[1]) };
  });
  expect(result).toEqual({ lit: true, differences: [0, 0], mipmaps: 0, place: 'gpu' });
});

test('no shader blends by a boolean, which Metal has done as arithmetic', async () => {
  const page = await openGpuHarness();
  const sources = await page.evaluate(async () => {
    const seen = [];
    const { shaderSource } = renderer.gl;
    renderer.gl.shaderSource = (shader, text) => seen.push(text) && shaderSource.call(renderer.gl, shader, text);
    for (const obstacles of [[], [{ type: 'box' }]])
      await start({ ...SPRAY, edges: { bottom: 'bounce', left: 'wrap' }, obstacles });
    return seen.join();
  });
  expect(sources).toContain('bounceOffWalls');
  expect(sources).toContain('seekBlock');
  expect(sources).not.toMatch(/\bmix\(/);
});

test('a shader that fails after a live edit hands the particles to the CPU', async () => {
  const page = await openGpuHarness();
  const result = await page.evaluate(async () => {
    const edited = { version: 1, size: 200, layers: [{ ...SPRAY, turbulence: { strength: 30 } }] };
    const views = [await start(SPRAY), await start(SPRAY, { backend: 'cpu' })];
    const before = placeOf(views[0]);
    const { shaderSource } = renderer.gl;
    renderer.gl.shaderSource = (shader, text) =>
      shaderSource.call(renderer.gl, shader, text.includes('rideEddies') ? 'no shader' : text);
    for (const view of views) {
      play(view, 10);
      view.simulation.setEffect(edited);
      play(view, 25);
    }
    return { places: [before, placeOf(views[0])], differences: shoot(views[0]).differences(shoot(views[1]), 24) < 20 };
  });
  expect(result).toEqual({ places: ['gpu', expect.stringContaining('did not compile')], differences: true });
});

test('a count is exact on every tick, and waits for the GPU only where particles die unseen', async () => {
  const page = await openGpuHarness();
  const results = await page.evaluate(async () => {
    let waits = 0;
    const { readPixels } = renderer.gl;
    renderer.gl.readPixels = (...args) => ++waits && readPixels.apply(renderer.gl, args);
    const outcomes = [];
    for (const edges of [{}, { mode: 'kill', margin: -70 }]) {
      const views = [await start({ ...SPRAY, edges }), await start({ ...SPRAY, edges }, { backend: 'cpu' })];
      waits = 0;
      let error = 0;
      for (let tick = 0; tick < 150; tick++) {
        for (const view of views) view.update(1 / 60);
        // Nobody asks for a while, and then again.
        if (tick > 20 && tick < 110) continue;
        const [gpu, cpu] = views.map(({ simulation }) => simulation.layers[0].count);
        error = Math.max(error, Math.abs(gpu - cpu));
      }
      outcomes.push({
        error,
        waits: waits > 0,
        place: placeOf(views[0]),
        slots: views[0].simulation.frames[0].store.slots,
      });
    }
    return outcomes;
  });
  expect(results).toEqual([false, true].map((waits) => ({ error: 0, waits, place: 'gpu', slots: 4 })));
});

test('ages go on rightly when the clock is set back', async () => {
  const page = await openGpuHarness();
  const { place, ages } = await page.evaluate(async () => {
    const view = await start({ emit: { burst: 1 } });
    view.simulation.seek(4100 / 60);
    return { place: placeOf(view), ages: Array.from(view.simulation.layers[0].age.subarray(0, 1)) };
  });
  expect([place, ages]).toEqual(['gpu', [4100]]);
});

test('after a lost context it starts again, twice, and returns to the GPU', async () => {
  const page = await openGpuHarness();
  const rounds = await page.evaluate(async () => {
    const view = await start({ ...SPRAY, emit: { position: [100, 100], burst: 2000 }, life: 'forever' });
    const extension = renderer.gl.getExtension('WEBGL_lose_context');
    const event = (name) =>
      new Promise((resolve) => renderer.canvas.addEventListener(name, () => setTimeout(resolve), { once: true }));
    const seen = [];
    for (let round = 0; round < 2; round++) {
      extension.loseContext();
      play(view, 2);
      await event('webglcontextlost');
      const whileLost = placeOf(view);
      extension.restoreContext();
      await event('webglcontextrestored');
      play(view, 25);
      seen.push([whileLost, play(view, 5) > 1000, placeOf(view), view.simulation.layers[0].count]);
    }
    return seen;
  });
  expect(rounds).toEqual(Array(2).fill(['The WebGL context is lost.', true, 'gpu', 2000]));
  errors.splice(0, errors.length, ...errors.filter((text) => !/context lost/i.test(text)));
});

test('changes that need the CPU keep the particles, and the layer goes back afterwards', async () => {
  const page = await openGpuHarness();
  const results = await page.evaluate(async () => {
    const layer = { ...SPRAY, edges: { mode: 'wrap' } };
    const changes = [
      (simulation) => simulation.setEffect({ version: 1, layers: [{ ...layer, life: 2 }] }),
      (simulation) => simulation.resize(150, 100),
      (simulation) => simulation.burst(20, 20, { count: 50_000 }),
    ];
    const outcomes = [];
    for (const change of changes) {
      const views = [await start(layer), await start(layer, { backend: 'cpu' })];
      for (const view of views) {
        play(view, 10);
        change(view.simulation);
        play(view, 21);
        play(view, 3);
      }
      const [gpu, cpu] = views.map(({ simulation }) => simulation.layers[0]);
      outcomes.push([
        placeOf(views[0]),
        Math.abs(gpu.count - cpu.count) < 3,
        Math.abs(gpu.x[gpu.count - 99] - cpu.x[cpu.count - 99]) < 0.01,
      ]);
    }
    return outcomes;
  });
  expect(results).toEqual(Array(3).fill(['gpu', true, true]));
});

test('a count is kept up, and an effect finishes, by age or at an edge', async () => {
  const page = await openGpuHarness();
  const result = await page.evaluate(async () => {
    const kept = await start({
      ...SPRAY,
      emit: { position: [100, 100], count: 5000 },
      life: 0.5,
      edges: { mode: 'kill' },
    });
    play(kept, 100);
    const { count, age } = kept.simulation.layers[0];
    const finished = [];
    for (const end of [{ life: 1 }, { life: 'forever', edges: { mode: 'kill' } }]) {
      const view = await start({ emit: { position: [100, 100], burst: 100 }, speed: 200, ...end });
      for (const ticks of [20, 45]) finished.push(play(view, ticks) === 0, view.simulation.finished);
    }
    return {
      place: placeOf(kept),
      count,
      meanAge: age.subarray(0, count).reduce((sum, value) => sum + value) / count,
      finished,
    };
  });
  expect(result).toEqual({
    place: 'gpu',
    count: 5000,
    meanAge: expect.closeTo(14.5, 0),
    finished: [false, false, true, true, false, false, true, true],
  });
});

test("ticks in the middle of a frame leave the host's drawing alone, and destroy frees every texture", async () => {
  const page = await openGpuHarness();
  const result = await page.evaluate(async () => {
    let open = 0;
    for (const [name, change] of Object.entries({
      createTexture: 1,
      deleteTexture: -1,
      createFramebuffer: 1,
      deleteFramebuffer: -1,
    })) {
      const original = renderer.gl[name];
      renderer.gl[name] = (...args) => {
        open += change;
        return original.apply(renderer.gl, args);
      };
    }
    const sprite = (x) => new PIXI.Sprite({ texture: PIXI.Texture.WHITE, x, width: 20, height: 20, alpha: 0.5 });
    const stage = new PIXI.Container({ children: [sprite(0)] });
    shoot(stage);
    const before = open;
    const view = await start(SPRAY);
    stage.addChild(view, new PIXI.RenderContainer(() => view.update(1 / 60)), sprite(180));
    stage.onRender = () => view.update(1 / 60);
    shoot(stage);
    const shot = shoot(stage);
    const place = placeOf(view);
    view.destroy();
    return { place, corners: [shot.at(5, 5)[0], shot.at(190, 5)[0], shot.at(100, 100)[0]], leaked: open - before };
  });
  expect(result).toEqual({
    place: 'gpu',
    corners: [expect.closeTo(127, -0.5), expect.closeTo(127, -0.5), 255],
    leaked: 0,
  });
});
