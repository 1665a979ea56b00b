// A few real taps and swipes. tests/release/touch-sweep.test.ts tries every control at every size.
import { expect, test } from 'vitest';
import { useBrowser } from './support/browser.ts';
import { siteFile, useHost } from './support/embed.ts';
import { phone, pointOn, swiperOf } from './support/fingers.ts';
import { button, effectIn, labelled, linkTo, PLAIN, transfer, type } from './support/studio.ts';

const { newContext, openSite } = useBrowser();
const host = useHost();
const topOf = async (locator) => (await locator.boundingBox()).y;

test('in the studio a swipe only scrolls, and a tap or a sideways drag edits', async () => {
  const page = await openSite(linkTo(PLAIN), phone(390, 760));
  const swipe = await swiperOf(page);
  const layer = async () => (await effectIn(page)).layers[0];
  const tap = async (...where) => page.touchscreen.tap(...Object.values(await pointOn(...where)));
  const [burst, rail, gradient, curve] = [
    labelled(page, 'Burst'),
    ...['rail', 'gradient .flurry-plot', 'curve .flurry-plot'].map((name) => page.locator(`.flurry-${name}`).first()),
  ];
  const stop = curve.locator('.flurry-stop').first();

  await button(page, 'Look').tap();
  const before = await layer();
  for (const control of [burst, rail, gradient, curve, stop]) {
    const point = await pointOn(control, 0.7);
    const top = await topOf(control);
    await swipe(point, 6, -60);
    expect([await layer(), (await topOf(control)) < top - 20], String(control)).toEqual([before, true]);
  }

  await tap(burst, 0.5);
  const tapped = (await layer()).emit.burst;
  await swipe(await pointOn(burst, 0.5), -40, 6);
  const dragged = (await layer()).emit.burst;
  expect(dragged).toBeGreaterThan(0);
  expect(dragged).toBeLessThan(tapped / 2);
  await tap(rail, 0.9);
  expect((await layer()).life).toEqual([2, expect.toSatisfy((longest) => longest > 4)]);
  await tap(gradient, 0.5);
  await swipe(await pointOn(gradient, 0.5), 60, 0);
  expect((await layer()).look.color.map(([time]) => time)).toEqual([0, expect.closeTo(0.67, 1)]);
  // Once it has been tapped, a stop can be dragged straight up.
  await tap(stop);
  const label = await stop.getAttribute('aria-label');
  await swipe(await pointOn(stop), 0, 36);
  expect(await stop.getAttribute('aria-label')).not.toBe(label);
  expect(await page.evaluate(() => window.flurry.scene.store.past.length)).toBe(6);

  const time = async () => Number(await labelled(page, 'Time').inputValue());
  await tap(labelled(page, 'Timeline position'), 0.5);
  expect(await time()).toBeCloseTo(5, 0);
  const scrubbed = await time();
  await button(page, 'Step forward').tap();
  expect((await time()) - scrubbed).toBeCloseTo(1 / 60, 1.7);
});

test('on its side a phone has a stage that nothing covers, and crowded keys can each be chosen', async () => {
  const page = await openSite('#/studio?preset=slash', phone(640, 360));
  await button(page, 'Edit keyframes').tap();
  await page.touchscreen.tap(...Object.values(await pointOn(button(page, 'Position key 2'))));
  const chosen = async () => Number(/\d+/.exec(await page.locator('.mark-editor b').innerText()));
  const tapped = await chosen();
  await button(page, 'Next on the lane').tap();
  expect([tapped < 6, await chosen()]).toEqual([true, tapped + 1]);
  await type(page, 'Seconds', 2);
  expect(await page.locator('.mark-editor b').innerText()).toBe('Position key 33\nPast the loop’s end');
  expect(await page.locator('.handle b').filter({ visible: true }).count()).toBe(0);

  await transfer(page, { 'broken.json': Buffer.from('{') });
  const boxOf = (selector) => page.locator(selector).first().boundingBox();
  const [notice, tools, stage] = await Promise.all(['.notice', '.stage-tools', '#stage'].map(boxOf));
  const world = await page.evaluate(() => {
    const { shots, store } = window.flurry.scene;
    return [0, store.effect.size[1]].map((y) => shots.root.toGlobal({ x: 0, y }).y);
  });
  expect(notice.x).toBeGreaterThan(stage.x + stage.width);
  expect(stage.y + world[0]).toBeGreaterThan(tools.y + tools.height);
  expect(world[1] - world[0]).toBeGreaterThan(200);
});

test('a swipe on the element’s sliders scrolls the page around it', async () => {
  host.files['/element.js'] = await siteFile('flurry-element.js');
  host.files['/index.html'] =
    `<!doctype html><meta name="viewport" content="width=device-width"><script src="element.js"></script>
    <body style="padding: 300px 0 900px"><flurry-effect id="fx" controls width="440" height="300">${JSON.stringify(PLAIN)}</flurry-effect>`;
  const page = await (await newContext(phone(460, 700))).newPage();
  await page.goto(host.origin);
  const [swipe, slider] = [await swiperOf(page), page.locator('.lil-slider').first()];
  const rate = () => page.evaluate(() => window.fx.effect.layers[0].emit.rate);
  const point = await pointOn(slider, 0.8);
  const top = await topOf(slider);
  await swipe(point, 4, -60);
  expect([await rate(), (await topOf(slider)) < top - 20]).toEqual([40, true]);
  await slider.tap();
  const tapped = await rate();
  await swipe(await pointOn(slider), 32, 4);
  expect([tapped > 150, (await rate()) > tapped]).toEqual([true, true]);
});
