import type { Container } from 'pixi.js';
import type { Flock, Point } from './flock.ts';

/** A throw has the hand's mean velocity over its last this many milliseconds. */
const THROW_WINDOW = 100;
/** A hand that has been still for this many milliseconds only lets go. */
const STILL_AFTER = 150;

/** Lets one pointer at a time catch a bird, carry it and throw it. */
export function enableThrowing(flock: Flock, world: Container, canvas: HTMLCanvasElement, signal: AbortSignal): void {
  let pointer: number | undefined;
  let path: (Point & { time: number })[] = [];

  function track({ offsetX, offsetY, timeStamp: time }: PointerEvent): Point {
    const { x, y } = world.toLocal({ x: offsetX, y: offsetY });
    // The last sample stays however old it is: a slow device may send no other within the window.
    path = [...path.filter((sample) => time - sample.time <= THROW_WINDOW || sample === path.at(-1)), { x, y, time }];
    return { x, y };
  }

  function take(event: PointerEvent): void {
    if (pointer !== undefined || event.button !== 0) return;
    pointer = event.pointerId;
    path = [];
    canvas.setPointerCapture(pointer);
    canvas.style.cursor = 'grabbing';
    flock.catchAt(track(event));
  }

  function carry(event: PointerEvent): void {
    if (event.pointerId !== pointer || !flock.hand) return;
    flock.hand = track(event);
    flock.pin();
  }

  function letGo(event: PointerEvent): void {
    if (event.pointerId !== pointer) return;
    pointer = undefined;
    canvas.style.cursor = 'grab';
    const [first, last] = [path[0], path[path.length - 1]];
    const isThrown = event.type === 'pointerup' && event.timeStamp - last.time < STILL_AFTER;
    const perSecond = isThrown ? 1000 / Math.max(8, last.time - first.time) : 0;
    flock.release({ x: (last.x - first.x) * perSecond, y: (last.y - first.y) * perSecond });
  }

  canvas.addEventListener('pointerdown', take, { signal });
  canvas.addEventListener('pointermove', carry, { signal });
  canvas.addEventListener('pointerup', letGo, { signal });
  canvas.addEventListener('pointercancel', letGo, { signal });
  canvas.style.cursor = 'grab';
  signal.addEventListener('abort', () => canvas.style.removeProperty('cursor'));
}
