import type { Container } from 'pixi.js';
import type { Flock, Point } from './flock.ts';

/** A throw has the hand's mean velocity over its last this many milliseconds. */
const THROW_WINDOW = 100;

/** Lets one pointer at a time catch a bird, carry it and throw it. */
export function enableThrowing(flock: Flock, world: Container, canvas: HTMLCanvasElement, signal: AbortSignal): void {
  let pointer: number | undefined;
  let path: (Point & { time: number })[] = [];

  function track({ offsetX, offsetY, timeStamp: time }: PointerEvent): Point {
    const { x, y } = world.toLocal({ x: offsetX, y: offsetY });
    path = [...path.filter((sample) => time - sample.time <= THROW_WINDOW), { x, y, time }];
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
    // A touch that the browser takes away has no position, and only drops the bird.
    const end = event.type === 'pointerup' ? track(event) : path[0];
    const seconds = Math.max(0.008, (event.timeStamp - path[0].time) / 1000);
    flock.release({ x: (end.x - path[0].x) / seconds, y: (end.y - path[0].y) / seconds });
  }

  canvas.addEventListener('pointerdown', take, { signal });
  canvas.addEventListener('pointermove', carry, { signal });
  canvas.addEventListener('pointerup', letGo, { signal });
  canvas.addEventListener('pointercancel', letGo, { signal });
  canvas.style.cursor = 'grab';
  signal.addEventListener('abort', () => canvas.style.removeProperty('cursor'));
}
