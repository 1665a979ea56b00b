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
    // A finger starts out captured by the part that it touched, whose loss bubbles up to here.
    if (target.hasPointerCapture(down.pointerId)) return;
    drag.abort();
    finish();
  });
}

/** CSS pixels that a finger moves before it is clear whether it drags or scrolls. */
const FINGER_SLACK = 10;

export interface Drag {
  move: (dx: number, dy: number) => void;
  finish: () => void;
}

/**
 * Calls `grab` for each press that is meant for a control, and follows the drag that it returns. A mouse's press is so
 * at once. A finger's may be the start of a scroll, and counts only when it has become a tap or has moved sideways.
 * The control needs `touch-action: pan-y`. A part of it that has `none` can be dragged off in any direction.
 */
export function onGrab(target: HTMLElement, grab: (down: PointerEvent) => Drag | undefined): void {
  let undecided: PointerEvent | undefined;
  const follow = (down: PointerEvent): Drag | undefined => {
    const drag = grab(down);
    if (drag) followDrag(target, down, drag.move, drag.finish);
    return drag;
  };
  target.addEventListener('pointerdown', (down) => {
    undecided = undefined;
    if (down.button !== 0) return;
    if (down.pointerType === 'mouse') return void follow(down);
    // No mouse events are to be made of a tap.
    down.preventDefault();
    undecided = down;
  });
  target.addEventListener('pointermove', ({ pointerId, buttons, clientX, clientY }) => {
    const down = undecided;
    if (pointerId !== down?.pointerId || buttons === 0) return;
    const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
    if (Math.hypot(dx, dy) < FINGER_SLACK) return;
    undecided = undefined;
    const mayScroll = getComputedStyle(down.target as Element).touchAction !== 'none';
    if (!mayScroll || Math.abs(dx) > Math.abs(dy)) follow(down)?.move(dx, dy);
  });
  // The browser knows a tap best: it makes no click of a long press, or of a touch that stops a scroll.
  target.addEventListener('click', ({ detail }) => {
    if (undecided && detail > 0) grab(undecided)?.finish();
    undecided = undefined;
  });
}

/** Gives the focus to what a press has taken hold of, which may have been made by that press. Safari focuses no button. */
export function focusByPress(grip: HTMLElement, down: PointerEvent): void {
  down.preventDefault();
  grip.focus({ preventScroll: true, focusVisible: false });
}
