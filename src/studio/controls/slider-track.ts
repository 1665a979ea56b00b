import type { Quantity } from '../../effect/param.ts';
import { element } from '../dom.ts';
import { FingerSlide, locateThumb } from './finger-slide.ts';
import { formatValue, fromPosition, stepFrom, toPosition } from './slider-scale.ts';

/** The native slider's positions. */
const NOTCHES = 1000;
/** The share of the slider that a key covers. Shift makes it ten times as much. */
const KEY_DISTANCES: Record<string, number> = {
  ArrowLeft: -0.01,
  ArrowDown: -0.01,
  ArrowRight: 0.01,
  ArrowUp: 0.01,
  PageDown: -0.1,
  PageUp: 0.1,
};

/** A native slider on a quantity's own scale. */
export class SliderTrack {
  readonly input: HTMLInputElement;
  readonly slide: FingerSlide;
  private readonly quantity: Quantity;
  private value = 0;
  /** The value at which the drag in progress began. */
  private start: number | undefined;

  constructor(label: string, quantity: Quantity, move: (value: number) => void, finish: () => void) {
    const input = element('input', { type: 'range', min: '0', max: String(NOTCHES), ariaLabel: label });
    this.input = input;
    this.quantity = quantity;
    const end = (): void => {
      this.start = undefined;
      finish();
    };
    this.slide = new FingerSlide(input, (notch) => move(this.valueAt(notch)), end);
    for (const type of ['change', 'pointerup', 'keyup']) input.addEventListener(type, end);
    input.addEventListener('keydown', (event) => {
      if (!Object.hasOwn(KEY_DISTANCES, event.key)) return;
      event.preventDefault();
      move(stepFrom(this.value, KEY_DISTANCES[event.key] * (event.shiftKey ? 10 : 1), quantity));
    });
  }

  show(value: number): void {
    this.value = value;
    this.input.valueAsNumber = Math.round(toPosition(value, this.quantity) * NOTCHES);
    this.input.ariaValueText = `${formatValue(value)} ${this.quantity.unit}`.trim();
  }

  /** Few values have a notch of their own, so a thumb that is back within a pixel of its start has its first value again. */
  private valueAt(notch: number): number {
    const { quantity, input } = this;
    this.start ??= this.value;
    const isAtEnd = notch === 0 || notch === NOTCHES;
    const pixels = Math.abs(notch / NOTCHES - toPosition(this.start, quantity)) * locateThumb(input).travel;
    return pixels < 1 && !isAtEnd ? this.start : fromPosition(notch / NOTCHES, quantity);
  }
}

/** Colours the part of a track that lies between two values. */
export function highlightTrack(track: HTMLElement, values: number[], quantity: Quantity): void {
  const positions = values.map((value) => toPosition(value, quantity) * 100);
  track.style.setProperty('--from', `${Math.min(...positions)}%`);
  track.style.setProperty('--to', `${Math.max(...positions)}%`);
}
