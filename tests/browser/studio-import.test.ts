import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useBrowser } from './support/browser.ts';
import {
  button,
  countColor,
  effectIn,
  linkTo,
  nameIn,
  openFile,
  PLAIN,
  STILL,
  settledPixels,
  solidPng,
  transfer,
  type,
} from './support/studio.ts';

const { openSite } = useBrowser();
const fixture = (name) => readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url));
const GREEN = [0, 255, 0, 255];
/** A jet that goes up from the origin, and draws its image as it is. */
const JET = {
  lifetime: { min: 1, max: 1 },
  frequency: 0.1,
  pos: { x: 0, y: 0 },
  behaviors: [
    { type: 'moveSpeedStatic', config: { min: 300, max: 300 } },
    { type: 'rotationStatic', config: { min: 270, max: 270 } },
    { type: 'textureSingle', config: { texture: 'art/Spark.png' } },
    { type: 'homing', config: {} },
  ],
};

const notices = (page) => page.locator('.notices').textContent();
const layerIn = async (page) => (await effectIn(page)).layers[0];
const greenIn = async (page) => countColor(await settledPixels(page), GREEN.slice(0, 3));

test('a pasted config is framed, warns, asks for its image until it has it, and flips', async () => {
  const page = await openSite(linkTo(PLAIN), STILL);
  await transfer(page, `const config = ${JSON.stringify(JET)};`);
  await expect.poll(() => notices(page)).toMatch(/Imported.*homing.*stands in for "[^"]*Spark/);
  expect(await notices(page)).not.toContain('takes the place');
  const { size, layers } = await effectIn(page);
  expect([layers[0].emit.position[0], layers[0].emit.position[1] > 300]).toEqual([size[0] / 2, true]);

  await button(page, 'Flip vertically').click();
  expect((await layerIn(page)).emit.position[1]).toBe(size[1] - layers[0].emit.position[1]);
  expect(Math.sin(((await layerIn(page)).angle[0] * Math.PI) / 180)).toBeCloseTo(1);

  await page.reload();
  await openFile(page, 'cut.png', solidPng(99, 99).subarray(0, 60), 'Add the image…');
  await expect.poll(() => notices(page)).toMatch(/stands in.*"cut.png" could not be used/);
  await openFile(page, 'any name.png', solidPng(20, 10, GREEN), 'Add the image…');
  await expect.poll(() => notices(page)).not.toContain('stands in');
  expect((await layerIn(page)).look.size).toEqual([20, 10]);
  await expect.poll(() => greenIn(page)).toBeGreaterThan(500);

  await button(page, 'Undo').click();
  await expect.poll(() => notices(page)).toContain('stands in');
  await transfer(page, { 'SPARK.PNG': solidPng(12, 12, GREEN) });
  await expect.poll(async () => (await layerIn(page)).look.size).toEqual([12, 12]);
  expect(Object.keys((await effectIn(page)).images).length).toBe(1);
});

test('dropped images are matched by name, embedded ones come through, and a foreign file changes nothing', async () => {
  const page = await openSite(linkTo(PLAIN), STILL);
  const jet = Buffer.from(JSON.stringify(JET));
  await transfer(page, { 'other.png': solidPng(4, 4), 'jet.json': jet, 'spark.png': solidPng(20, 20, GREEN) });
  await expect.poll(() => notices(page)).toContain('does not name "other.png"');
  expect([await nameIn(page), (await layerIn(page)).look.size]).toEqual(['jet', [20, 20]]);
  await expect.poll(() => greenIn(page)).toBeGreaterThan(500);

  for (const name of ['ember-binary.plist', 'ember.pex']) {
    await openFile(page, name, fixture(name));
    await expect.poll(() => nameIn(page)).toBe(name.split('.')[0]);
    const lit = ({ data }) => data.filter((red, at) => at % 4 === 0 && red > 60).length;
    await expect.poll(async () => lit(await settledPixels(page))).toBeGreaterThan(500);
    expect(await notices(page)).not.toContain('stands in');
  }

  await transfer(page, { 'one.json': jet, 'two.plist': fixture('ember.plist') });
  await expect.poll(() => nameIn(page)).toBe('two');
  expect(await notices(page)).toMatch(/one.json: .*homing/);

  const before = await effectIn(page);
  await transfer(page, { 'hero.json': Buffer.from('{"skeleton":{},"bones":[]}'), 'hero.png': solidPng(4, 4) });
  await expect.poll(() => notices(page)).toMatch(/"hero.json" could not be opened.*Spine skeleton/);
  await settledPixels(page);
  expect(await effectIn(page)).toEqual(before);
});

test('images that come after their config are all used, refit its world, and never end an animation unasked', async () => {
  const page = await openSite(linkTo(PLAIN), STILL);
  await transfer(page, JSON.stringify({ ...JET, behaviors: JET.behaviors.slice(0, 2) }));
  await expect.poll(() => notices(page)).toContain('stands in');
  const { size } = await effectIn(page);
  await transfer(page, { 'particle.png': solidPng(20, 20), 'Fire.png': solidPng(600, 50, GREEN) });
  await expect
    .poll(async () => (await layerIn(page)).look)
    .toMatchObject({ texture: ['particle.png', 'Fire.png'], size: [600, 50] });
  expect((await effectIn(page)).size[1]).toBeGreaterThan(size[1] + 400);

  const anim = { framerate: 10, textures: ['a1.png', 'a2.png', 'a3.png'] };
  await transfer(page, JSON.stringify({ ...JET, behaviors: [{ type: 'animatedSingle', config: { anim } }] }));
  await expect.poll(() => notices(page)).toContain('"a3.png"');
  await transfer(page, { 'other.png': solidPng(8, 8) });
  await button(page, 'Use in place of the animation').waitFor();
  expect((await layerIn(page)).look.texture).toEqual(anim.textures);
  await button(page, 'Use in place of the animation').click();
  await expect
    .poll(async () => (await layerIn(page)).look)
    .toMatchObject({ texture: ['other'], flipbook: { frames: 1 } });
});

test('a layer is copied by touch into an effect in another tab, and by keys, and a refusal is in the panel’s words', async () => {
  const images = { leaf: `data:image/png;base64,${solidPng(4, 4, GREEN).toString('base64')}` };
  const layers = [
    { ...PLAIN.layers[0], name: 'tree', life: 0.3, subEmitters: [{ layer: 'leaves' }] },
    { name: 'leaves', life: 1, speed: 60, look: { texture: 'leaf' } },
  ];
  const first = await openSite(linkTo({ ...PLAIN, images, layers }), {
    ...STILL,
    hasTouch: true,
    viewport: { width: 390, height: 700 },
  });
  await button(first, 'Layers').tap();
  await button(first, 'Paste layer').tap();
  await expect.poll(() => notices(first)).toContain('Copy a layer first');
  await button(first, 'Copy layer').tap();
  await expect.poll(() => notices(first)).toContain('Copied “tree”, with 1 child layer and 1 image.');

  const page = await openSite(linkTo(PLAIN), first.context());
  const names = async () => (await effectIn(page)).layers.map(({ name }) => name);
  await button(page, 'Layers').tap();
  await button(page, 'Paste layer').tap();
  await expect.poll(names).toEqual(['dots', 'tree', 'leaves']);
  await expect.poll(() => greenIn(page)).toBeGreaterThan(500);
  await page.getByTitle('dots', { exact: true }).tap();
  await page.keyboard.press('Control+c');
  await page.keyboard.press('Control+v');
  await expect.poll(names).toEqual(['dots', 'dots 2', 'tree', 'leaves']);

  await button(page, 'Layer: dots 2').tap();
  await type(page, 'Rate value', '50m');
  await expect.poll(() => notices(page)).toContain('“dots 2” › Capacity: the layers need room');
});

test('a pasted page config keeps its world, and a click on the stage adds its particles', async () => {
  const page = await openSite(linkTo(PLAIN), STILL);
  const particles = "number: { value: 0 }, color: { value: '#0f0' }, size: { value: 40 }, move: { enable: false }";
  await transfer(page, `particlesJS('sky', { particles: { ${particles} } });`);
  await expect.poll(() => notices(page)).toMatch(/Imported\./);
  expect(await effectIn(page)).toMatchObject({ size: [1280, 720], fillsBox: true });
  expect(await greenIn(page)).toBe(0);
  // The emitter's handle is in the middle.
  const { x, y, width, height } = await page.locator('.viewport .surface').boundingBox();
  expect(await page.getByRole('application').getAttribute('aria-label')).toMatch(/see the effect answer a click/);
  expect(await page.locator('.fire-button').isHidden()).toBe(true);
  await page.mouse.click(x + width * 0.4, y + height * 0.45);
  await expect.poll(() => greenIn(page)).toBeGreaterThan(100);
});
