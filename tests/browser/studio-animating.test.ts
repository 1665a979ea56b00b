// Targets, keyframes and inputs in the studio, by mouse, keyboard and touch.
import { expect, test } from 'vitest';
import { countDifferences, nextFrames, useBrowser } from './support/browser.ts';
import {
  button,
  drag,
  effectIn,
  expectAccessible,
  labelled,
  linkTo,
  PLAIN,
  STILL,
  settledPixels,
  touch,
  type,
} from './support/studio.ts';

const { openSite } = useBrowser();
const PHONE = { ...STILL, viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const [DOTS] = PLAIN.layers;
const SHOT = {
  ...PLAIN,
  origin: [10, 290],
  layers: [{ ...DOTS, emit: { position: [60, 150], rate: 40, duration: 2 } }],
};

const layerIn = async (page) => (await effectIn(page)).layers[0];
const stepsIn = (page) => page.evaluate(() => window.flurry.scene.store.past.length);
const strip = (page, lane) => page.locator(`.key-lane.${lane} .strip`);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('a target, a path and keys are made with the mouse and the keys, a step each, and scrub exactly', async () => {
  const page = await openSite(linkTo(SHOT), STILL);
  await button(page, 'Edit keyframes').click();
  await labelled(page, 'Timeline length').selectOption('5');
  await nextFrames(page);
  const second = (await strip(page, 'rate').boundingBox()).width / 5;
  const steps = [
    () => labelled(page, 'Target on').click(),
    () => drag(page, button(page, 'Target position'), -30, 60),
    async () => {
      await button(page, 'Draw a path').click();
      await page.locator('.surface').click({ position: { x: 300, y: 200 } });
      await press(page, 'Escape');
    },
    () => drag(page, button(page, 'Delay'), second / 2, 0),
    () => drag(page, button(page, 'Add a path key after key 1'), 0, -60),
    () => drag(page, button(page, 'Duration'), second, 0),
    () => drag(page, strip(page, 'rate'), -second, 0, 0.6),
    () => type(page, 'Value', 3),
    () => labelled(page, 'Easing to the next key').selectOption('inOut'),
    () => drag(page, strip(page, 'bursts'), second / 2, 0, 0.2),
    () => button(page, 'Add a key of the angle at the playhead').press('Enter'),
    () => press(page, 'Shift+ArrowRight'),
    () => press(page, 'Shift+ArrowUp'),
  ];
  for (const [done, step] of steps.entries()) {
    await step();
    expect(await stepsIn(page), String(step)).toBe(done + 1);
  }
  const { emit, keyframes, target } = await layerIn(page);
  expect(emit).toMatchObject({ delay: 0.5, duration: 3, bursts: [{ time: 1 }] });
  expect(keyframes).toMatchObject({
    position: [{ time: 0, value: [0, 0] }, { time: 1 }, { time: 2 }],
    rate: [{ time: 1.5, value: 3, easing: 'inOut' }],
    angle: [{ time: 0.6, value: 72 }],
  });
  expect([keyframes.position[1].value[1] < -20, target.position[0] < 320, target.position[1] > 75]).not.toContain(
    false,
  );

  await type(page, 'Time', 1.5);
  const edited = await settledPixels(page);
  const centreOf = async (name) => {
    const { x, y, width, height } = await button(page, name).boundingBox();
    return [x + width / 2, y + height / 2].map(Math.round);
  };
  expect(await centreOf('Emitter position')).toEqual(await centreOf('Path key 2'));
  await drag(page, button(page, 'Position key 2'), second / 2, 0);
  expect(countDifferences(await settledPixels(page), edited)).toBeGreaterThan(0);
  await press(page, 'Control+z');
  expect(countDifferences(await settledPixels(page), edited)).toBe(0);

  await press(page, 'Delete');
  await labelled(page, 'Target on').click();
  expect(await layerIn(page)).toMatchObject({ target: 'none', keyframes: { position: [{ time: 0 }, { time: 2 }] } });
  await labelled(page, 'Target on').click();
  expect((await layerIn(page)).target).toEqual(target);
});

test('controls are exposed by right-click and by key, and their input is turned, renamed and removed', async () => {
  const bindings = [{ input: 'far', path: 'life[1]', to: 4 }];
  const page = await openSite(linkTo({ ...PLAIN, inputs: { far: {} }, layers: [{ ...DOTS, bindings }] }), STILL);
  const before = await settledPixels(page);
  await labelled(page, 'Rate').click({ button: 'right' });
  await page.keyboard.type('far\n');
  expect(await page.getByRole('dialog').getByRole('alert').textContent()).toBe('Another input is already named "far".');
  await type(page, 'As a new input, named', '<b>power');
  await labelled(page, 'Size').press('e');
  await button(page, '<b>power').press('Enter');
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe('Size is driven by <b>power');
  expect(countDifferences(await settledPixels(page), before)).toBe(0);

  await type(page, 'Size at max value', 30);
  await type(page, 'Lifetime high at min value', 3);
  await drag(page, labelled(page, 'Input <b>power'), 200, 0);
  await expect.poll(() => page.evaluate(() => window.flurry.scene.count)).toBe(80);
  await button(page, 'Unbind Size').click();
  await button(page, 'Edit input <b>power').click();
  await labelled(page, 'Name').fill('power');
  await type(page, 'Max', 1);
  expect(await effectIn(page)).toMatchObject({
    inputs: { power: { value: 1, max: 1 } },
    layers: [
      {
        look: { size: [30, 30] },
        bindings: [
          { from: 3, to: 4 },
          { input: 'power', path: 'emit.rate' },
        ],
      },
    ],
  });
  await button(page, 'Rate is driven by power').click();
  await button(page, 'Remove input').click();
  expect(await labelled(page, 'Rate value').inputValue()).toBe('80');
});

test('grips at one place can each be taken, the anchor is dragged, and a new ribbon is as a scrub would show it', async () => {
  const { position } = DOTS.emit;
  const layer = { ...DOTS, target: { position }, forces: [{ position, strength: 0 }], look: { anchor: 0.5 } };
  const page = await openSite(linkTo({ ...PLAIN, layers: [layer] }), STILL);
  await drag(page, button(page, 'Target position'), 0, 50, 0.1);
  await button(page, 'Look').click();
  await drag(page, button(page, 'Anchor on the picture'), -39, 4);
  const { emit, target, forces, look } = await layerIn(page);
  expect([emit.position, forces[0].position, target.position[1] > 170, look.anchor]).toEqual([
    position,
    position,
    true,
    [0, 0.5],
  ]);

  const plain = await settledPixels(page);
  await labelled(page, 'Ribbon on').click();
  const edited = await settledPixels(page);
  expect((await layerIn(page)).look.ribbon.mode).toBe('particle');
  expect(countDifferences(edited, plain)).toBeGreaterThan(200);
  await button(page, 'Step back').click();
  await settledPixels(page);
  await button(page, 'Step forward').click();
  expect(countDifferences(await settledPixels(page), edited)).toBe(0);
});

test('on a phone: a long press exposes and changes nothing else, and keys are tapped and dragged', async () => {
  const page = await openSite(linkTo(SHOT), PHONE);
  const dialog = page.getByRole('dialog');
  const before = await layerIn(page);
  // A press on either of these is an edit, until it turns out to be long.
  for (const control of [labelled(page, 'Rate'), page.locator('.flurry-gradient .flurry-plot').first()]) {
    await touch(page, control, 0, 0, () => dialog.waitFor());
    await button(page, 'Expose').tap();
  }
  expect(await layerIn(page)).toEqual({ ...before, bindings: [expect.anything(), expect.anything()] });
  expect([await stepsIn(page), Object.keys((await effectIn(page)).inputs)]).toEqual([2, ['rate', 'colour']]);
  await expectAccessible(page, '.shelf, .driven');

  await button(page, 'Edit keyframes').tap();
  await button(page, 'Draw a path').tap();
  for (const x of [180, 260]) await page.locator('.surface').tap({ position: { x, y: 110 } });
  await button(page, 'Done').tap();
  await touch(page, button(page, 'Path key 3'), 0, 40);
  await button(page, 'Path key 2').tap();
  await button(page, 'Remove path key 2').tap();
  await strip(page, 'speed').tap();
  const [{ time }] = (await layerIn(page)).keyframes.speed;
  await touch(page, button(page, 'Speed key 1'), -40, 0);
  const { position, speed } = (await layerIn(page)).keyframes;
  expect([position.length, position[1].value[1] > 30, speed[0].time < time - 0.5, await stepsIn(page)]).toEqual([
    2,
    true,
    true,
    8,
  ]);
  await expectAccessible(page, '.timeline, .handles');
  const rightmost = await page
    .locator('.timeline :is(button, select, input), .stage-tools')
    .evaluateAll((all) => Math.max(...all.map((control) => control.getBoundingClientRect().right)));
  expect(rightmost).toBeLessThanOrEqual(360);
});
