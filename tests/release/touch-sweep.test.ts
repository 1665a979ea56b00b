// Taps the middle of every control of every page, with real touches, and swipes over each type of control.
// It takes the pages from the picker and finds the controls, menus and dialogs itself, so a new one needs no line here.
import { describe, expect, test } from 'vitest';
import { useBrowser } from '../browser/support/browser.ts';
import { phone } from '../browser/support/fingers.ts';
import { linkTo, PLAIN } from '../browser/support/studio.ts';
import { installProbe } from './support/probe.ts';
import { Sweep } from './support/sweep.ts';

const { newContext, openSite } = useBrowser();
const SIZES = [
  [320, 568],
  [390, 844],
  [820, 1180],
  [844, 390],
  [640, 360],
];
const LONG = 600_000;

/** It brings out the controls that a plain effect has no use for, and a notice. */
const BUSY = {
  ...PLAIN,
  inputs: { power: { value: 0.5 } },
  images: { far: 'elsewhere/spark.png' },
  obstacles: [{ type: 'circle', position: [320, 240], radius: 30 }],
  layers: [
    {
      name: 'dots',
      emit: { position: [120, 150], rate: 40, duration: 2, loop: true, bursts: [{ time: 1, count: 5 }] },
      speed: [20, 80],
      look: { anchor: [0.5, 1] },
      forces: [{ position: [300, 80] }],
      keyframes: { rate: [0.5, 3].map((time) => ({ time, value: 1 })) },
      bindings: [{ input: 'power', path: 'emit.rate', from: 0, to: 80 }],
    },
    { name: 'far', look: { texture: 'far' } },
  ],
};

async function open(address, size) {
  const context = await newContext(phone(...size));
  await context.addInitScript(installProbe);
  return openSite(address, context);
}

describe.each(SIZES)('at %i × %i', (...size) => {
  test('the scenes and the lab', { timeout: LONG }, async () => {
    const picker = (await open('#/ball', size)).locator('#scene-picker option');
    const ids = (await picker.evaluateAll((all) => all.map(({ value }) => value))).filter((id) => id !== 'studio');
    await picker.page().close();
    expect(ids.length).toBeGreaterThan(9);
    const faults = [];
    for (const id of ids) {
      const sweep = new Sweep();
      await sweep.explore(() => open(`#/${id}`, size), id);
      expect(sweep.taps, id).toBeGreaterThan(12);
      faults.push(...sweep.faults);
    }
    const warned = new Sweep();
    await warned.look(await open('#/ball?radius=none', size), 'a notice');
    expect([...warned.seen]).toContain('button “Dismiss”');
    expect([...faults, ...warned.faults]).toEqual([]);
  });

  test('the studio', { timeout: LONG }, async () => {
    const sweep = new Sweep();
    await sweep.explore(() => open(linkTo(BUSY), size), 'studio');
    await sweep.look(await open('#/studio?preset=slash', size), 'slash');
    expect(sweep.faults).toEqual([]);
    // It has found its way into the folders, the lanes, a pen and a dialog behind a menu.
    for (const name of ['Anchor on the picture', 'Rate key #', 'Kind of obstacle', 'Frame rate'])
      expect([...sweep.seen].join(), name).toContain(`“${name}”`);
  });
});

test('the sweep notices a covered control, one off the screen, and one that takes a swipe', {
  timeout: LONG,
}, async () => {
  const page = await open(linkTo(PLAIN), SIZES[1]);
  await page.addStyleTag({
    content: `.editor .timeline .tracks > input { top: -40px; height: 80px }
      #editor-tools .file-menu { translate: 90px }
      #inspector .flurry-gradient .flurry-plot { touch-action: none }`,
  });
  const sweep = new Sweep();
  await sweep.look(page, 'broken');
  for (const fault of [
    /“Play” is under .*“Timeline position”/,
    /“File” is off the screen/,
    /plot.* changed by a swipe/,
  ])
    expect(sweep.faults).toContainEqual(expect.stringMatching(fault));
});
