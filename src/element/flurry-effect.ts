import type { EffectDocument } from '../effect/document.generated.ts';
import { quote, suggest } from '../effect/messages.ts';
import type { Effect } from '../effect/schema/document.ts';
import type { BurstOptions, Simulation } from '../sim/simulation.ts';
import { FITS } from './fit.ts';
import { GivenInputs, type InputValues } from './given-inputs.ts';
import { ElementPlayback, type PlaybackHost, type PlaybackSettings } from './playback.ts';
import { type PointerListener, watchOwnPointer, watchPagePointer } from './pointer.ts';
import { Shadow } from './shadow.ts';
import type { Source } from './source.ts';

const TEXTS = ['preset', 'src', 'fit', 'background', 'seed', 'motion', 'width', 'height'] as const;
const FLAGS = ['paused', 'loop', 'controls'] as const;

/** A server has no elements, and importing the class there must still work. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

/** Some frameworks write a false flag as "false". */
const isSet = (flag: string | null): boolean => flag !== null && flag !== 'false';

/** Undefined for what is no JSON, which the parser then names. */
function textOf(document: unknown): string | undefined {
  try {
    return JSON.stringify(document);
  } catch {
    return undefined;
  }
}

/** `<flurry-effect>`. It fires `load`, `finish` and `error`, none of which bubbles. */
export class FlurryEffectElement extends Base {
  static readonly observedAttributes: readonly string[] = [...TEXTS, ...FLAGS, 'interactive', 'inputs'];

  declare preset: string;
  declare src: string;
  declare fit: string;
  declare background: string;
  declare seed: string;
  declare motion: string;
  declare width: string;
  declare height: string;
  declare paused: boolean;
  declare loop: boolean;
  declare controls: boolean;

  static {
    for (const name of [...TEXTS, ...FLAGS]) {
      const isFlag = FLAGS.some((flag) => flag === name);
      Object.defineProperty(FlurryEffectElement.prototype, name, {
        configurable: true,
        get(this: HTMLElement) {
          const value = this.getAttribute(name);
          return isFlag ? isSet(value) : (value ?? '');
        },
        set(this: HTMLElement, value: string | number | boolean | null | undefined) {
          if (value === null || value === undefined || value === false) this.removeAttribute(name);
          else this.setAttribute(name, isFlag ? '' : String(value));
        },
      });
    }
  }

  readonly #shadow = new Shadow(this);
  readonly #inputs = new GivenInputs();
  #connection: AbortController | undefined;
  #playback: ElementPlayback | undefined;
  #pointer: AbortController | undefined;
  #given: unknown;
  /** What `#given` held when it was set. The page may have edited it since. */
  #givenText: string | undefined;
  #hasNewSeed = false;
  /** Of `preset` and `src`, the one that was set last. */
  #latest: 'preset' | 'src' = 'src';
  #isLoadDue = false;

  /**
   * The effect that is showing. Set it to a document, or its JSON text, to show that instead. An equal one changes nothing,
   * and an edited one keeps the particles in flight.
   */
  get effect(): Effect | undefined {
    return this.simulation?.effect;
  }

  set effect(document: EffectDocument | object | string | null | undefined) {
    const text = textOf(document);
    const isEqual = this.#given !== undefined && text !== undefined && text === this.#givenText;
    this.#given = document ?? undefined;
    this.#givenText = text;
    if (!isEqual || this.#playback?.isEmpty) this.#loadSoon();
  }

  /** Whether it answers the pointer. Set it to `'window'` to follow the pointer under the page's own content. */
  get interactive(): boolean {
    return isSet(this.getAttribute('interactive'));
  }

  set interactive(value: boolean | 'window' | null | undefined) {
    if (value === null || value === undefined || value === false) this.removeAttribute('interactive');
    else this.setAttribute('interactive', value === 'window' ? value : '');
  }

  /** The running simulation, from `load` on. */
  get simulation(): Simulation | undefined {
    return this.#playback?.player?.simulation;
  }

  /**
   * Each input's present value; before `load`, those that have been given. Set it to values by name, or to their JSON
   * text, as in the attribute. A name that the last such object had, and this one lacks, goes back to the effect's value.
   */
  get inputs(): Record<string, number | string> {
    return Object.fromEntries(this.simulation?.inputs ?? this.#inputs.values) as Record<string, number | string>;
  }

  set inputs(values: InputValues | string | null | undefined) {
    this.#declareInputs(values);
  }

  /**
   * Turns one of the effect's inputs. Before `load` the value is kept for the first frame, and a wrong one fires `error`.
   * @throws {RangeError} from `load` on, for a name or a value that the effect cannot take.
   */
  setInput(name: string, value: number | string): void {
    if (this.#isSettled) this.#playback?.setInput(name, value);
    else this.#inputs.set(name, value, false);
  }

  /** Goes on, or starts again if the effect has finished. */
  play(): void {
    this.paused = false;
    if (this.simulation?.finished) this.#playback?.restart();
  }

  pause(): void {
    this.paused = true;
  }

  /** Goes back to the start, with other particles if the seed is `random`. A paused element stays paused. */
  restart(): void {
    this.#playback?.restart();
  }

  /** Fires a burst at a point in the element's own CSS pixels; by default, its centre. */
  burst(x: number = this.clientWidth / 2, y: number = this.clientHeight / 2, options?: BurstOptions): void {
    if (this.#playback?.isHeldStill) return;
    this.#playback?.player?.burst(x, y, options);
    // A picture lags its last tick, and a paused one would never catch up with the newborn.
    if (this.paused) this.simulation?.settle();
    this.#playback?.refresh();
  }

  /** @internal */
  connectedCallback(): void {
    if (this.#connection) return;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#takeOverProperties();
    const host: PlaybackHost = {
      shadow: this.#shadow,
      inputs: this.#inputs,
      settings: () => this.#settings(),
      report: (type) => this.dispatchEvent(new Event(type)),
      fail: (error) => this.#fail(error),
    };
    this.#playback = new ElementPlayback(host, signal);
    this.#followPointer();

    const reread = (): void => {
      if (this.#given === undefined && !this.src && !this.preset) this.#loadSoon();
    };
    const children = new MutationObserver(reread);
    children.observe(this, { childList: true, characterData: true, subtree: true });
    signal.addEventListener('abort', () => children.disconnect());
    if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', reread, { signal });
    this.#loadSoon();
  }

  /** @internal */
  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and plays on.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#connection = this.#playback = undefined;
      this.#followPointer();
    });
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (value === before) return;
    if (name === 'inputs') this.#declareInputs(value);
    if (name === 'width' || name === 'height') this.#shadow.setSide(name, value);
    if ((name === 'preset' || name === 'src') && value) {
      this.#latest = name;
      this.#given = undefined;
    }
    this.#hasNewSeed ||= name === 'seed';
    if (name === 'preset' || name === 'src' || name === 'seed') this.#loadSoon();
    else if (name === 'loop' && this.loop && this.simulation?.finished) this.restart();
    else this.#playback?.refresh();
    if (name === 'interactive') this.#followPointer();
    if (name === 'fit' && value && this.#settings().fit !== value)
      console.warn(`<flurry-effect> fit: got ${quote(value)}. ${suggest(value, FITS)}`);
  }

  #declareInputs(values: unknown): void {
    try {
      const names = this.#inputs.declare(values);
      // A framework may set them just before the effect that they are for.
      const report = (faults: unknown[]): void =>
        queueMicrotask(() => {
          if (!this.#isLoadDue && this.#isSettled) for (const fault of faults) this.#fail(fault);
        });
      if (this.#isSettled) report(this.#playback?.followInputs(names) ?? []);
    } catch (error) {
      // An attribute is read while the element is being made, before anyone can listen.
      setTimeout(() => this.#fail(error));
    }
  }

  /** Values that are given together with another effect are for that one. */
  get #isSettled(): boolean {
    return !this.#isLoadDue && (this.#playback?.isSettled ?? false);
  }

  #settings(): PlaybackSettings {
    const { background, paused, loop, controls } = this;
    const fit = FITS.find((name) => name === this.fit) ?? 'auto';
    return {
      fit,
      background,
      paused,
      loop,
      controls,
      alwaysMoves: this.motion === 'always',
      hasRandomSeed: this.seed === 'random',
    };
  }

  #source(): Source | undefined {
    if (this.#given !== undefined) return { document: this.#given };
    const { preset, src } = this;
    if (src && (this.#latest === 'src' || !preset)) return { src };
    if (preset) return { preset };
    // While the page is being parsed, only a part of the inline JSON may be there.
    const text = document.readyState === 'loading' ? '' : (this.querySelector('script') ?? this).textContent;
    return text?.trim() ? { document: text } : undefined;
  }

  /** Changes that are made together cause one load. */
  #loadSoon(): void {
    if (this.#isLoadDue) return;
    this.#isLoadDue = true;
    queueMicrotask(() => {
      this.#isLoadDue = false;
      const source = this.isConnected ? this.#source() : undefined;
      const seed = this.seed === 'random' ? Math.random() : this.seed ? Number(this.seed) : undefined;
      const mayPlayOn = !this.#hasNewSeed;
      this.#hasNewSeed = false;
      if (source && Number.isFinite(seed ?? 1)) return void this.#playback?.load(source, seed, mayPlayOn);
      this.#playback?.unload();
      if (source) this.#fail(new RangeError(`seed: got ${quote(this.seed)}, expected a number or "random".`));
    });
  }

  #fail(cause: unknown): void {
    const error = cause instanceof Error ? cause : new Error(String(cause));
    const event = new ErrorEvent('error', { error, message: error.message, cancelable: true });
    if (this.dispatchEvent(event)) console.warn(`<flurry-effect> ${error.message}`);
  }

  /** Listens where the attribute now says, and nowhere once the element has left the page. */
  #followPointer(): void {
    this.#pointer?.abort();
    const playback = this.#playback;
    playback?.player?.point(null);
    if (!playback || !this.interactive) return;
    const isHeld = (): boolean => this.paused || playback.isHeldStill;
    const listener: PointerListener = {
      point: (at) => playback.player?.point(isHeld() ? null : at),
      press({ x, y }) {
        if (isHeld()) return;
        playback.player?.press(x, y);
        playback.refresh();
      },
    };
    this.#pointer = new AbortController();
    const watch = this.getAttribute('interactive')?.toLowerCase() === 'window' ? watchPagePointer : watchOwnPointer;
    watch(this.#shadow, listener, this.#pointer.signal);
  }

  /** A property that was set before the element was defined would hide its accessor. */
  #takeOverProperties(): void {
    for (const name of [...TEXTS, ...FLAGS, 'interactive', 'effect', 'inputs']) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }
}
