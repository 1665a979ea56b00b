import { EffectError } from '../../../effect/error.ts';
import { withInputsFixed } from '../../../effect/inputs/rewrite.ts';
import { parseEffect } from '../../../effect/parse.ts';
import type { Effect, Layer } from '../../../effect/schema/document.ts';
import { STUDIO_LIMITS } from '../../shared/limits.ts';
import type { StageSettings } from '../../shared/stage/stage-settings.ts';
import { dropStaleBindings } from './binding-upkeep.ts';
import { copyEffect, isSameEffect, nameEveryLayer } from './effects.ts';

/** Changes a copy of the effect in place. If it returns a number, that layer is selected. */
export type Edit = (effect: Effect) => unknown;

/** `refused` is the effect as the edit left it, which the error's path leads into. */
type OnRefused = (error: EffectError, refused: Effect) => void;

interface Snapshot {
  effect: Effect;
  selected: number;
}

/** The effect in hand, and its history. An effect is never changed in place, so identity tells what is new. */
export class EffectStore {
  effect: Effect = parseEffect({ version: 1, layers: [] });
  /** The effect as its inputs make it, which is what the stage shows. */
  driven: Effect = this.effect;
  stage: StageSettings = { background: 'dark', follow: false };
  /** A layer's index; -1 where there are none. */
  selected = -1;
  /** The name of the layer that is shown alone. */
  solo: string | undefined;
  /** Counts the effects opened. */
  opened = 0;

  private past: Snapshot[] = [];
  private future: Snapshot[] = [];
  /** The drag in progress, and what it started from. */
  private drag: { gesture: string; effect: Effect; past: Snapshot[]; future: Snapshot[] } | undefined;
  private readonly listeners: (() => void)[] = [];
  private readonly onRefused: OnRefused;

  constructor(onRefused: OnRefused) {
    this.onRefused = onRefused;
  }

  get layer(): Layer | undefined {
    return this.effect.layers[this.selected];
  }

  get drivenLayer(): Layer | undefined {
    return this.driven.layers[this.selected];
  }

  /** Names the drag in progress. Its edits are one step. */
  get gesture(): string | undefined {
    return this.drag?.gesture;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  subscribe(listener: () => void): void {
    this.listeners.push(listener);
  }

  open(effect: Effect, stage: StageSettings): void {
    this.stage = stage;
    this.past = [];
    this.future = [];
    this.solo = this.drag = undefined;
    this.opened++;
    // The busiest layer is the one that a newcomer expects the sliders to act on.
    const emissionScores = withInputsFixed(effect).layers.map(
      ({ emit }) => emit.rate + emit.burst + emit.count + emit.perDistance * 100 + emit.bursts.length,
    );
    this.show({ effect: nameEveryLayer(effect), selected: emissionScores.indexOf(Math.max(...emissionScores)) });
  }

  /** False if the result is not a valid effect, and then nothing has changed. */
  edit(change: Edit, gesture?: string): boolean {
    const copy = copyEffect(this.effect);
    let next: Snapshot;
    try {
      const selected = change(copy);
      dropStaleBindings(copy, this.effect);
      next = { effect: parseEffect(copy), selected: typeof selected === 'number' ? selected : this.selected };
    } catch (error) {
      if (!(error instanceof EffectError)) throw error;
      this.onRefused(error, copy);
      return false;
    }
    if (isSameEffect(next.effect, this.effect)) return true;
    if (gesture === undefined || gesture !== this.gesture) this.beginStep(gesture);
    this.show(next);
    return true;
  }

  /** Takes another version of the same effect, as a step that can be undone. */
  adopt(effect: Effect, stage: StageSettings): void {
    this.stage = stage;
    if (isSameEffect(effect, this.effect)) return this.notify();
    this.beginStep(undefined);
    this.show({ effect: nameEveryLayer(effect), selected: this.selected });
  }

  /** Takes back what the drag in progress has done so far. */
  rewindGesture(): void {
    if (this.drag) this.show({ effect: this.drag.effect, selected: this.selected });
  }

  endGesture(): void {
    if (this.gesture === undefined) return;
    this.settleGesture();
    this.notify();
  }

  undo(): void {
    this.moveInHistory('undo');
  }

  redo(): void {
    this.moveInHistory('redo');
  }

  select(selected: number): void {
    this.show({ effect: this.effect, selected });
  }

  setSolo(name: string | undefined): void {
    this.solo = name;
    this.notify();
  }

  setStage(changes: Partial<StageSettings>): void {
    this.stage = { ...this.stage, ...changes };
    this.notify();
  }

  private snapshot(): Snapshot {
    return { effect: this.effect, selected: this.selected };
  }

  private beginStep(gesture: string | undefined): void {
    this.settleGesture();
    const { effect, past, future } = this;
    if (gesture !== undefined) this.drag = { gesture, effect, past, future };
    this.past = [...past, this.snapshot()].slice(-STUDIO_LIMITS.undoSteps);
    this.future = [];
  }

  /** A drag that ends where it began is no step, and leaves the history as it found it. */
  private settleGesture(): void {
    const { drag } = this;
    this.drag = undefined;
    if (drag && isSameEffect(drag.effect, this.effect)) [this.past, this.future] = [drag.past, drag.future];
  }

  private moveInHistory(direction: 'undo' | 'redo'): void {
    this.settleGesture();
    const [from, to] = direction === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const snapshot = from.pop();
    if (snapshot) to.push(this.snapshot());
    this.show(snapshot ?? this.snapshot());
  }

  private show({ effect, selected }: Snapshot): void {
    const names = effect.layers.map(({ name }) => name);
    if (this.solo !== undefined && !names.includes(this.solo)) {
      // With as many layers as before, it was renamed rather than deleted.
      const place = this.effect.layers.findIndex(({ name }) => name === this.solo);
      this.solo = names.length === this.effect.layers.length ? names[place] : undefined;
    }
    if (effect !== this.effect) this.driven = withInputsFixed(effect);
    this.effect = effect;
    this.selected = Math.min(Math.max(selected, 0), names.length - 1);
    this.notify();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
