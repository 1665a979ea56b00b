import { expect, test } from 'vitest';
import { useBrowser } from './support/browser.ts';

const { openHarness } = useBrowser();

test('hundreds of plays take one draw call a layer, each aimed, scaled and tinted as a Sprite is', async () => {
  const page = await openHarness();
  const result = await page.evaluate(async () => {
    const layer = { emit: { position: [10, 0], burst: 1 }, look: { size: [12, 4], color: '#ffff80' } };
    const plays = [
      { x: 50, y: 50, angle: 90, scale: 2, tint: 'red' },
      { x: 150, y: 60, angle: 30, tint: 0x00ff80 },
      { x: 100, y: 150, angle: 200, scale: 3 },
    ];
    const sprites = plays.map(({ scale = 1, ...rest }) => {
      const children = [
        new PIXI.Sprite({ texture: PIXI.Texture.WHITE, x: 10, anchor: 0.5, width: 12, height: 4, tint: '#ffff80' }),
      ];
      return new PIXI.Container({ ...rest, scale, children });
    });
    const expected = shoot(new PIXI.Container({ children: sprites }));
    const fallback = new PIXI.WebGLRenderer();
    await fallback.init({ width: 200, height: 200, preferWebGLVersion: 1, preserveDrawingBuffer: true });
    const view = show([layer, layer], {}, { autoPlay: false });
    for (let round = 0; round < 100; round++) for (const options of plays) view.play(options);
    let calls = 0;
    const { drawElementsInstanced } = renderer.gl;
    renderer.gl.drawElementsInstanced = (...args) => ++calls && drawElementsInstanced.apply(renderer.gl, args);
    const wrong = [shoot(view).differences(expected, 4)];
    // The stock drawer's code arrives after its first frame.
    while (shoot(view, 0, fallback).lit().count === 0) await new Promise(requestAnimationFrame);
    wrong.push(shoot(view, 0, fallback).differences(expected, 4));
    return { calls, lit: expected.lit().count > 600, isAlike: wrong.map((count) => count <= 4) };
  });
  expect(result).toEqual({ calls: 2, lit: true, isAlike: [true, true] });
});

test('a play follows an object through its ancestors: its own space to the pixel, and the world behind it', async () => {
  const page = await openHarness();
  const result = await page.evaluate(() => {
    const view = show(
      [
        { emit: { position: [-20, 0], count: 1, space: 'emitter' }, look: { size: 4 } },
        { emit: { rate: 60 }, life: 0.2, visible: false },
      ],
      {},
      { autoPlay: false },
    );
    view.position.set(-30, 10);
    const ship = new PIXI.Container();
    const map = new PIXI.Container({ children: [ship], x: 100, y: 20, angle: 90 });
    const stage = new PIXI.Container({ children: [map, view] });
    const handle = view.play({ follow: ship, x: -5, y: 3 });
    let error = 0;
    for (let frame = 1; frame <= 60; frame++) {
      view.update(1 / 144);
      // The game moves its ship after the effect's update.
      ship.position.set(30 + frame * 2, frame / 2);
      ship.angle = frame * 3;
      const drawn = shoot(stage).lit();
      const expected = ship.toGlobal({ x: -25, y: 3 });
      if (frame > 3) error = Math.max(error, Math.hypot(drawn.x - expected.x, drawn.y - expected.y));
    }
    const { y, count } = view.simulation.layers[1];
    const trail = y[count - 1] - y[0];
    ship.destroy();
    view.update(0.25);
    return { isOnIt: error < 0.6, trails: trail > 40, afterwards: [view.simulation.layers[1].count, handle.finished] };
  });
  // The endless particle lives on.
  expect(result).toEqual({ isOnIt: true, trails: true, afterwards: [0, false] });
});

test('it pauses, scales time, runs on a given ticker, and tells each time that it has finished', async () => {
  const page = await openHarness();
  const result = await page.evaluate(async () => {
    const ticker = new PIXI.Ticker();
    const view = show({ emit: { burst: 1 }, life: 0.2 }, {}, { autoUpdate: true, autoPlay: false, ticker });
    await view.ready;
    let finishes = 0;
    view.on('finish', () => finishes++);
    let now = 0;
    ticker.lastTime = 0;
    const frames = (count) => {
      for (let frame = 0; frame < count; frame++) ticker.update((now += 50));
      return [view.simulation.time, finishes];
    };
    const seen = [frames(2)];
    view.play();
    view.paused = true;
    seen.push(frames(9));
    Object.assign(view, { paused: false, timeScale: 2 });
    seen.push(frames(1), frames(4));
    view.play();
    seen.push(frames(4));
    ticker.destroy();
    view.destroy();
    return seen;
  });
  expect(result).toEqual([
    [0.1, 0],
    [0.1, 0],
    [0.2, 0],
    [0.6, 1],
    [1, 2],
  ]);
});

test('autoDestroy waits for a first play, and through a pause of the emission', async () => {
  const page = await openHarness();
  const states = await page.evaluate(async () => {
    const view = show({ emit: { rate: 60, duration: 0.1 }, life: 0.1 }, {}, { autoPlay: false, autoDestroy: true });
    await view.ready;
    const later = () => [view.update(0.25), view.destroyed][1];
    const seen = [later()];
    const handle = view.play();
    handle.emitting = false;
    seen.push(later(), later());
    handle.emitting = true;
    seen.push(later());
    await handle.done;
    return [...seen, view.play().finished];
  });
  expect(states).toEqual([false, false, false, true, true]);
});

test('a layer on the GPU follows its first emitter there, and comes back with its particles for a play', async () => {
  const page = await openHarness();
  const seen = await page.evaluate(async () => {
    const view = show(
      { emit: { position: [100, 100], burst: 50, rate: 600 }, life: 5, speed: 20 },
      {},
      { backend: 'gpu' },
    );
    await view.ready;
    const look = () => {
      view.update(0.1);
      const lit = shoot(view).lit().count > 0;
      return [view.backends[0].backend === 'gpu' || view.backends[0].reason, view.simulation.layers[0].count, lit];
    };
    const steps = [look()];
    view.simulation.emitter.intensity = 0.5;
    steps.push(look());
    view.simulation.emitter.stop();
    steps.push(look());
    view.play({ tint: 'red' });
    return [...steps, look()];
  });
  expect(seen).toEqual([
    [true, 110, true],
    [true, 140, true],
    [true, 140, true],
    [expect.stringContaining('Plays'), 250, true],
  ]);
});

test('particles die on a followed target, through its ancestors, and where it was last once it is gone', async () => {
  const page = await openHarness();
  const result = await page.evaluate(() => {
    const layer = { emit: { burst: 20 }, life: [0.3, 1], speed: [100, 900], target: { from: 0.3 } };
    const view = show(layer, {}, { autoPlay: false });
    view.position.set(-30, 10);
    view.scale.set(2);
    const icon = new PIXI.Container();
    const panel = new PIXI.Container({ children: [icon], x: 100, y: 20, angle: 90 });
    const stage = new PIXI.Container({ children: [panel, view] });
    let goal;
    const misses = [];
    view.simulation.onDeath = ({ x, y }) => misses.push(Math.hypot(x - goal.x, y - goal.y));
    const handle = view.play({ x: 50, y: 90, target: icon });
    for (let frame = 1; frame <= 61; frame++) {
      if (frame === 45) icon.destroy();
      if (frame < 45) goal = view.toLocal(icon.position.set(frame * 2, frame), panel);
      view.update(1 / 60);
    }
    stage.destroy();
    return { deaths: misses.length, arrived: Math.max(...misses) < 0.01, isKept: handle.target === icon };
  });
  expect(result).toEqual({ deaths: 20, arrived: true, isKept: true });
});

test('an image forms in its own colours, and an input changes the picture, on the CPU and on the GPU', async () => {
  const page = await openHarness();
  const results = await page.evaluate(async () => {
    const target = {
      position: [100, 100],
      shape: { type: 'image', image: 'logo', size: 100, colors: true, even: true },
      time: 0.2,
    };
    const bindings = [{ input: 'hue', path: 'look.color' }];
    const rest = { images: { logo: swatches([['#ff8000', '#0080ff']]) }, inputs: { hue: { type: 'color' } } };
    const found = [];
    for (const backend of ['cpu', 'gpu']) {
      const view = show({ emit: { burst: 2000 }, speed: 300, target, look: { size: 5 }, bindings }, rest, { backend });
      await view.ready;
      shoot(view);
      for (let frame = 0; frame < 20; frame++) view.update(1 / 60);
      const formed = shoot(view);
      view.setInput('hue', 'lime');
      view.update(1 / 60);
      const { width, height } = formed.lit();
      const size = [width, height].map((side) => Math.floor(side / 10) * 10);
      found.push([view.backends[0].backend, size, formed.at(75, 100), formed.at(125, 100), shoot(view).at(75, 100)]);
    }
    return found;
  });
  expect(results).toEqual(
    ['cpu', 'gpu'].map((backend) => [backend, [100, 50], [255, 128, 0], [0, 128, 255], [0, 128, 0]]),
  );
});
