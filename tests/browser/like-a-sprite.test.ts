// Each case draws one scene twice, with an effect and with plain Sprites, and compares the pixels.
import { expect, test } from 'vitest';
import { useBrowser } from './support/browser.ts';

const { openHarness } = useBrowser();

/** Runs in the page. Returns, for each case, the lit pixels and those that differ. */
async function compareCases({ count, size, resolution }) {
  const target = new PIXI.WebGLRenderer();
  await target.init({ width: 200, height: 200, resolution, preserveDrawingBuffer: true });
  const address = swatches([
    ['#ff4000', '#00ff80'],
    ['#4080ff', '#ffffff80'],
  ]);
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const texture = new PIXI.Texture({ source: new PIXI.ImageSource({ resource: image, autoGenerateMipmaps: true }) });
  const wrap = (child, options = {}) => new PIXI.Container({ ...options, children: [child] });
  const panel = (x, tint) => new PIXI.Sprite({ texture: PIXI.Texture.WHITE, x, y: 30, width: 50, height: 140, tint });
  const masked = (subject, mask) => new PIXI.Container({ children: [Object.assign(wrap(subject), { mask }), mask] });

  const cases = {
    plain: (subject) => wrap(subject),
    transformed: (subject) =>
      wrap(wrap(subject, { rotation: 0.3, x: 40, y: -20 }), {
        scale: { x: 0.9, y: -0.8 },
        y: 180,
        skew: { x: 0.1, y: 0 },
      }),
    'alpha and tint': (subject) =>
      wrap(wrap(wrap(subject, { alpha: 0.8, tint: 0x80ffff }), { alpha: 0.7, tint: 0xffff40 })),
    'render groups': (subject) =>
      wrap(
        wrap(wrap(subject, { x: 10, alpha: 0.8 }), { isRenderGroup: true, rotation: 0.1, tint: 0xff8080, alpha: 0.7 }),
        { y: 9 },
      ),
    'inherited blend': (subject) =>
      new PIXI.Container({ children: [panel(70, 0x806040), wrap(subject, { blendMode: 'add' })] }),
    'z-order': (subject) =>
      new PIXI.Container({
        sortableChildren: true,
        children: [
          Object.assign(panel(100, 0x008000), { zIndex: 2 }),
          wrap(subject, { zIndex: 1 }),
          panel(50, 0x800000),
        ],
      }),
    'stencil mask': (subject) => masked(subject, new PIXI.Graphics().circle(100, 100, 50).fill(0xffffff)),
    'sprite mask': (subject) => masked(subject, panel(70, 0xc0c0c0)),
    filter(subject) {
      const filter = new PIXI.ColorMatrixFilter({ resolution });
      filter.hue(120, false);
      return wrap(wrap(subject, { filters: [filter], x: 13, y: 7 }));
    },
    'render texture'(subject) {
      const sheet = PIXI.RenderTexture.create({ width: 160, height: 180, resolution });
      target.render({ container: wrap(subject), target: sheet, clear: true });
      return wrap(new PIXI.Sprite({ texture: sheet, x: 20 }));
    },
    cached(subject) {
      const holder = wrap(subject, { x: 15, alpha: 0.8 });
      // The frame fixes the cache's place, which otherwise follows bounds that need only be large enough.
      holder.addChild(
        new PIXI.Sprite({ texture: PIXI.Texture.WHITE, x: -40, y: -40, width: 280, height: 280, alpha: 0 }),
      );
      holder.cacheAsTexture({ resolution });
      return wrap(holder);
    },
  };
  const blends = ['add', 'screen', 'multiply'];
  for (const blend of blends)
    cases[blend] = (subject) => new PIXI.Container({ children: [panel(40, 0x806040), panel(100, 0xc0c0ff), subject] });

  const results = {};
  for (const [name, arrange] of Object.entries(cases)) {
    const blend = blends.includes(name) ? name : 'normal';
    const emit = { position: [100, 100], shape: { type: 'rect', size: count > 1000 ? 210 : 120 }, burst: count };
    const view = show(
      { emit, look: { texture: 'own', size, rotation: 25, color: '#ffe0c0', alpha: 0.8, blend } },
      { images: { own: address } },
    );
    await view.ready;
    const { x, y } = view.simulation.layers[0];
    const sprites = Array.from({ length: count }, (_, i) => {
      const pose = { x: x[i], y: y[i], anchor: 0.5, width: size[0], height: size[1], angle: 25 };
      return new PIXI.Sprite({
        texture,
        ...pose,
        tint: 0xffe0c0,
        alpha: 0.8,
        blendMode: blend === 'normal' ? 'inherit' : blend,
      });
    });
    const actual = shoot(arrange(view), 0, target);
    const expected = shoot(arrange(new PIXI.Container({ children: sprites })), 0, target);
    const empty = shoot(arrange(new PIXI.Container()), 0, target);
    results[name] = {
      drawn: expected.differences(empty),
      wrong: actual.differences(expected, count > 1000 ? 24 : 4),
    };
  }
  return results;
}

test.each([
  { count: 30, size: [24, 14], resolution: 1, allowed: 0.005 },
  { count: 30, size: [24, 14], resolution: 2, allowed: 0.005 },
  // A triangle's corners snap to 1/16 px, which moves a few edge pixels of shapes this small.
  { count: 2100, size: [4, 2.5], resolution: 2, allowed: 0.04 },
])('$count particles at resolution $resolution look as sprites do', async ({ allowed, ...scene }) => {
  const results = await (await openHarness()).evaluate(compareCases, scene);
  expect(Object.keys(results)).toHaveLength(14);
  for (const [name, result] of Object.entries(results)) {
    expect.soft(result.drawn, name).toBeGreaterThan(1000);
    expect.soft(result.wrong / result.drawn, name).toBeLessThan(allowed);
  }
});

test.each([2, 0.5])('particles of %d px give the light of their area', async (size) => {
  const light = await (await openHarness()).evaluate((side) => {
    const emit = { position: [100, 100], shape: { type: 'rect', size: 180 }, burst: 5000 };
    const { data } = shoot(show({ emit, look: { size: side, rotation: [0, 360], color: '#200000', blend: 'add' } }));
    return data.reduce((sum, value, index) => sum + (index % 4 === 0 ? value : 0), 0);
  }, size);
  expect(light / (5000 * size * size * 0x20)).toBeCloseTo(1, 1);
});
