import { clamp } from '../../math/scalar.ts';
import { type Drag, onGrab } from './drag.ts';

/** CSS pixels from its middle within which a thumb is taken where it is, rather than sent to the pointer. */
const THUMB_REACH = 14;

/** Where a native slider's thumb is on the screen, and how far it can go. The style sheet gives its width as `--thumb`. */
export function locateThumb(input: HTMLInputElement): { x: number; travel: number } {
  const { left, width } = input.getBoundingClientRect();
  const thumb = Number.parseFloat(getComputedStyle(input).getPropertyValue('--thumb')) || 0;
  const travel = Math.max(1, width - thumb);
  return { x: left + thumb / 2 + (input.valueAsNumber / Number(input.max)) * travel, travel };
}

/**
 * Gives a native slider, whose `min` is 0, one behaviour under a finger: a tap or a sideways drag moves it, and a swipe
 * only scrolls. Left alone, Chrome's jumps to wherever a swipe starts, and Safari's ignores a tap.
 */
export class FingerSlide {
  private readonly input: HTMLInputElement;
  private readonly move: (position: number) => void;
  private readonly finish: () => void;
  /** While a finger is down, the position that the browser's own moves are put back to. */
  private held: number | undefined;

  /** `move` hears of the mouse and the keys too. */
  constructor(input: HTMLInputElement, move: (position: number) => void, finish: () => void = () => {}) {
    this.input = input;
    this.move = move;
    this.finish = finish;
    const noteFingers = ({ targetTouches }: TouchEvent): void => {
      this.held = targetTouches.length > 0 ? input.valueAsNumber : undefined;
    };
    for (const type of ['touchstart', 'touchend', 'touchcancel'] as const)
      input.addEventListener(type, noteFingers, { passive: true });
    input.addEventListener('input', () => {
      if (this.held === undefined) move(input.valueAsNumber);
      else input.valueAsNumber = this.held;
    });
    onGrab(input, (down) => (down.pointerType === 'mouse' ? undefined : this.grab(down)));
  }

  grab({ clientX }: PointerEvent): Drag | undefined {
    const { input, finish } = this;
    if (input.disabled) return undefined;
    const { x, travel } = locateThumb(input);
    const [start, last] = [input.valueAsNumber, Number(input.max)];
    const jump = Math.abs(clientX - x) > THUMB_REACH ? clientX - x : 0;
    const move = (dx: number): void => {
      input.valueAsNumber = clamp(Math.round(start + ((jump + dx) / travel) * last), 0, last);
      if (this.held !== undefined) this.held = input.valueAsNumber;
      this.move(input.valueAsNumber);
    };
    if (jump !== 0) move(0);
    return { move, finish };
  }
}
