// The built package inside a host's own Pixi application. The release checks run it with the oldest pixi.js too.
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import manifest from '../../package.json';
import { useBrowser } from './support/browser.ts';
import { addProbes, spritesheet, useBundler, useHost } from './support/embed.ts';

const SOFTWARE_WEBGPU = [
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
];
const { newContext, errors } = useBrowser(SOFTWARE_WEBGPU);
const host = useHost();
const bundle = useBundler();
const versionOf = (pixi) => JSON.parse(readFileSync(`node_modules/${pixi}/package.json`, 'utf8')).version;

test('the oldest pixi.js that is tested is the one that the package and the manual state', () => {
  const oldest = versionOf('pixi.js-oldest');
  expect(manifest.peerDependencies['pixi.js']).toBe(`^${oldest}`);
  expect(readFileSync('docs/embedding.md', 'utf8')).toContain(`from **${oldest}** on`);
});

/** The host starts first, and knows nothing of ParticleContainer until the effects' code arrives. */
const GAME = `
import { Application, Assets, Container, Graphics, Sprite, Texture, Ticker } from 'pixi.js';
window.PIXI = { Assets, Container, Graphics, Sprite, Texture, Ticker };
window.start = async (options) => {
  const app = new Application();
  await app.init({ width: 160, height: 120, autoStart: false, antialias: false, ...options });
  document.body.append(app.canvas);
  return app;
};
window.loadFlurry = async () => {
  const [{ EffectContainer }, { presets }] = await Promise.all([import('pixi-flurry'), import('pixi-flurry/presets')]);
  Object.assign(window, { EffectContainer, presets });
};
window.loadElement = () => import('pixi-flurry/element');`;

function addHelpers() {
  window.show = async (layer, options, rest) => {
    const effect = { version: 1, size: [160, 120], layers: [layer].flat(), ...rest };
    const view = new EffectContainer(effect, { autoUpdate: false, ...options });
    await view.ready;
    return view;
  };
  window.shoot = (app, ...children) => {
    app.stage.removeChildren();
    for (const child of children) app.stage.addChild(child);
    app.render();
    const painter = new OffscreenCanvas(160, 120).getContext('2d', { willReadFrequently: true });
    painter.drawImage(app.canvas, 0, 0);
    return painter.getImageData(0, 0, 160, 120).data;
  };
  window.differ = (a, b, tolerance) => {
    let count = 0;
    for (let i = 0; i < a.length; i += 4)
      count += Number([0, 1, 2].some((part) => Math.abs(a[i + part] - (b?.[i + part] ?? 0)) > tolerance));
    return count;
  };
  window.lit = (pixels) => differ(pixels, undefined, 30);
}

const DOT = { emit: { position: [80, 60], count: 1 }, look: { texture: 'star', size: 60 } };
const BUSY = { emit: { position: [80, 60], rate: 40 }, life: [1, 2], speed: [20, 50], gravity: [0, 20] };
const LOOKS = {
  // Wholly inward, the noise plays no part, so baked stages can be compared pixel by pixel.
  'anchored, flipped and eroded': {
    texture: ['heart', 'square'],
    size: 40,
    anchor: [0.2, 1],
    flip: 0.5,
    erosion: { amount: 0.25, inward: 1, softness: 0.1, edgeWidth: 0 },
  },
  'over life': {
    texture: 'circle',
    size: 14,
    color: [
      [0, 'red'],
      [1, 'cyan'],
    ],
    alpha: [
      [0, 1],
      [1, 0.3],
    ],
    scale: [
      [0, 0.5],
      [1, 1.5],
    ],
  },
  turning: {
    texture: 'star',
    size: [24, 14],
    rotation: [0, 90],
    endRotation: [0, 200],
    spin: [-90, 90],
    sizeFactor: [0.5, 1.5],
  },
  varied: {
    size: 12,
    color: '#808080',
    onTop: 'oldest',
    vary: { startScale: 0.5, endScale: 0.5, startColor: 0.5, endColor: 0.5 },
  },
  fluttering: { size: [16, 10], tumble: [1, 2], sway: { distance: 12 }, palette: ['gold', 'tomato', 'lime'] },
  streaks: { size: 5, stretch: 0.6, blend: 'add', color: '#6080c0' },
  launched: { size: [20, 6], align: 'launch' },
  frames: {
    texture: ['leaves', 'ring'],
    size: 24,
    color: 'orange',
    flipbook: { frames: 2, rate: 3, randomStart: true },
  },
};

beforeAll(async () => {
  host.folders = { '/': await bundle({ 'game.js': GAME, 'tag.js': "import 'pixi-flurry/element';" }, inject('pixi')) };
  Object.assign(host.files, spritesheet());
});

describe.each([inject('pixi')])('with %s', (pixi) => {
  async function openGame(options = {}) {
    const page = await (await newContext({ viewport: { width: 400, height: 300 } })).newPage();
    await page.addInitScript(addHelpers);
    await page.addInitScript(addProbes);
    await page.goto(`${host.origin}/game.html`);
    await page.evaluate(async (given) => {
      window.app = await start(given);
      await loadFlurry();
    }, options);
    return page;
  }

  test("it draws the host's frames and textures as Sprites do, and leaves them whole", async () => {
    const page = await openGame();
    const results = await page.evaluate(async () => {
      const sheet = await PIXI.Assets.load('sprites.json');
      sheet.textureSource.scaleMode = 'nearest';
      const target = new PIXI.Graphics().rect(0, 0, 32, 12).fill('red').rect(0, 12, 8, 12).fill('lime');
      const drawn = app.renderer.generateTexture({ target, textureSourceOptions: { scaleMode: 'nearest' } });
      const outcomes = {};
      for (const [name, texture] of Object.entries({ ...sheet.textures, drawn, white: PIXI.Texture.WHITE })) {
        const layer = { emit: { position: [80, 60], count: 1 }, look: { texture: 'own', size: [128, 96] } };
        const view = await show(layer, { textures: { own: texture } }, { images: { own: '' } });
        shoot(app, view);
        await waitFrames(1);
        const actual = shoot(app, view);
        view.destroy(true);
        const sprite = new PIXI.Sprite({ texture, x: 16, y: 12 });
        sprite.scale.set(128 / texture.orig.width, 96 / texture.orig.height);
        outcomes[name] = [lit(actual), differ(actual, shoot(app, sprite), 8)];
      }
      const shape = {
        emit: { position: [80, 60], burst: 200, shape: { type: 'image', image: 'star', size: [128, 96] } },
      };
      const { x, y, count } = (await show(shape, { textures: { star: sheet.textures.turned } })).simulation.layers[0];
      const within = (values, low, high) => values.subarray(0, count).every((value) => value >= low && value <= high);
      outcomes.shape = [count, within(x, 32, 96) && within(y, 52, 84)];
      const refusal = (textures) =>
        show({ look: { texture: 'own' } }, { textures }, { images: { own: '' } }).catch((error) => error.message);
      outcomes.refusals = [await refusal({}), await refusal({ own: 'coin.png' }), await refusal({ own: [] })];
      return outcomes;
    });
    expect(results).toEqual({
      upright: [64 * 32, 0],
      turned: [64 * 32, 0],
      drawn: [128 * 48 + 32 * 48, 0],
      white: [128 * 96, 0],
      shape: [200, true],
      refusals: [
        'images["own"]: it has no address, and no texture was given for it.',
        'textures["own"]: got "coin.png", expected a Pixi Texture, or a list of them.',
        'textures["own"]: got 0 textures, expected 1 to 256.',
      ],
    });
  });

  test('a textured effect with a text shape loads no code beyond what the size check counts', async () => {
    const page = await openGame();
    host.requests.length = 0;
    const drawn = await page.evaluate(async ({ emit, look }) => {
      const view = await show({ emit: { ...emit, shape: { type: 'text', text: 'A', size: 20 } }, look });
      view.update(0.1);
      return lit(shoot(app, view));
    }, DOT);
    expect(drawn).toBeGreaterThan(200);
    expect(host.requests.filter((path) => path.endsWith('.js'))).toEqual([]);
  });

  test('an effect loads through Assets, other JSON is left alone, and a one-shot removes itself', async () => {
    const layers = [{ emit: { position: [80, 60], burst: 1 }, life: 0.3, look: { texture: 'own', size: 40 } }];
    const hit = JSON.stringify({ version: 1, images: { own: '../sprites.png' }, layers });
    const map = { version: 1, layers: [{ type: 'tilelayer' }] };
    Object.assign(host.files, {
      '/fx/hit.flurry.json': hit,
      '/fx/hit.json': hit,
      '/map.json': JSON.stringify(map),
      '/bad.flurry.json': JSON.stringify(map),
    });
    const page = await openGame();
    const result = await page.evaluate(async () => {
      const effect = await PIXI.Assets.load('fx/hit.flurry.json?v=2');
      const named = await PIXI.Assets.load({ src: 'fx/hit.json', parser: 'flurry', loadParser: 'flurry' });
      const tickers = PIXI.Ticker.shared.count;
      const view = new EffectContainer(effect, { autoDestroy: true });
      await view.ready;
      const drawn = lit(shoot(app, view));
      await new Promise((resolve) => view.once('destroyed', resolve));
      return {
        drawn,
        image: named.images.own === `${location.origin}/sprites.png`,
        left: [app.stage.children.length, PIXI.Ticker.shared.count - tickers],
        map: await PIXI.Assets.load('map.json'),
        bad: await PIXI.Assets.load('bad.flurry.json').catch((error) => error.message),
      };
    });
    expect(result).toEqual({
      drawn: 1600,
      image: true,
      left: [0, 0],
      map,
      bad: expect.stringContaining('unknown key "type"'),
    });
    expect(errors.splice(0).filter((text) => !/loadParser/.test(text))).toEqual([]);
  });

  test('both back ends and every way of drawing work, and come back after the context is lost twice', async () => {
    const page = await openGame();
    const result = await page.evaluate(async (dot) => {
      const crowd = (size) => ({
        emit: { position: [80, 60], shape: { type: 'rect', size: 100 }, burst: 1500 },
        speed: 20,
        look: { size },
      });
      const views = [
        await show(dot),
        await show(crowd(1)),
        await show(crowd([3, 2])),
        await show(crowd(2), { backend: 'gpu' }),
      ];
      const cpu = await show(crowd(2), { backend: 'cpu' });
      const pictures = () =>
        views.map((view) => {
          shoot(app, view);
          view.simulation.seek(0.5);
          return shoot(app, view);
        });
      const before = pictures();
      cpu.simulation.seek(0.5);
      const facts = {
        drawn: before.map((pixels) => lit(pixels) > 500),
        backend: views[3].backends[0].backend,
        alike: differ(before[3], shoot(app, cpu), 8) < 100,
        changed: [],
      };
      const extension = app.renderer.gl.getExtension('WEBGL_lose_context');
      for (let round = 0; round < 2; round++) {
        extension.loseContext();
        await next(app.canvas, 'webglcontextlost');
        await waitFrames(1);
        app.render();
        extension.restoreContext();
        await next(app.canvas, 'webglcontextrestored');
        facts.changed.push(...pictures().map((pixels, index) => differ(pixels, before[index], 8) > 100));
      }
      return facts;
    }, DOT);
    expect(result).toEqual({
      drawn: Array(4).fill(true),
      backend: 'gpu',
      alike: true,
      changed: Array(8).fill(false),
    });
  });

  test("elements come and go beside the host's application, and all are unharmed", async () => {
    const page = await openGame();
    const counts = await page.evaluate(async (dot) => {
      await loadElement();
      const add = async () => {
        const element = Object.assign(document.createElement('flurry-effect'), { width: 80, height: 60 });
        element.effect = { version: 1, size: [160, 120], layers: [dot] };
        await next(document.body.insertBefore(element, app.canvas), 'load');
        await waitFrames();
        return element;
      };
      const own = [
        await show(dot),
        new PIXI.Graphics().circle(20, 20, 10).fill('red'),
        new PIXI.Sprite({ texture: PIXI.Texture.WHITE, scale: 8 }),
      ];
      const hosts = [lit(shoot(app, ...own))];
      const tickers = PIXI.Ticker.system.count;
      const [first, second] = [await add(), await add()];
      const elements = [ink(first).count];
      first.remove();
      const third = await add();
      elements.push(ink(second).count, ink(third).count);
      hosts.push(lit(shoot(app, ...own)));
      const added = PIXI.Ticker.system.count - tickers;

      const { getContext } = HTMLCanvasElement.prototype;
      const { drawImage } = CanvasRenderingContext2D.prototype;
      const shared = await new Promise((resolve) => {
        CanvasRenderingContext2D.prototype.drawImage = (source) => resolve(source);
      });
      CanvasRenderingContext2D.prototype.drawImage = drawImage;
      second.remove();
      third.remove();
      while (!getContext.call(shared, 'webgl2').isContextLost()) await waitFrames(1);
      hosts.push(lit(shoot(app, ...own)));
      elements.push(ink(await add()).count);
      return { hosts, elements, added };
    }, DOT);
    expect(Math.min(counts.hosts[0], counts.elements[0])).toBeGreaterThan(200);
    expect(counts).toEqual({
      hosts: Array(3).fill(counts.hosts[0]),
      elements: Array(4).fill(counts.elements[0]),
      added: 0,
    });
  });

  test('the element from the module draws under a strict CSP', async () => {
    const effect = JSON.stringify({ version: 1, size: [160, 120], layers: [DOT] });
    const html = `<!doctype html><script type="module" src="tag.js"></script><flurry-effect>${effect}</flurry-effect>`;
    const headers = { 'Content-Type': 'text/html', 'Content-Security-Policy': "script-src 'self'; style-src 'self'" };
    host.files['/strict.html'] = (response) => response.writeHead(200, headers).end(html);
    const page = await (await newContext()).newPage();
    await page.addInitScript(addProbes);
    await page.goto(`${host.origin}/strict.html`);
    await expect.poll(() => page.evaluate(() => log)).toEqual(['load']);
    expect(await page.evaluate(() => ink(document.querySelector('flurry-effect')).count)).toBeGreaterThan(1000);
  });

  const RENDERERS = {
    WebGL1: { preferWebGLVersion: 1 },
    WebGPU: { preference: 'webgpu' },
    ...(pixi === 'pixi.js' && { canvas: { preference: 'canvas' } }),
  };
  test.each(Object.keys(RENDERERS))('on %s the stock ParticleContainer shows the same picture', async (name) => {
    const page = await openGame(RENDERERS[name]);
    const { renderer, results } = await page.evaluate(
      async ([busy, looks]) => {
        const reference = await start({ preferWebGLVersion: 2 });
        const outcomes = {};
        for (const [title, look] of Object.entries(looks)) {
          const [view, twin] = [await show({ ...busy, look }), await show({ ...busy, look })];
          for (const { simulation } of [view, twin]) {
            simulation.seek(1.5);
            simulation.advance(0.025);
          }
          while (lit(shoot(app, view)) === 0 && view.children[0].particleChildren.length === 0) await waitFrames(1);
          const expected = shoot(reference, twin);
          outcomes[title] = {
            drawn: lit(expected),
            wrong: differ(shoot(app, view), expected, app.renderer.name === 'canvas' ? 130 : 40),
          };
          view.destroy();
        }
        return { renderer: app.renderer.name + (app.renderer.context?.webGLVersion ?? ''), results: outcomes };
      },
      [BUSY, LOOKS],
    );
    expect(renderer).toBe(name.toLowerCase());
    // An old Pixi's own choice of canvas format draws a remark.
    expect(errors.splice(0).filter((text) => !text.includes('different format than is preferred'))).toEqual([]);
    for (const [title, { drawn, wrong }] of Object.entries(results)) {
      expect.soft(drawn, title).toBeGreaterThan(1000);
      expect.soft(wrong / drawn, title).toBeLessThan(0.03);
    }
  });
});
