import type { Pair } from '../../math/scalar.ts';

/** The way that each arrow key points, with y down. */
export const ARROWS: Record<string, Pair | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Follows the pointer that has just gone down, as distances from there in CSS pixels, until it is let go. */
export function followDrag(
  target: HTMLElement,
  down: PointerEvent,
  move: (dx: number, dy: number) => void,
  finish: () => void,
): void {
  const drag = new AbortController();
  const listen = (type: 'pointermove' | 'lostpointercapture', listener: (event: PointerEvent) => void): void =>
    target.addEventListener(type, (event) => event.pointerId === down.pointerId && listener(event), {
      signal: drag.signal,
    });
  // A click with an unsteady hand is not a drag.
  let isMoving = false;
  target.setPointerCapture(down.pointerId);
  listen('pointermove', ({ clientX, clientY }) => {
    const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
    isMoving ||= Math.hypot(dx, dy) > 2;
    if (isMoving) move(dx, dy);
  });
  listen('lostpointercapture', () => {
    drag.abort();
    finish();
  });
}

/** Gives the focus to what a press has taken hold of, which may have been made by that press. Safari focuses no button. */
export function focusByPress(grip: HTMLElement, down: PointerEvent): void {
  down.preventDefault();
  grip.focus({ preventScroll: true, focusVisible: false });
}
