import { withRetries } from '../draw/retry.ts';
import { EffectError } from '../effect/error.ts';
import type { Effect } from '../effect/schema/document.ts';
import type { Seat } from './bare/contexts.ts';
import type { Fit } from './fit.ts';
import type { GivenInputs } from './given-inputs.ts';
import type { ElementPlayer, PlayerBox } from './player.ts';
import type { Client } from './scene.ts';
import type { Shadow } from './shadow.ts';
import type { Source } from './source.ts';
import { Visibility } from './visibility.ts';

/** The attributes, as they are now. */
export interface PlaybackSettings {
  fit: Fit;
  background: string;
  paused: boolean;
  loop: boolean;
  controls: boolean;
  alwaysMoves: boolean;
  hasRandomSeed: boolean;
}

export interface PlaybackHost {
  shadow: Shadow;
  inputs: GivenInputs;
  settings(): PlaybackSettings;
  report(event: 'load' | 'finish'): void;
  fail(error: unknown): void;
}

async function findPreset(id: string): Promise<{ document: Effect }> {
  const found = await withRetries(async () => (await import('../presets/load-one.ts')).loadPreset(id));
  if (typeof found === 'string') throw new EffectError('', found);
  return { document: found };
}

/** An element's life while it is in a page: what it loads, and when it runs. It asks for no frame that it does not need. */
export class ElementPlayback {
  player: ElementPlayer | undefined;
  private readonly host: PlaybackHost;
  private readonly visibility: Visibility;
  private seat: Seat | undefined;
  private loading = new AbortController();
  private controls: AbortController | undefined;
  private showInputs: (() => void) | undefined;
  private isLoading = false;
  /** What the player was last given. Its sliders may have changed what it runs. */
  private shown: Effect | undefined;
  /** What another tool's file asks for. */
  private fileBackground = '';
  private frame = 0;
  private lastTime: number | undefined;
  private isFinished = false;
  private needsDrawing = false;

  /** It ends, and frees everything, when the signal aborts. */
  constructor(host: PlaybackHost, signal: AbortSignal) {
    this.host = host;
    this.visibility = new Visibility(
      host.shadow.box,
      signal,
      () => this.redraw(),
      () => this.schedule(),
    );
    signal.addEventListener('abort', () => this.unload());
  }

  /** The visitor has asked for less motion, and the page has not overruled that. */
  get isHeldStill(): boolean {
    return this.visibility.prefersStill && !this.host.settings().alwaysMoves;
  }

  /**
   * The old effect plays on until the new one is ready. A later call cancels this one.
   * With `mayPlayOn`, a document that is an edit of the old effect changes that as it runs.
   */
  async load(source: Source, seed: number | undefined, mayPlayOn: boolean): Promise<void> {
    // It stays forgotten if a later call cancels this one.
    if (!mayPlayOn) this.shown = undefined;
    this.loading.abort();
    this.loading = new AbortController();
    this.isLoading = true;
    const { signal } = this.loading;
    let faults: unknown[];
    try {
      const [{ loadSource, loadScene, isEditOf, ElementPlayer, Seat }, found] = await Promise.all([
        withRetries(() => import('./player.ts')),
        'preset' in source ? findPreset(source.preset.trim()) : source,
      ]);
      signal.throwIfAborted();
      const { effect, background = '' } = await loadSource(found, signal);
      signal.throwIfAborted();
      const { values } = this.host.inputs;
      const early = [...values.keys()];
      const before = 'document' in source ? this.shown : undefined;
      let { player } = this;
      if (player && before && isEditOf(before, effect)) {
        await this.change(player, effect);
        signal.throwIfAborted();
      } else {
        this.seat ??= new Seat(this.client);
        const makeScene = await loadScene(effect, this.seat, this.measureFor(effect));
        signal.throwIfAborted();
        const next = new ElementPlayer(effect, seed, this.measureFor(effect), makeScene, values);
        const discard = (): void => next.destroy();
        signal.addEventListener('abort', discard);
        await next.ready;
        signal.throwIfAborted();
        signal.removeEventListener('abort', discard);
        player = next;
      }
      // The page may have changed them while the images were loading.
      faults = this.giveInputs(player, new Set([...early, ...values.keys(), ...Object.keys(effect.inputs)]));
      this.shown = effect;
      this.fileBackground = background;
      this.show(player);
    } catch (error) {
      if (!signal.aborted) this.fail(error);
      return;
    }
    this.host.report('load');
    for (const fault of faults) this.host.fail(fault);
  }

  /** No effect is showing, and none is on its way. */
  get isEmpty(): boolean {
    return this.player === undefined && !this.isLoading;
  }

  /** An effect is showing, and no other is on its way. */
  get isSettled(): boolean {
    return this.player !== undefined && !this.isLoading;
  }

  /** @throws {RangeError} for a name or a value that the effect on show cannot take. */
  setInput(name: string, value: unknown): void {
    this.player?.setInput(name, value);
    this.host.inputs.set(name, value, true);
    this.refresh();
  }

  /** Takes note of a change to these names in the attribute or the property. Returns the page's mistakes. */
  followInputs(names: string[]): unknown[] {
    const faults = this.player ? this.giveInputs(this.player, names) : [];
    this.refresh();
    return faults;
  }

  unload(): void {
    this.loading.abort();
    this.show(undefined);
  }

  /** Takes note of a change to the settings or the simulation. */
  refresh(): void {
    const { player } = this;
    player?.resize(this.box);
    this.needsDrawing = true;
    if (this.isFinished && player?.simulation.finished === false) this.isFinished = false;
    this.syncControls();
    this.showInputs?.();
    this.schedule();
  }

  restart(): void {
    this.rewind();
    this.isFinished = false;
    this.refresh();
  }

  private get client(): Client {
    const { shadow } = this.host;
    return {
      canvas: shadow.canvas,
      show: (canvas) => shadow.show(canvas),
      redraw: () => this.redraw(),
      fail: (error) => this.fail(error),
    };
  }

  private get box(): PlayerBox {
    return { width: this.visibility.width, height: this.visibility.height, fit: this.host.settings().fit };
  }

  private get isRunning(): boolean {
    return !this.isFinished && !this.host.settings().paused && !this.isHeldStill;
  }

  /** The observer reports a frame late, and a world that starts at its true size needs no stretching. */
  private measureFor({ size }: Effect): PlayerBox {
    const { shadow } = this.host;
    shadow.setNaturalSize(size);
    const { clientWidth, clientHeight } = shadow.box;
    if (Math.abs(clientWidth - this.visibility.width) + Math.abs(clientHeight - this.visibility.height) > 1)
      Object.assign(this.visibility, { width: clientWidth, height: clientHeight });
    return this.box;
  }

  private async change(player: ElementPlayer, effect: Effect): Promise<void> {
    this.host.shadow.setNaturalSize(effect.size);
    await player.change(effect);
    // Neither would ever show the change.
    if (player === this.player && (player.simulation.finished || this.isHeldStill)) this.rewind();
  }

  private giveInputs(player: ElementPlayer, names: Iterable<string>): unknown[] {
    const { inputs } = this.host;
    return [...names].flatMap((name) => {
      const isMeant = inputs.isMeant(name);
      try {
        if (inputs.values.has(name)) player.setInput(name, inputs.values.get(name));
        else player.resetInput(name);
        return [];
      } catch (error) {
        return isMeant ? [error] : [];
      }
    });
  }

  private show(player: ElementPlayer | undefined): void {
    this.isLoading = false;
    this.controls?.abort();
    this.controls = undefined;
    if (player !== this.player) this.player?.destroy();
    this.player = player;
    this.isFinished = false;
    if (!player) {
      this.seat?.leave();
      this.host.shadow.clear();
    }
    this.redraw();
  }

  private fail(error: unknown): void {
    this.unload();
    this.host.fail(error);
  }

  /** Draws at once, seen or not, so that the picture is there when `load` fires and is never shown stretched. */
  private redraw(): void {
    this.refresh();
    if (this.visibility.hasArea) this.draw();
  }

  private schedule(): void {
    const { player } = this;
    if (player?.simulation.time === 0 && this.isHeldStill && !this.host.settings().paused) {
      player.showStill();
      this.needsDrawing = true;
    }
    const isActive = player !== undefined && this.visibility.isSeen;
    if (!isActive || !this.isRunning) this.lastTime = undefined;
    if (isActive && (this.isRunning || this.needsDrawing)) {
      this.frame ||= requestAnimationFrame((time) => this.onFrame(time));
    } else {
      cancelAnimationFrame(this.frame);
      this.frame = 0;
    }
  }

  private onFrame(time: number): void {
    this.frame = 0;
    let hasEnded = false;
    try {
      if (this.isRunning) hasEnded = this.advance(time);
      this.draw();
    } catch (error) {
      this.fail(error);
    }
    this.schedule();
    if (hasEnded) this.host.report('finish');
  }

  /** True if this frame ends the effect. */
  private advance(time: number): boolean {
    const simulation = this.player?.simulation;
    simulation?.advance((time - (this.lastTime ?? time)) / 1000);
    this.lastTime = time;
    if (!simulation?.finished) return false;
    if (this.host.settings().loop && simulation.time > 0) this.rewind();
    else this.isFinished = true;
    return this.isFinished;
  }

  private rewind(): void {
    this.player?.simulation.restart(this.host.settings().hasRandomSeed ? { seed: Math.random() } : {});
  }

  private draw(): void {
    this.needsDrawing = false;
    this.player?.draw(this.box, this.host.settings().background || this.fileBackground);
  }

  private syncControls(): void {
    const { player, host } = this;
    if (!player || !host.settings().controls) {
      this.controls?.abort();
      this.controls = undefined;
    } else if (!this.controls) {
      this.controls = new AbortController();
      const { signal } = this.controls;
      const changed = (): void => (this.isFinished ? this.restart() : this.refresh());
      const setInput = (name: string, value: unknown): void => this.setInput(name, value);
      signal.addEventListener('abort', () => {
        this.showInputs = undefined;
      });
      withRetries(() => import('./controls.ts'))
        .then(({ addControls }) => {
          if (signal.aborted) return;
          this.showInputs = addControls(host.shadow.root, { simulation: player.simulation, setInput, changed }, signal);
        })
        .catch((error) => signal.aborted || host.fail(error));
    }
  }
}
