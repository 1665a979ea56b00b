/** Where the visitor points and presses, in the element's own CSS pixels. */
import type { Shadow } from './shadow.ts';

export interface Point {
  x: number;
  y: number;
}

export interface PointerListener {
  /** Null where the pointer has left. */
  point(at: Point | null): void;
  press(at: Point): void;
}

/** The box is the events' target, so the browser has undone any transform. */
export function watchOwnPointer({ box }: Shadow, listener: PointerListener, signal: AbortSignal): void {
  const follow = ({ type, offsetX: x, offsetY: y }: PointerEvent): void => {
    listener.point(type === 'pointerleave' ? null : { x, y });
    if (type === 'pointerdown') listener.press({ x, y });
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerleave'] as const)
    box.addEventListener(type, follow, { signal });
}

/** Null outside the element. Marks in three of its corners show how it and its ancestors are scaled and turned. */
function locate({ clientX, clientY }: Touch | PointerEvent, box: Element, marks: Element[]): Point | null {
  const [origin, right, down] = marks.map((mark) => mark.getBoundingClientRect());
  const toScreen = [right.x - origin.x, right.y - origin.y, down.x - origin.x, down.y - origin.y, origin.x, origin.y];
  const { x, y } = new DOMMatrix(toScreen).inverse().transformPoint({ x: clientX, y: clientY });
  return x >= 0 && x <= 1 && y >= 0 && y <= 1 ? { x: x * box.clientWidth, y: y * box.clientHeight } : null;
}

/** Follows the pointer over whatever covers the element. The page keeps every event. */
export function watchPagePointer({ root, box }: Shadow, listener: PointerListener, signal: AbortSignal): void {
  const marks = ['origin', 'right', 'down'].map((className) =>
    Object.assign(document.createElement('i'), { className }),
  );
  root.append(...marks);
  signal.addEventListener('abort', () => {
    for (const mark of marks) mark.remove();
  });
  let last: Touch | PointerEvent | undefined;
  const follow = (to: typeof last): Point | null => {
    last = to;
    const at = to ? locate(to, box, marks) : null;
    listener.point(at);
    return at;
  };
  const press = (event: PointerEvent): void => {
    const at = follow(event);
    // Of the element itself, only its sliders take events.
    if (at && event.button === 0 && !event.composedPath().includes(root.host)) listener.press(at);
  };
  // In the capture phase, no content can keep an event to itself.
  const on = <Type extends keyof WindowEventMap>(type: Type, handle: (event: WindowEventMap[Type]) => unknown): void =>
    addEventListener(type, handle, { signal, capture: true, passive: true });

  on('pointermove', follow);
  // A finger that comes down may be about to scroll, and one that scrolls is never lifted, but cancelled.
  on('pointerdown', (event) => (event.pointerType === 'touch' ? follow(event) : press(event)));
  on('pointerup', (event) => event.pointerType === 'touch' && press(event));
  on('pointerout', ({ pointerType, relatedTarget: next }) => {
    if (pointerType !== 'touch' && (!next || next instanceof HTMLIFrameElement)) follow(undefined);
  });
  // Only these tell of a finger while it scrolls.
  for (const type of ['touchmove', 'touchend', 'touchcancel'] as const) on(type, ({ touches }) => follow(touches[0]));
  on('scroll', () => last && follow(last));
}
