// Whether a page shows particles, by whatever means it plays them.
import { PNG } from 'pngjs';
import { expect } from 'vitest';

/** Runs in each frame before its scripts. `simulations()` lists those of its elements and of its Pixi application. */
export function findSimulations() {
  let app;
  window.__PIXI_APP_INIT__ = (started) => (app = started);
  const within = (container) => container.simulation ?? container.children.flatMap(within);
  window.simulations = () => [
    ...[...document.querySelectorAll('flurry-effect')].flatMap(({ simulation }) => simulation ?? []),
    ...(app?.stage ? within(app.stage) : []),
  ];
  window.countParticles = (among = simulations()) =>
    among.flatMap(({ layers }) => layers).reduce((sum, { count }) => sum + count, 0);
}

/** Pixels that are unlike the one to their left. A blank page or canvas has almost none. */
async function countEdges(target) {
  const { data } = PNG.sync.read(await target.screenshot());
  return data.filter((value, at) => Math.abs(value - data[at - 4]) > 40).length;
}

export async function expectParticles(page) {
  await page.waitForFunction(() => countParticles() > 0);
  const picture = page.locator('flurry-effect, canvas').first();
  await expect.poll(() => countEdges(picture)).toBeGreaterThan(100);
}
