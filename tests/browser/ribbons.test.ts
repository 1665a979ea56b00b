import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { useBrowser } from './support/browser.ts';
import { button, countColor, linkTo, STILL, settledPixels } from './support/studio.ts';

const { openHarness, openSite } = useBrowser();

/** Runs in the page. Half-transparent ribbons on one kind of renderer, against the same with WebGL2. */
async function compareRenderers(kind) {
  const target = kind === 'canvas' ? new PIXI.CanvasRenderer() : new PIXI.WebGLRenderer();
  await target.init({ width: 200, height: 200, preferWebGLVersion: 1 });
  const shaped = {
    width: [
      [0, 1],
      [1, 0.3],
    ],
    color: [
      [0, 'red'],
      [1, 'cyan'],
    ],
    caps: 'round',
  };
  const flight = { life: [0.6, 1], angle: [230, 310], speed: [150, 250], gravity: [0, 250], edges: { mode: 'wrap' } };
  const layers = {
    tails: {
      emit: { position: [100, 170], rate: 9 },
      ...flight,
      look: { size: 12, alpha: 0.7, ribbon: { mode: 'particle', points: 7, ...shaped } },
    },
    tiles: {
      emit: { position: [20, 20], burst: 1 },
      angle: 40,
      speed: 130,
      life: 9,
      look: { texture: 'soft', size: 32, ribbon: { mode: 'particle', length: 1, tile: 32 } },
    },
    strip: {
      emit: { position: [20, 170], rate: 20 },
      ...flight,
      life: 1,
      angle: 300,
      speed: 250,
      look: { texture: 'soft', size: 30, blend: 'add', ribbon: shaped },
    },
  };
  const results = {};
  for (const [name, layer] of Object.entries(layers)) {
    const view = show(layer);
    await view.ready;
    view.simulation.seek(1.4);
    view.simulation.advance(0.025);
    const stage = new PIXI.Container({
      children: [new PIXI.Container({ children: [view], x: 7, alpha: 0.9, tint: 0xffe0ff })],
    });
    const expected = shoot(stage);
    const { minX, minY, maxX, maxY } = stage.getBounds();
    const lit = expected.lit(8);
    const isInBounds =
      lit.left >= Math.floor(minX) &&
      lit.top >= Math.floor(minY) &&
      lit.right <= Math.ceil(maxX) &&
      lit.bottom <= Math.ceil(maxY);
    results[name] = {
      drawn: lit.count,
      isInBounds,
      wrong: shoot(stage, 0, target).differences(expected, 48) / lit.count,
    };
    view.destroy();
  }
  return results;
}

test.each(['WebGL1', 'canvas'])('%s shows the same ribbons as WebGL2, within their bounds', async (kind) => {
  const results = await (await openHarness()).evaluate(compareRenderers, kind);
  for (const [name, { drawn, isInBounds, wrong }] of Object.entries(results)) {
    expect.soft(drawn, name).toBeGreaterThan(1000);
    expect.soft(isInBounds, name).toBe(true);
    expect.soft(wrong, name).toBeLessThan(0.03);
  }
});

test('a bouncing tail has no gap and no double blend, and is one draw call however its ticks ran', async () => {
  const { corners, calls, afterSeek, afterLoss } = await (await openHarness()).evaluate(async () => {
    const ball = (angle, speed) => ({
      emit: { position: [30, 50], burst: 1 },
      life: 'forever',
      angle,
      speed,
      body: { radius: 40 },
      edges: { bottom: 'bounce', restitution: 1 },
      look: { size: 24, alpha: 0.5, ribbon: { mode: 'particle', length: 1, points: 60 } },
    });
    const corners = [];
    for (const [angle, speed] of [
      [45, 120],
      [45, 900],
      [60, 200],
      [70, 400],
    ]) {
      const view = show(ball(angle, speed));
      await view.ready;
      const [way, drop] = [Math.cos, Math.sin].map((f) => f((angle * Math.PI) / 180));
      view.simulation.seek(110 / drop / speed + 70 / speed);
      const shot = shoot(new PIXI.Container({ children: [view] }));
      const corner = 30 + (110 * way) / drop;
      let darkest = 255;
      for (let along = -42; along <= 42; along++)
        for (const aside of [-7, 0, 7])
          darkest = Math.min(
            darkest,
            shot.at(Math.floor(corner + along * way + aside), Math.floor(157 - Math.abs(along) * drop))[0],
          );
      corners.push({ darkest, doubled: shot.lit(140).count });
      view.destroy();
    }

    const sparks = { emit: { position: [100, 100], rate: 60 }, speed: [20, 90], look: ball().look };
    const [drawn, sought] = [show(sparks), show(sparks)].map((view) => new PIXI.Container({ children: [view] }));
    await Promise.all([drawn.children[0].ready, sought.children[0].ready]);
    for (const ticks of [1, 1, 7, 70, 1, 2, 1]) {
      for (let tick = 0; tick < ticks; tick++) drawn.children[0].simulation.step();
      shoot(drawn);
    }
    sought.children[0].simulation.seek(83 / 60);
    const { gl } = renderer;
    let calls = 0;
    for (const name of ['drawArrays', 'drawElements', 'drawElementsInstanced']) {
      const draw = gl[name].bind(gl);
      gl[name] = (...given) => draw(...given, calls++);
    }
    const expected = shoot(sought);
    const callsInFrame = calls;
    const afterSeek = [expected.lit().count > 3000, shoot(drawn).differences(expected)];

    const next = (event) => new Promise((resolve) => gl.canvas.addEventListener(event, resolve, { once: true }));
    const loser = gl.getExtension('WEBGL_lose_context');
    loser.loseContext();
    await next('webglcontextlost');
    setTimeout(() => loser.restoreContext());
    await next('webglcontextrestored');
    return { corners, calls: callsInFrame, afterSeek, afterLoss: shoot(drawn).differences(expected) };
  });
  for (const { darkest, doubled } of corners) {
    expect.soft(darkest).toBeGreaterThan(120);
    expect.soft(doubled).toBe(0);
  }
  expect([calls, afterSeek, afterLoss]).toEqual([1, [true, 0], 0]);
});

test('an export has a tail that is led to a target, and a strip along a keyed path in the colour of an input', async () => {
  const tail = {
    emit: { position: [0, 50], burst: 1 },
    life: 2,
    target: { position: [400, 50], easing: 'linear' },
    look: { size: 10, color: 'red', ribbon: { mode: 'particle', length: 0.5 } },
  };
  const strip = {
    emit: { position: [0, 150], rate: 60 },
    life: 2,
    keyframes: { position: [0, 300].map((x, time) => ({ time, value: [x, 0] })) },
    look: { size: 10, ribbon: { mode: 'layer' } },
    bindings: [{ input: 'hue', path: 'look.color' }],
  };
  const effect = {
    version: 1,
    size: [400, 200],
    inputs: { hue: { type: 'color', value: 'lime' } },
    layers: [tail, strip],
  };
  const page = await openSite(linkTo(effect, 'time=1&'), STILL);
  await settledPixels(page);
  await button(page, 'Export').click();
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('dialog footer .primary').click()]);
  const png = PNG.sync.read(readFileSync(await download.path()));
  const lengthOf = (color) => countColor(png, color) / (png.width / 400) ** 2 / 10;
  expect(lengthOf([255, 0, 0])).toBeCloseTo(100, -1);
  expect(Math.abs(lengthOf([0, 255, 0]) - 300)).toBeLessThan(10);
});
