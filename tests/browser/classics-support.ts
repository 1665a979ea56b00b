import { nextFrames } from './support/browser.ts';

export const DESK = { viewport: { width: 900, height: 600 } };
export const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };
/** With this preference the page opens paused, so only the test moves time. */
export const PAUSED = { reducedMotion: 'reduce' };

export async function goTo(page, id) {
  await page.evaluate((hash) => location.assign(hash), `#/${id}`);
  await page.waitForSelector(`body[data-scene="${id}"]`);
  await nextFrames(page);
}

export function runTicks(page, count) {
  return page.evaluate((ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      flurry.scene.step();
      flurry.scene.beforeDraw?.();
    }
  }, count);
}

/** The first layer's count, and its first particle. */
export function readFirst(page) {
  return page.evaluate(() => {
    const { count, x, y, vx, vy } = flurry.scene.simulation.layers[0];
    return { count, x: x[0], y: y[0], vx: vx[0], vy: vy[0] };
  });
}

export async function typeValue(page, label, value) {
  await page.getByLabel(`${label} value`, { exact: true }).fill(String(value));
  await page.keyboard.press('Enter');
}

export const checkbox = (page, name) => page.getByRole('checkbox', { name, exact: true });
export const resetScene = (page) => page.getByRole('button', { name: 'Reset to the classic values' }).click();

/** Sends a finger's events. Each is `[type, x, y, seconds]`, and the page sees those times whatever the machine's speed. */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  return async (...events) => {
    for (const [type, x, y, seconds = 0] of events) {
      const touchPoints = type === 'touchEnd' ? [] : [{ x, y }];
      await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + seconds });
    }
  };
}
