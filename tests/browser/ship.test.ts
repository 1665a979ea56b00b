import { expect, test } from 'vitest';
import { DESK, PAUSED, PHONE, runTicks, touchScreen, typeValue } from './classics-support.ts';
import { nextFrames, useBrowser } from './support/browser.ts';

const { openSite } = useBrowser();

/** The game is seeded, but enemies are placed by the layout. So it starts again, alone, once that has settled. */
async function openGame(device) {
  const page = await openSite('#/ship', { ...device, ...PAUSED });
  await page.evaluate(() => document.fonts.ready);
  await nextFrames(page);
  await page.evaluate(() => {
    flurry.scene.restart();
    flurry.scene.game.setWingmen(0);
  });
  return page;
}

function readGame(page) {
  return page.evaluate(() => {
    const { game, effects, map } = flurry.scene;
    const { player } = game;
    const { x, y } = map.toGlobal(player);
    const isOnStage = (point) => point.x > 0 && point.x < innerWidth && point.y > 0 && point.y < innerHeight;
    const [snow] = effects.snow.simulation.layers;
    const flakes = Array.from({ length: snow.count }, (_, i) => map.toGlobal({ x: snow.x[i], y: snow.y[i] }));
    return {
      x,
      y,
      heading: (Math.round(player.angle) + 3600) % 360,
      isInSight: document.elementFromPoint(x, y)?.tagName === 'CANVAS',
      shots: game.shots.children.length,
      score: game.score,
      particles: flurry.scene.count,
      emitters: effects.playing.length,
      snowOnStage: flakes.filter(isOnStage).length / flakes.length,
    };
  });
}

/** The page stays paused, so that only the test moves time. Space fires only in play, so it plays for the event alone. */
function holdSpace(page) {
  return page.evaluate(() => {
    flurry.transport.paused = false;
    document.body.dispatchEvent(
      new KeyboardEvent('keydown', { key: ' ', code: 'Space', bubbles: true, cancelable: true }),
    );
    const { paused } = flurry.transport;
    flurry.transport.paused = true;
    return { paused };
  });
}

test('the ship is flown by keys, the snow comes along, and the slider adds emitters', async () => {
  const page = await openGame(DESK);
  expect(await page.getByRole('combobox', { name: 'Scene' }).inputValue()).toBe('ship');
  await page.keyboard.down('ArrowDown');
  await page.keyboard.down('a');
  await runTicks(page, 180);
  const flown = await readGame(page);
  expect(flown).toMatchObject({ heading: 135, isInSight: true, shots: 0 });
  expect(flown.snowOnStage).toBeGreaterThan(0.85);

  expect(await holdSpace(page)).toEqual({ paused: false });
  await runTicks(page, 1);
  expect((await readGame(page)).shots).toBe(1);
  const titlesAfterP = await page.evaluate(() =>
    ['p', 'P'].map((key) => {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      return document.querySelector('#transport button').title;
    }),
  );
  expect(titlesAfterP).toEqual(['Pause (P)', 'Play (P)']);

  await typeValue(page, 'Wingmen', 200);
  await runTicks(page, 60);
  const crowded = await readGame(page);
  expect(crowded.emitters).toBeGreaterThan(200);
  expect(crowded.particles).toBeGreaterThan(5 * flown.particles);
  expect(crowded.score).toBeGreaterThan(flown.score);

  // Each thruster ends with its ship.
  await typeValue(page, 'Wingmen', 0);
  await runTicks(page, 120);
  expect((await readGame(page)).emitters).toBeLessThan(40);

  await page.keyboard.press('r');
  const restarted = await readGame(page);
  expect(restarted).toMatchObject({ score: 0, emitters: 1, isInSight: true });
  expect(restarted.snowOnStage).toBeGreaterThan(0.85);
});

test('the ship is flown by the pad, the trigger and a finger on the map', async () => {
  const page = await openGame(PHONE);
  const touch = await touchScreen(page);
  async function hold(x, y, held, ticks) {
    await touch(['touchStart', x, y]);
    await page.waitForSelector(`${held}.held`);
    await runTicks(page, ticks);
    await touch(['touchEnd']);
    await page.waitForSelector('.held', { state: 'detached' });
    return readGame(page);
  }

  const pad = await page.getByLabel('Steer left').boundingBox();
  const steered = await hold(pad.x + 20, pad.y + 20, '.left', 70);
  expect(steered).toMatchObject({ heading: 180, isInSight: true, shots: 0 });
  const trigger = await page.getByLabel('Fire').boundingBox();
  expect(await hold(trigger.x + 30, trigger.y + 30, '.ship-fire', 1)).toMatchObject({ heading: 180, shots: 1 });
  const { heading } = await hold(195, 130, '.ship-fire', 60);
  expect(Math.abs(heading - 270)).toBeLessThan(10);
});
