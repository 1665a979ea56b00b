import { expect, test } from 'vitest';
import { layerParam } from '../../src/effect/schema/document.ts';
import { galleryEntries } from '../../src/studio/gallery-entries.ts';
import { countDifferences, nextFrames, useBrowser } from './support/browser.ts';
import {
  button,
  countColor,
  drag,
  effectIn,
  expectAccessible,
  labelled,
  linkTo,
  nameIn,
  PLAIN,
  STILL,
  settledPixels,
  type,
} from './support/studio.ts';

const { openSite } = useBrowser();

test('builds two layers, undoes, redoes, reloads, and shares them to the same pixels', async () => {
  const page = await openSite(linkTo(PLAIN), STILL);
  await button(page, 'Gallery').click();
  await page.getByRole('button', { name: 'New effect' }).click();
  await expect.poll(() => nameIn(page)).toBe('Untitled effect');
  await type(page, 'Time', 1.5);
  const start = await settledPixels(page);

  const steps = [
    () => drag(page, labelled(page, 'Rate'), 20, 0),
    () => type(page, 'Gravity y value', -120),
    () => type(page, 'Colour stop value', 'tomato'),
    () => drag(page, button(page, 'Emitter position'), -60, 40),
    () => button(page, 'Add layer').click(),
    () => button(page, 'Texture: star').click(),
    () => type(page, 'Speed min value', 200),
    async () => {
      await button(page, 'Look').click();
      await drag(page, page.getByRole('button', { name: 'Scale over life stop 1' }), 40, -30);
    },
    async () => {
      await button(page, 'Rename layer').click();
      await type(page, 'Layer name', 'stars');
    },
  ];
  const history = [await effectIn(page)];
  for (const step of steps) {
    await step();
    history.push(await effectIn(page));
    expect(history.at(-1)).not.toEqual(history.at(-2));
  }
  const built = await settledPixels(page);
  const [first, second] = history.at(-1).layers;
  expect(first).toMatchObject({ gravity: [0, -120], look: { color: { 0: [0, '#ff6347'] } } });
  expect(first.emit.position[0]).toBeLessThan(350);
  expect(second).toMatchObject({ name: 'stars', speed: [200, 200], look: { texture: ['star'] } });
  expect(second.look.scale[0][1]).toBeGreaterThan(1.5);
  expect(countDifferences(start, built)).toBeGreaterThan(2000);

  for (const effect of history.slice(0, -1).reverse()) {
    await page.keyboard.press('Control+z');
    expect(await effectIn(page)).toEqual(effect);
  }
  expect(await button(page, 'Undo').isDisabled()).toBe(true);
  expect(countDifferences(await settledPixels(page), start)).toBe(0);
  for (const _ of steps) await button(page, 'Redo').click();
  expect(countDifferences(await settledPixels(page), built)).toBe(0);

  await page.reload();
  await type(page, 'Time', 1.5);
  expect(await effectIn(page)).toEqual(history.at(-1));
  expect(countDifferences(await settledPixels(page), built)).toBe(0);

  await button(page, 'Share').click();
  const link = await labelled(page, 'Share link').inputValue();
  await expectAccessible(page);
  await page.close();
  const friend = await openSite(new URL(link).hash, { viewport: STILL.viewport });
  expect(countDifferences(await settledPixels(friend), built)).toBe(0);
});

test('scrubs exactly, also after live edits and with a wandering emitter, and stays alive in a long seek', async () => {
  const page = await openSite(linkTo(PLAIN, 'follow=1&time=2&'), STILL);
  const atTwo = await settledPixels(page);
  await button(page, 'Step back').click();
  expect(countDifferences(await settledPixels(page), atTwo)).toBeGreaterThan(0);
  await page.keyboard.press('.');
  expect(countDifferences(await settledPixels(page), atTwo)).toBe(0);

  await labelled(page, 'Rate').focus();
  await page.keyboard.press('Space');
  await page.keyboard.press('ArrowRight');
  await page.waitForFunction(() => window.flurry.scene.player.time > 2.2);
  await page.keyboard.press('Control+z');
  await drag(page, labelled(page, 'Timeline position'), -100, 0, 0.9);
  await labelled(page, 'Timeline position').fill('120');
  expect(countDifferences(await settledPixels(page), atTwo)).toBe(0);

  // Play ends between two ticks, and has steered the emitter frame by frame.
  await page.evaluate(() => {
    const playButton = document.querySelector('.timeline .play');
    playButton.click();
    for (let frame = 0; frame < 12; frame++) window.flurry.scene.update(0.0425);
    playButton.click();
  });
  const paused = await settledPixels(page);
  await type(page, 'Time', 1);
  await settledPixels(page);
  await type(page, 'Time', 2.5);
  expect(countDifferences(await settledPixels(page), paused)).toBe(0);
  await type(page, 'Time', 2);
  await settledPixels(page);

  await labelled(page, 'Playback speed').selectOption('0.25');
  const slowed = await page.evaluate(() => {
    const { scene } = window.flurry;
    for (let frame = 0; frame < 10; frame++) scene.update(0.2);
    return scene.player.time;
  });
  expect(slowed).toBeCloseTo(2.5);

  // The page answers in the middle of a long seek, and drops it for a nearer time.
  await type(page, 'Rate value', '50k');
  await page.getByRole('button', { name: 'Hide dots' }).click();
  // The edits seek too, and a paused timeline rewrites the Time field when it changes. Let that finish first.
  await page.waitForFunction(() => !window.flurry.scene.player.isSeeking);
  await nextFrames(page, 3);
  // By this clock every tick overruns its frame's share, so the seek takes 36,000 frames however fast the engine is.
  await page.evaluate(() => {
    let now = performance.now();
    performance.now = () => (now += 1000);
  });
  await type(page, 'Time', 600);
  await page.getByText(/Seeking \d+%/).waitFor();
  await type(page, 'Time', 0.1);
  await page.waitForFunction(() => window.flurry.scene.player.counts[0] === 5000);
});

test('plays with the pointer, starts a one-shot over, and zooms, pans and reorders by mouse', async () => {
  const dot = (name, color) => ({
    name,
    emit: { burst: 1, position: [200, 150], space: 'emitter' },
    life: 1,
    look: { color, size: 20 },
  });
  const page = await openSite(
    linkTo({ ...PLAIN, layers: [dot('red', 'red'), dot('lime', 'lime')] }, 'time=0.5&'),
    STILL,
  );
  const area = async (rgb) => countColor(await settledPixels(page), rgb);
  const fitted = await area([0, 255, 0]);
  await page.getByTitle('red', { exact: true }).dragTo(page.getByTitle('lime', { exact: true }));
  expect([await area([255, 0, 0]), await area([0, 255, 0])]).toEqual([fitted, 0]);
  await button(page, 'Zoom in').click();
  expect((await area([255, 0, 0])) / fitted).toBeCloseTo(1.25 ** 2, 0);
  const surface = page.locator('.surface');
  await drag(page, surface, 300, 0, 0.1);
  expect(await area([255, 0, 0])).toBe(0);
  await page.getByRole('button', { name: 'Fit the world' }).click();
  expect(await area([255, 0, 0])).toBe(fitted);

  await button(page, 'Emitter follows the pointer').click();
  await settledPixels(page);
  const { width, height } = await surface.boundingBox();
  // The world's left edge is 10 px in.
  await surface.hover({ position: { x: 10, y: height / 2 } });
  const play = (frames) =>
    page.evaluate((count) => {
      const { scene } = window.flurry;
      for (let frame = 0; frame < count; frame++) scene.update(0.05);
      return { time: scene.player.time, x: scene.player.root.children[0].simulation.layers[0].x[0] };
    }, frames);
  expect(Math.abs((await play(2)).x)).toBeLessThan((2 * 400) / width);
  expect((await play(30)).time).toBe(0);
});

test('every declared parameter has a control, and the panel is accessible with all of them open', async () => {
  const switchedOn = ({ fields }) =>
    Object.fromEntries(Object.keys(fields).flatMap((key) => (fields[key].inner?.kind === 'group' ? [[key, {}]] : [])));
  const everything = {
    ...switchedOn(layerParam),
    emit: { rate: 1, bursts: [{}], shape: { type: 'text' } },
    keyframes: { rate: [{}], position: [{}], angle: [{}], speed: [{}] },
    target: { shape: { type: 'text' } },
    forces: [{}],
    obstacles: [{}],
    subEmitters: [{ layer: 'other' }],
    look: { ...switchedOn(layerParam.fields.look), palette: ['red'] },
  };
  const page = await openSite(linkTo({ ...PLAIN, layers: [everything, { name: 'other' }] }), STILL);
  const keysOf = (param, key) => {
    if (param.kind === 'list' && param.item.kind !== 'text') return keysOf(param.item, `${key}.0`);
    if (param.inner?.kind === 'group') return keysOf(param.inner, key);
    if (param.kind === 'vector') return [`${key}.0`];
    const fields =
      param.kind === 'variant'
        ? { type: {}, ...(param.types.text ?? Object.values(param.types)[0]).fields }
        : param.fields;
    return fields
      ? Object.entries(fields).flatMap(([name, field]) => keysOf(field, key ? `${key}.${name}` : name))
      : [key];
  };
  const declared = keysOf(layerParam, '').filter((key) => !/^(name|visible|bindings\..*)$/.test(key));
  expect(declared.length).toBeGreaterThan(90);
  const rows = await page
    .locator('#inspector .lil-controller')
    .evaluateAll((all) => all.map(({ dataset, title }) => [dataset.key, title]));
  expect(declared.filter((key) => !rows.some(([row, title]) => row === key && title !== ''))).toEqual([]);
  await page.locator('#inspector .lil-title').evaluateAll((titles) => titles.forEach((title) => title.click()));
  await expectAccessible(page);
});

test('the search finds controls in folders, switched off or on the other tab, and a child shows what makes it', async () => {
  const parent = { ...PLAIN.layers[0], life: 0.5, subEmitters: [{ layer: 'sparks' }] };
  const child = { name: 'sparks', life: 1, speed: 50, look: { color: 'gold', palette: ['cyan'] } };
  const page = await openSite(linkTo({ ...PLAIN, layers: [parent, child] }), STILL);
  const search = async (text) => {
    await page.getByRole('searchbox').fill(text);
    return page.locator('#inspector .lil-controller:visible').evaluateAll((rows) => rows.map((row) => row.dataset.key));
  };
  const usual = await search('');
  expect(await search('GRAV')).toEqual(['gravity.0', 'gravity.1']);
  expect(await search('vortex')).toEqual(['forces.add']);
  expect(await search('ribbon width')).toEqual(['look.ribbon']);
  expect(await search('opacity')).toContain('look.alpha');
  expect(await search('<b>nothing')).toEqual([]);
  await page.getByText('No control matches “<b>nothing”.').waitFor();

  expect(await search('seed')).toEqual(['seed']);
  const first = await settledPixels(page);
  await button(page, 'Try another seed').click();
  expect(countDifferences(await settledPixels(page), first)).toBeGreaterThan(500);
  await type(page, 'Seed value', 1);
  expect(countDifferences(await settledPixels(page), first)).toBe(0);
  await page.getByRole('searchbox').press('Escape');
  expect(await search('')).toEqual(usual);

  await page.getByTitle('sparks', { exact: true }).click();
  expect(await search('')).not.toContain('emit.burst');
  await type(page, 'Per parent value', 3);
  await search('palette');
  await button(page, 'Make Colour white').click();
  expect(countColor(await settledPixels(page), [0, 255, 255])).toBeGreaterThan(500);
  await search('');
  await button(page, 'Born from dots, at death').click();
  expect(await labelled(page, 'Count value').inputValue()).toBe('3');
  await button(page, 'Remove Sub-emitter 1').click();
  await page.getByTitle('sparks', { exact: true }).click();
  await page.getByText('This layer emits nothing').waitFor();
  await button(page, 'Link to the parent').click();
  expect((await effectIn(page)).layers[0].subEmitters).toMatchObject([{ layer: 'sparks' }]);
});

test('works by keyboard alone, and keeps the focus where the panel is rebuilt', async () => {
  const page = await openSite(linkTo(PLAIN), STILL);
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.title);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (name, key = 'Tab') => {
    for (let presses = 0; presses < 80 && !(await focused()).startsWith(name); presses++) await press(key);
    expect(await focused()).toContain(name);
  };
  const layers = async () => (await effectIn(page)).layers;

  await tabTo('Emitter position');
  await press('Shift+ArrowRight', 'ArrowUp');
  await tabTo('Set Lifetime');
  await press('Enter');
  expect([await focused(), (await layers())[0].life]).toEqual(['Lifetime: forever Set…', 'forever']);
  await press('Enter');
  await tabTo('Add Colour stop');
  await press('Enter');
  await tabTo('Colour stop 2');
  await press('Shift+ArrowLeft');
  await tabTo('Sub-emitters');
  await press('Enter', 'Tab', 'Enter');
  await tabTo('Trail');
  await press('Enter', 'Tab', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Tab', 'Enter');
  expect(await layers()).toMatchObject([
    {
      emit: { position: [220, 148] },
      look: {
        color: [
          [0, '#ffffff'],
          [0.9, '#ffffff'],
        ],
      },
      subEmitters: [{ layer: 'dots sparks' }],
      trail: { layer: 'dots trail' },
    },
    { name: 'dots sparks' },
    { name: 'dots trail' },
  ]);

  await page.getByTitle('dots', { exact: true }).focus();
  await press('ArrowUp', 'F2');
  await page.keyboard.type('<b>r.g');
  await press('Enter', 'Alt+ArrowDown');
  expect(await layers()).toMatchObject([{ name: '<b>r.g' }, { subEmitters: [{ layer: '<b>r.g' }] }, {}]);
  expect(await focused()).toBe('<b>r.g');
  await press('Delete');
  expect(await layers()).toMatchObject([{ name: 'dots', subEmitters: [] }, { name: 'dots trail' }]);
});

test('on a phone: the way in, the gallery, and solo, hide and duplicate', async () => {
  const page = await openSite('#/ball', {
    ...STILL,
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  await page.getByRole('link', { name: 'Studio' }).tap();
  await page.waitForSelector('body[data-scene=studio]');
  expect(page.url()).toContain('preset=ball');
  const overflowing = () =>
    page
      .locator('#bar :is(button, select), .editor :is(button, select, input)')
      .evaluateAll((controls) =>
        controls.filter((control) => control.getBoundingClientRect().right > 360).map(({ ariaLabel }) => ariaLabel),
      );
  expect(await overflowing()).toEqual([]);

  await button(page, 'Gallery').tap();
  await expect.poll(() => page.locator('.card canvas').count()).toBe(galleryEntries.length);
  const thumbnail = page.locator('.card canvas:not(.waiting)').first();
  const shades = await thumbnail.evaluate(
    (canvas) => new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, 480, 300).data.buffer)).size,
  );
  expect(shades).toBeGreaterThan(100);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  const square = (name, color, x) => ({ name, emit: { burst: 1, position: [x, 150] }, look: { color, size: 60 } });
  await page.goto(`/${linkTo({ ...PLAIN, layers: [square('red', 'red', 100), square('lime', 'lime', 300)] })}`);
  await button(page, 'Layers').tap();
  const shown = async () => {
    const pixels = await settledPixels(page);
    return [
      [255, 0, 0],
      [0, 255, 0],
    ].map((rgb) => countColor(pixels, rgb) > 0);
  };
  await button(page, 'Solo lime').tap();
  expect(await shown()).toEqual([false, true]);
  await button(page, 'Solo lime').tap();
  await button(page, 'Hide lime').tap();
  expect(await shown()).toEqual([true, false]);
  await button(page, 'Duplicate layer').tap();
  expect((await effectIn(page)).layers.map(({ name }) => name)).toEqual(['red', 'red 2', 'lime']);
  expect(await overflowing()).toEqual([]);
  await expectAccessible(page);

  await labelled(page, 'Scene').selectOption('ball');
  await page.waitForSelector('body[data-scene=ball]');
  expect([new URL(page.url()).hash, await page.locator('.editor, #editor-tools').count()]).toEqual(['#/ball', 0]);
});
