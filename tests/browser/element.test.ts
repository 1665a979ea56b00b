// `<flurry-effect>` from the self-contained script, or from the packed package through a bundler. It runs once for each.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { beforeAll, expect, inject, test } from 'vitest';
import { useBrowser } from './support/browser.ts';
import { addProbes, siteFile, spritesheet, useBundler, useHost } from './support/embed.ts';

const { newContext, errors } = useBrowser();
const host = useHost();
const otherSite = useHost();
const bundle = inject('element') === 'package' ? useBundler() : undefined;
const SCRIPT = bundle
  ? '<script type="module" src="lib/tag.js"></script>'
  : '<script src="lib/flurry-element.js"></script>';

beforeAll(async () => {
  if (bundle) host.folders = { '/lib/': await bundle({ 'tag.js': "import 'pixi-flurry/element';" }) };
  else for (const name of ['flurry-element.js', 'flurry-formats.js']) host.files[`/lib/${name}`] = await siteFile(name);
});

const effectOf = (layer, rest) => ({ version: 1, size: [300, 200], layers: [layer], ...rest });
const square = (color, rest) =>
  effectOf({ emit: { position: [150, 100], count: 1 }, look: { size: 40, color, ...rest } });
const SHOT = effectOf({ emit: { position: [150, 100], burst: 20 }, life: 0.3, speed: 100 });
const STREAM = effectOf({ emit: { position: [150, 100], rate: 100 }, life: 2, speed: 40, look: { color: 'red' } });
const EMITTER = {
  lifetime: { min: 1, max: 1 },
  frequency: 0.01,
  pos: { x: 0, y: 0 },
  speed: { start: 50, end: 50 },
  maxParticles: 100,
};
const tag = (effect, attributes = '') =>
  `<flurry-effect id="fx" ${attributes}>${JSON.stringify(effect).replaceAll('<', '&lt;')}</flurry-effect>`;

/** Counts what a page holds on to. */
function addCounters() {
  const held = { frames: new Set(), observers: new Set(), listeners: new Set(), objects: new Set(), contexts: [] };
  const wrap = (owner, name, before) => {
    const original = owner[name];
    owner[name] = function (...args) {
      return before.call(this, () => original.apply(this, args), args);
    };
  };
  wrap(window, 'requestAnimationFrame', (call, args) => {
    const [callback] = args;
    args[0] = (time) => held.frames.delete(id) && callback(time);
    const id = call();
    return held.frames.add(id) && id;
  });
  wrap(window, 'cancelAnimationFrame', (call, [id]) => held.frames.delete(id) && call());
  for (const { prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
    wrap(prototype, 'observe', function (call) {
      return held.observers.add(this) && call();
    });
    wrap(prototype, 'disconnect', function (call) {
      return held.observers.delete(this) && call();
    });
  }
  wrap(EventTarget.prototype, 'addEventListener', function (call, [type, listener, options]) {
    const isLasting = !this || this === window || this === document || this instanceof MediaQueryList;
    if (isLasting) held.listeners.add({ type, listener, signal: options?.signal });
    return call();
  });
  wrap(EventTarget.prototype, 'removeEventListener', (call, [type, listener]) => {
    for (const entry of held.listeners)
      if (entry.type === type && entry.listener === listener) held.listeners.delete(entry);
    return call();
  });
  for (const kind of ['Texture', 'Buffer', 'Framebuffer', 'VertexArray', 'Program']) {
    wrap(WebGL2RenderingContext.prototype, `create${kind}`, (call) => [...held.objects.add(call())].at(-1));
    wrap(WebGL2RenderingContext.prototype, `delete${kind}`, (call, [object]) => [held.objects.delete(object), call()]);
  }
  wrap(HTMLCanvasElement.prototype, 'getContext', (call, [type]) => {
    const context = call();
    if (type === 'webgl2' && !held.contexts.includes(context)) held.contexts.push(context);
    return context;
  });
  window.contexts = () => held.contexts.filter((context) => !context.isContextLost());
  window.holdings = () => ({
    frames: held.frames.size,
    observers: held.observers.size,
    listeners: [...held.listeners].filter(({ signal }) => !signal?.aborted).length,
    objects: contexts().length > 0 ? held.objects.size : 0,
    contexts: contexts().length,
  });
  window.mount = async (properties) => {
    const element = Object.assign(document.createElement('flurry-effect'), { width: 150, height: 100, ...properties });
    await next(document.body.appendChild(element), 'load');
    return element;
  };
}

async function open(body, options = {}, headers = {}) {
  const html = `<!doctype html>${SCRIPT}<body>${body}`;
  host.files['/index.html'] = (response) =>
    response.writeHead(200, { 'Content-Type': 'text/html', ...headers }).end(html);
  const page = await (await newContext({ viewport: { width: 500, height: 400 }, ...options })).newPage();
  await page.addInitScript(addProbes);
  await page.addInitScript(addCounters);
  await page.goto(host.origin);
  return page;
}

const until = (page, condition, argument) => page.waitForFunction(condition, argument, { polling: 20 });
const drawn = (page) => until(page, () => ink(fx).count > 0);

test('it is sized by attributes or CSS, fits the effect as asked, and lets clicks through', async () => {
  const page = await open(`<button style="position: absolute; top: 20px">Under</button>${tag(square('red'))}`);
  await drawn(page);
  await page.getByRole('button').click({ timeout: 20_000 });
  const result = await page.evaluate(async () => {
    const after = async (properties, read) => {
      Object.assign(fx, properties);
      await waitFrames();
      return read();
    };
    const size = () => [fx.clientWidth, fx.clientHeight];
    const found = {
      natural: size(),
      wide: await after({ width: 450 }, size),
      sized: await after({ width: 150, height: 200 }, size),
    };
    for (const fit of ['auto', 'cover', 'fill', 'none', 'resize']) found[fit] = await after({ fit }, () => ink(fx).box);
    const inline = 'display: inline-block';
    found.inline = await after({ width: null, height: 60, style: inline }, size);
    found.inlineByCss = await after({ height: null, style: `${inline}; height: 80px` }, size);
    found.inlineBare = await after({ style: inline }, size);
    document.body.style.width = '150px';
    found.inlineNarrow = await after({}, size);
    found.overlay = await after({ width: null, height: null, style: 'position: fixed; inset: 0' }, size);
    return found;
  });
  expect(result).toEqual({
    natural: [484, 200],
    wide: [450, 300],
    sized: [150, 200],
    auto: [65, 90, 85, 110],
    cover: [55, 80, 95, 120],
    fill: [65, 80, 85, 120],
    none: [55, 80, 95, 120],
    resize: [130, 80, 150, 120],
    inline: [90, 60],
    inlineByCss: [120, 80],
    inlineBare: [300, 200],
    inlineNarrow: [150, 100],
    overlay: [500, 400],
  });
});

test.each([2, 3])('at a pixel ratio of %i it keeps its CSS size, and is sharp', async (ratio) => {
  const page = await open(tag(square('red'), 'width="300" height="200"'), { deviceScaleFactor: ratio });
  await drawn(page);
  expect(await page.evaluate(() => [fx.clientWidth, ink(fx).box, ink(fx).soft])).toEqual([
    300,
    [130, 80, 170, 120].map((side) => side * ratio),
    0,
  ]);
});

test('snow spreads over a new width without starting again, and 24 elements draw with one context', async () => {
  const page = await open('<style>body { display: flex; flex-wrap: wrap }</style>');
  const result = await page.evaluate(async (effect) => {
    const snow = await mount({ preset: 'blizzard', width: 120, height: 60 });
    const { simulation } = snow;
    while (simulation.time < 0.1) await waitFrames(1);
    Object.assign(snow, { width: 480, paused: true });
    await waitFrames();
    const { box } = ink(snow);
    const spread = [box[0] < 40, box[2] > 440, snow.simulation === simulation, simulation.time >= 0.1];
    snow.remove();
    const elements = await Promise.all(Array.from({ length: 24 }, () => mount({ effect, width: 75, height: 50 })));
    await waitFrames();
    return { spread, counts: elements.map((element) => ink(element).count), contexts: contexts().length };
  }, square('red'));
  expect(result).toEqual({ spread: [true, true, true, true], counts: Array(24).fill(100), contexts: 1 });
});

test('a lone or large element is not copied, and small ones are copied from a buffer of their own size', async () => {
  const page = await open('');
  const result = await page.evaluate(async (effect) => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    let copied = [];
    CanvasRenderingContext2D.prototype.drawImage = function (image, ...rest) {
      copied.push(`${image.width} × ${image.height}`);
      return drawImage.call(this, image, ...rest);
    };
    const copies = async () => {
      copied = [];
      await waitFrames();
      return [...new Set(copied)];
    };
    const small = () => mount({ effect, width: 96, height: 96 });
    const first = await small();
    const lone = await copies();
    const large = await mount({ effect, width: 900, height: 100 });
    const withLarge = await copies();
    first.paused = true;
    const others = await Promise.all([small(), small()]);
    const withSmall = await copies();
    others[0].width = 700;
    await waitFrames();
    const inks = [first, large, ...others].map((element) => ink(element).count > 100);
    for (const element of [first, large]) element.remove();
    await waitFrames();
    return { lone, withLarge, withSmall, inks, apart: await copies() };
  }, square('red'));
  expect(result).toEqual({
    lone: [],
    withLarge: [],
    withSmall: ['128 × 128'],
    inks: [true, true, true, true],
    apart: [],
  });
});

test.each(['webgl2', 'webgl', '2d'])(
  'with %s, layers blend with its background, and multiply over none is not black',
  async (best) => {
    const page = await open('');
    const layer = (color, blend, x) => ({ emit: { position: [x, 100], count: 1 }, look: { size: 100, color, blend } });
    const effect = effectOf(undefined, {
      layers: [layer('#ff8844', 'multiply', 60), layer('#888888', 'multiply', 110), layer('#440000', 'add', 240)],
    });
    const found = await page.evaluate(
      async ([effect, best]) => {
        const { getContext } = HTMLCanvasElement.prototype;
        const allowed = ['webgl2', 'webgl', '2d'].slice(['webgl2', 'webgl', '2d'].indexOf(best));
        HTMLCanvasElement.prototype.getContext = function (type, options) {
          return allowed.includes(type) ? getContext.call(this, type, options) : null;
        };
        const element = await mount({ effect, paused: true, width: 300, height: 200 });
        const colors = async (background) => {
          element.background = background;
          await waitFrames();
          const painter = new OffscreenCanvas(300, 200).getContext('2d', { willReadFrequently: true });
          painter.drawImage(element.shadowRoot.querySelector('canvas'), 0, 0);
          return [30, 85, 240, 175].flatMap((x) => [...painter.getImageData(x, 100, 1, 1).data]);
        };
        return { grey: await colors('rgb(128 128 128)'), none: await colors('') };
      },
      [effect, best],
    );
    const near = (...colors) => colors.flat().map((part) => expect.closeTo(part, -0.6));
    expect(found.grey).toEqual(near([128, 68, 34, 255], [68, 36, 18, 255], [196, 128, 128, 255], [128, 128, 128, 255]));
    // WebGL1 draws such layers as normal ones.
    const overlap = best === 'webgl' ? [136, 136, 136, 255] : [136, 73, 36, 255];
    expect(found.none).toEqual(near([255, 136, 68, 255], overlap, [68, 0, 0, 255], [0, 0, 0, 0]));
  },
);

test('a large layer moves to the GPU, shows the same picture there, and keeps it on another context', async () => {
  const page = await open('');
  const effect = effectOf({ emit: { position: [150, 100], count: 200_000 }, speed: [0, 300], look: { size: 1 } });
  const { cpu, gpu, moved } = await page.evaluate(async (large) => {
    const pictureOf = async (element) => {
      element.simulation.seek(0.1);
      // A change of attribute redraws a paused element.
      element.toggleAttribute('loop');
      await waitFrames();
      return { box: ink(element).box, isOnGpu: Boolean(element.simulation.frames[0].remote) };
    };
    const properties = { effect: large, paused: true, fit: 'none', width: 300, height: 200 };
    const onCpu = await pictureOf(await mount(properties));
    // Layers stay on the CPU where graphics run in software.
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.RENDERER ? 'A graphics card' : getParameter.call(this, name);
    };
    const element = await mount(properties);
    while (!element.simulation.frames[0].remote) {
      element.toggleAttribute('loop');
      await waitFrames(1);
    }
    const onGpu = await pictureOf(element);
    element.width = 700;
    await waitFrames();
    return { cpu: onCpu, gpu: onGpu, moved: ink(element).box };
  }, effect);
  expect([cpu.isOnGpu, gpu.isOnGpu, cpu.box[2] - cpu.box[0] > 50]).toEqual([false, true, true]);
  expect(gpu.box).toEqual(cpu.box);
  expect(moved).toEqual(cpu.box.map((side, at) => side + (at % 2 ? 0 : 200)));
});

test('it plays, pauses, finishes, bursts, restarts and loops', async () => {
  const page = await open(tag(SHOT, 'paused width="600" height="400" seed="7"'));
  await drawn(page);
  const result = await page.evaluate(async () => {
    await waitFrames();
    const found = { held: fx.simulation.time };
    const launch = fx.simulation.layers[0].vx[0];
    fx.play();
    await next(fx, 'finish');
    found.ended = [ink(fx).count, holdings().frames];
    fx.pause();
    fx.burst(100, 60, { count: 3 });
    await waitFrames();
    found.burst = [fx.simulation.layers[0].count, ink(fx).box];
    fx.play();
    await next(fx, 'finish');
    fx.restart();
    found.restarted = [fx.simulation.time, fx.simulation.layers[0].vx[0] === launch];
    fx.loop = true;
    while (fx.simulation.time === 0) await waitFrames(1);
    while (fx.simulation.time > 0) await waitFrames(1);
    fx.seed = 8;
    await next(fx, 'load');
    return { ...found, reseeded: fx.simulation.layers[0].vx[0] !== launch, log };
  });
  expect(result).toEqual({
    held: 0,
    ended: [0, 0],
    burst: [3, [92, 52, 108, 68]],
    restarted: [0, true],
    reseeded: true,
    log: ['load', 'finish', 'finish', 'load'],
  });
});

test.each([
  ['random', 4],
  ['7', 1],
])('with seed="%s", two restarts and a loop make %i different runs in all', async (seed, different) => {
  const page = await open(tag(SHOT, `paused loop seed="${seed}"`));
  await drawn(page);
  const runs = await page.evaluate(async () => {
    const launches = () => String(fx.simulation.layers[0].vx.slice(0, 20));
    const seen = [launches()];
    for (let restart = 0; restart < 2; restart++) {
      fx.restart();
      seen.push(launches());
    }
    fx.simulation.seek(0.25);
    fx.play();
    while (fx.simulation.time > 0) await waitFrames(1);
    return [...seen, launches()];
  });
  expect(new Set(runs).size).toBe(different);
});

test('it asks for no frames off screen, hidden, or in a hidden tab, and goes on afterwards', async () => {
  const page = await open(`${tag(STREAM)}<div style="height: 3000px"></div>`);
  const ways = [
    (isAway) => scrollTo(0, isAway ? 2000 : 0),
    (isAway) => fx.toggleAttribute('hidden', isAway),
    (isAway) => {
      Object.defineProperty(document, 'hidden', { value: isAway, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
  ];
  await drawn(page);
  for (const way of ways) {
    await page.evaluate(way, true);
    await until(page, () => holdings().frames === 0);
    const time = await page.evaluate(() => fx.simulation.time);
    expect(await page.evaluate(() => waitFrames().then(() => fx.simulation.time))).toBe(time);
    await page.evaluate(way, false);
    await until(page, (before) => fx.simulation.time > before, time);
  }
});

test('reduced motion gives a still frame, changes live, and can be overruled', async () => {
  const page = await open(tag(STREAM), { reducedMotion: 'reduce' });
  const moves = () =>
    page.evaluate(async () => {
      await waitFrames();
      const { time } = fx.simulation;
      await waitFrames(6);
      return fx.simulation.time > time;
    });
  await until(page, () => ink(fx).count > 500);
  expect(await moves()).toBe(false);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(moves).toBe(true);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(moves).toBe(false);
  await page.evaluate(() => fx.setAttribute('motion', 'always'));
  await expect.poll(moves).toBe(true);
});

test('under a strict CSP it draws, follows the pointer and shows its sliders', async () => {
  const look = { texture: 'star', size: 4, vary: { startScale: 0.5 }, palette: ['red', 'lime'] };
  const effect = effectOf({ emit: { position: [150, 100], rate: 2500 }, life: 2, look });
  const policy = { 'Content-Security-Policy': "default-src 'self'; script-src 'self'; style-src 'self'" };
  const page = await open(tag(effect, 'interactive controls width="450" height="300"'), {}, policy);
  await expect.poll(() => page.evaluate(() => window.fx.simulation && ink(fx).count)).toBeGreaterThan(0);
  await page.mouse.move(8 + 60, 8 + 240);
  await expect.poll(() => page.evaluate(() => ink(fx).box[3])).toBeGreaterThan(238);
  for (const [name, value] of [
    ['Count', 2],
    ['Gravity', 100],
    ['Friction', 1],
    ['Lifetime', 0.5],
  ])
    await page.getByLabel(name).fill(String(value));
  const [{ emit, gravity, drag, life }] = await page.evaluate(() => fx.effect.layers);
  expect([emit.rate, gravity, drag, life]).toEqual([5000, [0, 100], 1, [1, 1]]);
  expect((await page.locator('.lil-root').boundingBox()).width).toBe(230);
  await page.evaluate(() => fx.removeAttribute('controls'));
  expect(await page.locator('.lil-root').count()).toBe(0);
  // WebAssembly is forbidden too, and the kernels run as JavaScript.
  expect(errors.splice(0).filter((text) => !text.includes('WebAssembly'))).toEqual([]);
});

test('a particles.js file fills the element pixel for pixel, and answers a click and a hover', async () => {
  host.files['/sky.json'] = JSON.stringify({
    particles: { number: { value: 0 }, shape: { type: 'edge' }, size: { value: 5 }, move: { enable: false } },
    interactivity: { events: { onhover: { mode: 'bubble' } }, modes: { bubble: { size: 15, distance: 50 } } },
  });
  const page = await open(
    '<flurry-effect id="fx" src="sky.json" interactive width="300" height="400"></flurry-effect>',
  );
  await expect.poll(() => page.evaluate(() => window.fx.simulation?.height)).toBe(400);
  await page.mouse.click(8 + 100, 8 + 300);
  await expect.poll(() => page.evaluate(() => ink(fx).count)).toBe(40 * 40);
  await page.mouse.move(8 + 200, 8 + 300);
  await expect.poll(() => page.evaluate(() => ink(fx).count)).toBe(10 * 10);
});

test('with interactive="window" it follows a mouse or a finger under the page, turned and scrolled', async () => {
  const effect = effectOf({
    emit: { perClick: 1 },
    life: 'forever',
    look: { size: 2, swell: { radius: 500, scale: 4 } },
  });
  const page = await open(
    `<body style="margin: 0; height: 2000px">
    <div style="width: 300px; margin: 100px; transform: rotate(90deg) scale(0.5)">${tag(effect, 'interactive="window" height="200"')}</div>
    <button style="position: absolute; left: 0; top: 0; width: 500px; height: 900px"
      onpointerdown="event.stopPropagation()" onclick="log.push('click')"></button>`,
    { hasTouch: true },
  );
  await until(page, () => log.includes('finish'));
  const pointer = () =>
    page.evaluate(async () => {
      await waitFrames(2);
      const { hasPointer, pointerX, pointerY } = fx.simulation.frames[0].moment;
      return hasPointer && [pointerX, pointerY].map(Math.round);
    });
  const born = () =>
    page.evaluate(() => {
      const [{ count, x, y }] = fx.simulation.layers;
      return Array.from({ length: count }, (_, at) => [x[at], y[at]].map(Math.round));
    });
  // The element's middle is at (250, 200), and its x axis points down.
  await page.mouse.click(240, 220);
  expect(await pointer()).toEqual([190, 120]);
  await page.evaluate(() => scrollTo(0, 30));
  expect(await pointer()).toEqual([250, 120]);
  await page.mouse.click(100, 100);
  expect(await pointer()).toBe(false);
  await page.touchscreen.tap(250, 170);
  expect(await pointer()).toBe(false);

  const session = await page.context().newCDPSession(page);
  for (const [type, y] of [
    ['touchStart', 200],
    ['touchMove', 170],
    ['touchMove', 160],
  ])
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: 250, y }] });
  expect(await pointer()).not.toBe(false);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  expect(await born()).toEqual([
    [190, 120],
    [150, 100],
  ]);
  const found = await page.evaluate(() => {
    const modes = ['window', true, false].map((interactive) => {
      fx.interactive = interactive;
      return [fx.interactive, fx.getAttribute('interactive'), getComputedStyle(fx).pointerEvents];
    });
    return { modes, log };
  });
  expect(found).toEqual({
    modes: [
      [true, 'window', 'none'],
      [true, '', 'auto'],
      [false, null, 'none'],
    ],
    log: ['load', 'finish', 'click', 'click', 'click'],
  });
});

test('an equal effect changes nothing, an edited one plays on, and another one starts', async () => {
  const page = await open('');
  const found = await page.evaluate(
    async ([effect, shot]) => {
      const element = await mount({ effect, paused: true });
      const { simulation } = element;
      simulation.seek(1);
      const after = async (properties) => {
        Object.assign(element, properties);
        await waitFrames();
        const { time, layers } = element.simulation;
        return [element.simulation === simulation, time, layers[0].count, ink(element).color.join(), log.length];
      };
      const equal = await after({ effect: structuredClone(effect) });
      const copy = structuredClone(effect);
      copy.layers[0].look.color = 'lime';
      const changed = await after({ effect: copy });
      copy.layers[0].look.color = 'blue';
      return { equal, changed, edited: await after({ effect: copy }), other: await after({ effect: shot }) };
    },
    [STREAM, SHOT],
  );
  const count = found.equal[2];
  expect(count).toBeGreaterThan(90);
  expect(found).toEqual({
    equal: [true, 1, count, '255,0,0', 1],
    changed: [true, 1, count, '0,255,0', 2],
    edited: [true, 1, count, '0,0,255', 3],
    other: [false, 0, 20, '255,255,255', 4],
  });
});

test('the wheel or a swipe over its sliders scrolls the page', async () => {
  const body = `<body style="height: 2000px">${tag(STREAM, 'paused controls width="450" height="300"')}`;
  const page = await open(body, { hasTouch: true });
  const slider = page.locator('.lil-slider').last();
  await slider.hover();
  await page.mouse.wheel(0, 20);
  await until(page, () => scrollY === 20);
  const { x, y } = await slider.boundingBox();
  const session = await page.context().newCDPSession(page);
  for (const [type, up] of [
    ['touchStart', 0],
    ['touchMove', 30],
    ['touchMove', 60],
  ])
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x + 2, y: y + 5 - up }] });
  await until(page, () => scrollY > 20);
  expect(await page.evaluate(() => fx.effect.layers[0].life)).toEqual([2, 2]);
});

const KNOBS = effectOf(
  {
    emit: { position: [150, 100], count: 1 },
    bindings: [
      { input: 'Side <b>', path: 'look.size', from: 0, to: 100 },
      { input: 'tint', path: 'look.color' },
    ],
  },
  { inputs: { 'Side <b>': { value: 10, max: 100 }, tint: { type: 'color', value: 'red' } } },
);

test('its inputs are set from the first frame on, outlast a reload, and are its controls', async () => {
  const page = await open(tag(KNOBS, `paused controls width="450" height="300" fit="none" inputs='{"Side <b>": 20}'`));
  await page.getByLabel('Side <b>').fill('30');
  const found = await page.evaluate(async (effect) => {
    const seen = (element) => [Math.sqrt(ink(element).count), ink(element).color.join()];
    const after = async (change) => {
      await change();
      await waitFrames();
      return seen(fx);
    };
    const early = Object.assign(document.createElement('flurry-effect'), { effect, paused: true, width: 300 });
    early.inputs = { 'Side <b>': '40' };
    early.setInput('tint', 'blue');
    await next(document.body.appendChild(early), 'load');
    return [
      seen(early),
      await after(() => fx.setInput('tint', 'lime')),
      await after(() => next(Object.assign(fx, { seed: 2 }), 'load')),
      await after(() => fx.removeAttribute('inputs')),
      await after(() => fx.setInput('Side <b>', 1e3)),
      fx.inputs,
    ];
  }, KNOBS);
  const [blue, lime] = ['0,0,255', '0,255,0'];
  expect(found).toEqual([
    [40, blue],
    [30, lime],
    [30, lime],
    [10, lime],
    [100, lime],
    { 'Side <b>': 100, tint: '#00ff00' },
  ]);
  expect(await page.locator('.lil-name').allTextContents()).toEqual(['Side <b>', 'tint', 'Reset']);
  expect(await page.getByLabel('Side <b>').inputValue()).toBe('100');
});

test('a wrong input is named, and the effect plays on', async () => {
  const page = await open(tag(KNOBS, `inputs='{"tnt": "red"}'`));
  await drawn(page);
  const thrown = await page.evaluate(
    async (other) => {
      for (const inputs of ['tint=red', { tint: 'rde' }]) await next(Object.assign(fx, { inputs }), 'error');
      fx.setInput('Side <b>', 5);
      // These go together, in either order. What was set for the effect before is no mistake.
      await next(Object.assign(fx, { inputs: { more: 1 }, effect: other }), 'load');
      try {
        return fx.setInput('more', 'much');
      } catch ({ name, message }) {
        return `${name}: ${message}`;
      }
    },
    { ...STREAM, inputs: { more: {} } },
  );
  expect(thrown).toMatch(/^RangeError: more: got "much", expected a number/);
  expect(await page.evaluate(() => log)).toEqual([
    'load',
    expect.stringMatching(/no input "tnt". Did you mean "tint"/),
    expect.stringMatching(/^inputs: got "tint=red", expected an object or its JSON/),
    expect.stringMatching(/^tint: got "rde"/),
    'load',
  ]);
  expect(errors.splice(0)).toHaveLength(3);
});

test('removed early or fifty times over, it leaves nothing behind; only moved, it plays on', async () => {
  host.files['/never.json'] = () => {};
  const page = await open('');
  const start = await page.evaluate(() => holdings());
  const result = await page.evaluate(async (effect) => {
    for (let wait = 0; wait < 12; wait++) {
      const source = [{ effect }, { preset: 'fire' }, { src: 'never.json' }][wait % 3];
      const early = document.body.appendChild(Object.assign(document.createElement('flurry-effect'), source));
      for (let turn = 0; turn < wait; turn++) await Promise.resolve();
      early.remove();
    }
    const resident = await mount({ effect });
    await waitFrames();
    const before = holdings();
    const visitor = await mount({
      effect: { ...effect, layers: [{ ...effect.layers[0], look: { texture: 'ring' } }] },
      controls: true,
    });
    for (let round = 0; round < 50; round++) {
      visitor.remove();
      await Promise.resolve();
      await next(document.body.appendChild(visitor), 'load');
      if (round % 5 === 0) while (ink(visitor).count === 0) await waitFrames(1);
    }
    visitor.remove();
    const { simulation } = resident;
    document.body.prepend(resident);
    await waitFrames();
    const found = { before, after: holdings(), playsOn: resident.simulation === simulation, loads: log.length };
    resident.remove();
    return found;
  }, square('red'));
  expect(result).toEqual({ before: result.before, after: result.before, playsOn: true, loads: 52 });
  await expect.poll(() => page.evaluate(() => holdings())).toEqual(start);
});

test('it draws again after the context is lost twice, even when paused', async () => {
  const page = await open(tag(square('red'), 'paused width="300" height="200"'));
  await drawn(page);
  const counts = await page.evaluate(async () => {
    const gl = contexts().at(-1);
    const extension = gl.getExtension('WEBGL_lose_context');
    const found = [];
    for (const width of [150, 300]) {
      extension.loseContext();
      await next(gl.canvas, 'webglcontextlost');
      fx.width = width;
      await waitFrames();
      extension.restoreContext();
      await next(gl.canvas, 'webglcontextrestored');
      await waitFrames();
      found.push(ink(fx).count);
    }
    return found;
  });
  expect(counts).toEqual([400, 1600]);
});

test('without WebGL it draws on a canvas', async () => {
  const page = await open('');
  const found = await page.evaluate(async (effect) => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return type === '2d' ? getContext.call(this, type, options) : null;
    };
    const element = await mount({ effect, paused: true });
    await waitFrames();
    return ink(element);
  }, square('red'));
  expect(found).toMatchObject({ box: [65, 40, 85, 60], color: [255, 0, 0] });
});

test('src opens an effect with images beside it, in any encoding, and the files of other tools', async () => {
  host.requests.length = 0;
  const pictured = JSON.stringify({
    ...square('white', { texture: 'own' }),
    name: 'Schnée',
    images: { own: 'sprites.png' },
  });
  Object.assign(host.files, {
    '/fx/sprites.png': spritesheet()['/sprites.png'],
    '/fx/wide.json': Buffer.from(`\ufeff${pictured}`, 'utf16le'),
    '/fx/emitter.json': JSON.stringify(EMITTER),
    '/fx/emitter.png': spritesheet()['/sprites.png'],
    '/fx/ember.pex': readFileSync('tests/fixtures/formats/ember.pex', 'utf8').replace(
      /<texture [^>]*>/,
      '<texture name="C:\\art\\sprites.png"/>',
    ),
    '/fx/demo.html': `<!doctype html><script>particlesJS('box', { particles: {
      number: { value: 200 }, line_linked: { enable: false }, shape: { type: 'image', image: { src: 'img/dot.svg' } } } })</script>`,
    '/img/dot.svg':
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path fill="lime" d="M0 0H8V8H0z"/></svg>',
  });
  const page = await open('<flurry-effect id="fx" src="fx/wide.json"></flurry-effect>');
  await drawn(page);
  expect(await page.evaluate(() => [fx.effect.name, ink(fx).color])).toEqual(['Schnée', [255, 0, 255]]);
  const hasImporters = () => host.requests.some((path) => /^\/lib\/.*(formats|foreign)/.test(path));
  expect(hasImporters()).toBe(false);
  await page.evaluate(() => fx.setAttribute('src', 'fx/emitter.json'));
  await until(page, () => log.length === 2 && ink(fx).count > 0);
  expect(await page.evaluate(() => fx.effect.layers[0].emit.rate)).toBe(100);
  expect(hasImporters()).toBe(true);

  const show = (src) =>
    page.evaluate(async (address) => {
      await next(Object.assign(fx, { src: address, paused: true, width: 300, height: 300 }), 'load');
      fx.simulation.seek(2);
      fx.toggleAttribute('loop'); // Any attribute draws it again.
      await waitFrames();
      const [image] = Object.values(fx.effect.images);
      return { ...ink(fx), image };
    }, src);
  for (const src of ['fx/emitter.json?again', 'fx/ember.pex']) {
    const { box, image } = await show(src);
    const { width } = PNG.sync.read(Buffer.from(image.split(',')[1], 'base64'));
    expect(width, 'a stand-in is larger').toBe(32);
    for (const axis of [0, 1])
      expect(Math.abs((box[axis] + box[axis + 2]) / 2 - 150), `${src} at ${box}`).toBeLessThan(50);
  }
  expect((await show('fx/demo.html')).color).toEqual([0, 255, 0]);
});

test('what cannot be shown gives an error event that names the cause', async () => {
  const withImage = (own) => ({ ...square('red', { texture: 'own' }), images: { own } });
  Object.assign(otherSite.files, spritesheet(), { '/fire.json': JSON.stringify(STREAM) });
  Object.assign(host.files, {
    '/page.json': '<!DOCTYPE html><p>Hi',
    '/notes.json': '{"title": "x"}',
    '/typo.json': '{"version":1,"layers":[{"lief":1}]}',
  });
  const cases = [
    [{ src: 'gone.json' }, /^src "gone.json": The server answered 404/],
    [{ src: `${otherSite.origin}/fire.json` }, /fire.json": .*CORS/],
    [{ src: 'page.json' }, /web page, not an effect/],
    [{ src: 'notes.json' }, /^src "notes.json": .*no particle emitter/],
    [{ src: 'data:text/plain,export default {"version":1,"layers":[{"lief":1}]}' }, /Did you mean "life"/],
    [{ src: 'typo.json' }, /layers\[0\].lief: .*Did you mean "life"/],
    [{ preset: 'firewroks' }, /Did you mean "fireworks"/],
    [{ preset: 'fire', seed: 'x' }, /^seed: got "x"/],
    [{ textContent: '{ "version": 1, ' }, /not valid JSON/],
    [{ effect: withImage('gone.png') }, /^images\["own"\]: "gone.png" is missing/],
    [{ effect: withImage(`${otherSite.origin}/sprites.png`) }, /^images\["own"\]: .*CORS/],
  ];
  const page = await open('');
  for (const [properties, message] of cases) {
    const said = await page.evaluate(async (given) => {
      const element = document.body.appendChild(Object.assign(document.createElement('flurry-effect'), given));
      return (await next(element, 'error')).message;
    }, properties);
    expect(said).toMatch(message);
  }
  const logged = errors.splice(0).filter((text) => !/Failed to load resource|CORS policy/.test(text));
  expect(logged).toEqual(cases.map(() => expect.stringMatching(/^<flurry-effect> /)));
});

test('a slow src or image is given up, and of several srcs only the last shows', async () => {
  let release;
  Object.assign(host.files, {
    '/never.json': () => {},
    '/never.png': () => {},
    '/slow.png': (response) => {
      release = () => response.end(spritesheet()['/sprites.png']);
    },
    '/slow.json': JSON.stringify({ ...square('red', { texture: 'own' }), images: { own: 'slow.png' } }),
    '/quick.json': JSON.stringify(square('lime')),
  });
  host.requests.length = 0;
  const page = await open('<flurry-effect id="fx"></flurry-effect>');
  for (const [src, awaited] of [
    ['never.json', '/never.json'],
    ['slow.json', '/slow.png'],
  ]) {
    await page.evaluate((address) => fx.setAttribute('src', address), src);
    await expect.poll(() => host.requests).toContain(awaited);
  }
  await page.evaluate(() => fx.setAttribute('src', 'quick.json'));
  await drawn(page);
  release();
  expect(await page.evaluate(() => waitFrames(6).then(() => [ink(fx).color, log]))).toEqual([[0, 255, 0], ['load']]);

  await page.clock.install();
  host.requests.length = 0;
  await page.evaluate(
    (effect) => {
      document.addEventListener('error', (event) => event.preventDefault(), true);
      fx.src = 'never.json?again';
      document.body.append(Object.assign(document.createElement('flurry-effect'), { effect }));
    },
    { ...square('red', { texture: 'own' }), images: { own: 'never.png' } },
  );
  await expect.poll(() => host.requests).toEqual(expect.arrayContaining(['/never.json', '/never.png']));
  await page.clock.fastForward(21_000);
  await expect
    .poll(() => page.evaluate(() => log.slice(1).toSorted((a, b) => a.localeCompare(b))))
    .toEqual([
      'images["own"]: "never.png" did not arrive in 20 s.',
      'src "never.json?again": The server sent nothing for 20 s.',
    ]);
});

/** Expects nothing in the log but the browser's own note of each failed request. */
const expectOnlyFailedRequests = () =>
  expect(errors.splice(0).filter((text) => !text.includes('Failed to load resource'))).toEqual([]);

test('it gets over a failed download of any of its own code', async () => {
  host.files['/emitter.json'] = JSON.stringify(EMITTER);
  const page = await open('', {}, { 'Content-Security-Policy': "script-src 'self' 'wasm-unsafe-eval'" });
  // The first request for each part fails. The files that a part imports are left alone.
  const failed = new Set();
  await page.route(/\/lib\/.*(player|load-one|fire|controls|formats|foreign-file)[^/]*\.js/, (route) => {
    const [address] = route.request().url().split('?');
    return failed.has(address) ? route.continue() : failed.add(address) && route.abort();
  });
  await page.evaluate(() => Promise.all([mount({ preset: 'fire', controls: true }), mount({ src: 'emitter.json' })]));
  await page.locator('.lil-root').waitFor();
  expect(await page.evaluate(() => log)).toEqual(['load', 'load']);
  expect(failed.size).toBeGreaterThanOrEqual(bundle ? 5 : 1);
  expectOnlyFailedRequests();
});

test('while its code cannot be had it reports one error, and it works once the code is back', async () => {
  host.files['/emitter.json'] = JSON.stringify(EMITTER);
  const page = await open('<flurry-effect id="fx"></flurry-effect>');
  await page.route('**/lib/**', (route) => route.fulfill({ status: 503 }));
  const message = await page.evaluate(async () => {
    fx.addEventListener('error', (event) => event.preventDefault());
    fx.src = 'emitter.json';
    return (await next(fx, 'error')).message;
  });
  expect(message).toMatch(bundle ? /Failed to fetch.*player/ : /flurry-formats.js beside the script/);
  await page.unrouteAll();
  await page.evaluate(() => fx.setAttribute('src', 'emitter.json?again'));
  await drawn(page);
  expect(await page.evaluate(() => log)).toEqual([message, 'load']);
  expectOnlyFailedRequests();
});
