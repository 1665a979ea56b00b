import { nextFrames } from './browser.ts';

export const phone = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
  reducedMotion: 'reduce',
});

/** Real swipes, which scroll. Each rests before it lifts, so that nothing glides on after it. */
export async function swiperOf(page) {
  const session = await page.context().newCDPSession(page);
  return async ({ x, y }, dx, dy) => {
    const start = Date.now() / 1000;
    const send = (type, share, seconds) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: type === 'touchEnd' ? [] : [{ x: x + dx * share, y: y + dy * share }],
        timestamp: start + seconds,
      });
    await send('touchStart', 0, 0);
    for (const share of [0.5, 1]) await send('touchMove', share, share / 20);
    await send('touchMove', 1.01, 0.2);
    await send('touchEnd', 1, 0.4);
    await nextFrames(page);
  };
}

/** Scrolls an element to the middle of its list, and gives the point at these shares of its width and height. */
export function pointOn(locator, across = 0.5, down = 0.5) {
  return locator.evaluate(
    (node, shares) => {
      node.scrollIntoView({ block: 'center' });
      const { left, top, width, height } = node.getBoundingClientRect();
      return { x: left + width * shares[0], y: top + height * shares[1] };
    },
    [across, down],
  );
}
