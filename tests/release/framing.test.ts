// What a scene is about stays where nothing covers it, with the panel open or shut.
import { expect, test } from 'vitest';
import { goTo, typeValue } from '../browser/classics-support.ts';
import { nextFrames, useBrowser } from '../browser/support/browser.ts';
import { phone } from '../browser/support/fingers.ts';

const { openSite } = useBrowser();

/** Each runs in the page, and gives points of the screen that have to be in sight. */
const ACTION = {
  'snow-walk': () => {
    const { scene } = window.flurry;
    return [0, 2000, 3920].flatMap((x) =>
      [316, 520].flatMap((y) => {
        scene.hero.position.set(x, y);
        scene.beforeDraw();
        return [20, 60].flatMap((dx) => [8, 72].map((dy) => scene.map.toGlobal({ x: x + dx, y: y + dy })));
      }),
    );
  },
  ball: () => {
    const { world, simulation } = window.flurry.scene;
    return [0, 0.5, 1].flatMap((x) =>
      [0, 1].map((y) => world.toGlobal({ x: x * simulation.width, y: y * simulation.height })),
    );
  },
  /** Wherever it lies still. */
  'bird-friction': () => {
    const { scene } = window.flurry;
    const points = [];
    scene.restart();
    for (let tick = 0; tick < 900; tick++) {
      scene.step();
      const { x, y, vx } = scene.simulation.layers[0];
      if (tick === 0 || (vx[0] === 0 && tick % 20 === 0)) points.push(scene.world.toGlobal({ x: x[0], y: y[0] }));
    }
    return points;
  },
  /** Where each burst starts. */
  'star-burst': () => {
    const { simulation } = window.flurry.scene;
    const points = [];
    simulation.seek(0);
    for (let tick = 0, before = 0; tick < 1500; tick++) {
      simulation.step();
      const { count, x, y, vx, vy } = simulation.layers[0];
      const scale = innerWidth / simulation.width;
      if (count > before) points.push({ x: (x[0] - vx[0]) * scale, y: (y[0] - vy[0]) * scale });
      before = count;
    }
    return points;
  },
  ship: () => {
    const { scene } = window.flurry;
    return Array.from({ length: 300 }, () => {
      scene.step();
      return scene.map.toGlobal(scene.game.player ?? scene.game.arena);
    });
  },
};

/** The covers are found by their look, since some of them let presses through. */
function hiddenOf(points) {
  const covers = [...document.querySelectorAll('.glass')].filter((node) =>
    node.checkVisibility({ visibilityProperty: true }),
  );
  const holds = ({ left, right, top, bottom }, { x, y }) => x >= left && x <= right && y >= top && y <= bottom;
  return points.flatMap((point) => {
    const cover = covers.find((node) => holds(node.getBoundingClientRect(), point));
    const isOff = !holds(document.body.getBoundingClientRect(), point);
    return cover || isOff
      ? [`${Math.round(point.x)}, ${Math.round(point.y)}: ${cover?.id || cover?.className || 'off'}`]
      : [];
  });
}

test.each([
  [320, 568],
  [390, 844],
  [640, 360],
  [844, 390],
  [820, 1180],
  [1280, 720],
])('at %i × %i', async (width, height) => {
  const page = await openSite('#/snow', {
    ...phone(width, height),
    ...(width > 1000 && { hasTouch: false, isMobile: false }),
  });
  const title = page.locator('#panel .lil-root > .lil-title');
  async function setPanel(isOpen) {
    if ((await title.getAttribute('aria-expanded')) !== String(isOpen)) await title.click();
    // The panel starts to move in the next frame.
    await nextFrames(page);
    await page.waitForFunction(() => !document.querySelector('.lil-transition'));
    await nextFrames(page, 3);
  }
  const hidden = [];
  for (const [id, action] of Object.entries(ACTION)) {
    await goTo(page, id);
    for (const gravity of id === 'bird-friction' ? [1875, 1300, 900, 500] : [undefined]) {
      for (const isOpen of [true, false]) {
        await setPanel(isOpen);
        if (isOpen && gravity) await typeValue(page, 'Gravity', gravity);
        const points = await page.evaluate(action);
        expect(points.length, id).toBeGreaterThan(0);
        const [first] = await page.evaluate(hiddenOf, points);
        if (first) hidden.push(`${id} ${gravity ?? ''} with the panel ${isOpen ? 'open' : 'shut'}, at ${first}`);
      }
    }
  }
  expect(hidden).toEqual([]);
});
