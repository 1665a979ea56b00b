import { expect, test } from 'vitest';
import { checkbox, DESK, PAUSED, readFirst, resetScene, runTicks, typeValue } from './classics-support.ts';
import { useBrowser } from './support/browser.ts';

const { newContext, openSite } = useBrowser();

test('arrows push the ball after a control was clicked, but not while one is typed in or reached with Tab', async () => {
  const page = await openSite('#/snow-walk', { ...DESK, ...PAUSED });
  async function pushOf(key) {
    const before = await readFirst(page);
    await page.keyboard.press(key);
    const after = await readFirst(page);
    return [after.vx - before.vx, after.vy - before.vy];
  }

  const picker = page.getByLabel('Scene', { exact: true });
  await picker.click();
  await picker.selectOption('ball');
  await page.waitForSelector('body[data-scene="ball"]');
  await page.keyboard.press('Escape');
  await picker.focus();
  expect(await pushOf('ArrowUp')).toEqual([0, -10]);
  expect(await picker.inputValue()).toBe('ball');
  await page.keyboard.press('r');
  expect(await pushOf('ArrowRight')).toEqual([10, 0]);
  await page.keyboard.press('.');
  expect((await readFirst(page)).x).toBeCloseTo(109.9, 3);
  await page.keyboard.press('r');

  const field = page.getByLabel('Restitution value');
  await page.getByRole('slider', { name: 'Restitution' }).click();
  const clicked = await field.inputValue();
  expect(await pushOf('ArrowLeft')).toEqual([-10, 0]);
  expect(await field.inputValue()).toBe(clicked);

  await field.click();
  expect(await pushOf('ArrowDown')).toEqual([0, 0]);
  await page.keyboard.press('Enter');
  expect(await pushOf('ArrowDown')).toEqual([0, 10]);

  await field.click();
  await page.keyboard.press('Shift+Tab');
  expect(await pushOf('ArrowLeft')).toEqual([0, 0]);
  expect(Number(await field.inputValue())).toBeLessThan(Number(clicked));

  await resetScene(page);
  await page.mouse.click(560, 400);
  const pushed = await readFirst(page);
  expect(Math.hypot(pushed.vx, pushed.vy)).toBeCloseTo(10, 3);
  expect(Math.min(pushed.vx, pushed.vy)).toBeGreaterThan(0);

  await checkbox(page, 'Many balls').click();
  expect((await readFirst(page)).count).toBe(30);
  await resetScene(page);
  expect(await readFirst(page)).toEqual({ count: 1, x: 100, y: 100, vx: 0, vy: 0 });
});

/** Gives the page an offline context in place of a live one, with a clock that the test sets. */
function recordAudio() {
  window.AudioContext = class extends OfflineAudioContext {
    time = 0;
    voices = 0;
    constructor() {
      super(2, 5 * 22_050, 22_050);
      window.recording = this;
    }
    get state() {
      return 'running';
    }
    get currentTime() {
      return this.time;
    }
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    this.context.voices++;
    start.call(this, when);
  };
}

/** For each second of the rendered audio: its peak, its pan and its pitch. */
async function listen() {
  const audio = await recording.startRendering();
  const rate = audio.sampleRate;
  return Array.from({ length: audio.duration }, (_, second) => {
    const [left, right] = [0, 1].map((side) => audio.getChannelData(side).subarray(second * rate, (second + 1) * rate));
    const [leftPeak, rightPeak] = [left, right].map((samples) => Math.max(...samples.map(Math.abs)));
    const start = (leftPeak > rightPeak ? left : right).subarray(0, rate / 5);
    return {
      peak: Math.hypot(leftPeak, rightPeak),
      // An equal-power pan puts the two sides at the cosine and the sine of (pan + 1) × 45°.
      pan: Math.atan2(rightPeak, leftPeak) / (Math.PI / 4) - 1,
      hertz: 5 * start.filter((sample, i) => sample > 0 && start[i - 1] <= 0).length,
    };
  });
}

test('hits are rendered with their pan, gain and pitch, can be muted, and never pile up', async () => {
  const context = await newContext({ ...DESK, ...PAUSED });
  await context.addInitScript(recordAudio);
  const page = await openSite('#/ball', context);
  expect(await page.evaluate(() => 'recording' in window)).toBe(false);

  async function play(second, keys, ticks) {
    await page.keyboard.press('r');
    await page.evaluate((time) => Object.assign(recording, { time, voices: 0 }), second);
    for (const key of keys) await page.keyboard.press(key);
    await runTicks(page, ticks);
    return page.evaluate(() => recording.voices);
  }
  // A slow hit on the right wall, and a hard and a harder one on the top wall at x = 100.
  expect(await play(0, ['ArrowRight'], 130)).toBe(1);
  expect(await play(1, ['ArrowUp'], 15)).toBe(1);
  expect(await play(2, ['ArrowUp', 'ArrowUp', 'ArrowUp'], 5)).toBe(1);
  await page.getByLabel('Mute').click();
  expect(await play(3, ['ArrowUp'], 15)).toBe(0);
  await page.getByLabel('Mute').click();
  await checkbox(page, 'Many balls').click();
  await typeValue(page, 'Count', 1000);
  expect(await play(4, ['ArrowLeft', 'ArrowLeft'], 30)).toBe(8);

  const [soft, hard, harder, muted, crowd] = await page.evaluate(listen);
  expect(soft.pan).toBeCloseTo((784 - 400) / 400, 1);
  expect(hard.pan).toBeCloseTo((100 - 400) / 400, 2);
  expect(soft.peak).toBeGreaterThan(0.05);
  for (const [lower, higher] of [
    [soft, hard],
    [hard, harder],
  ]) {
    expect(higher.peak).toBeGreaterThan(lower.peak * 1.2);
    expect(higher.hertz).toBeGreaterThan(lower.hertz * 1.2);
  }
  expect(muted.peak).toBe(0);
  expect(crowd.peak).toBeGreaterThan(0.05);
  expect(crowd.peak).toBeLessThan(1);
});
