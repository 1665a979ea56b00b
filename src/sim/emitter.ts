import { WHITE } from '../math/color.ts';
import { HUGE } from '../math/kernel-language.ts';
import { TAU } from '../math/scalar.ts';
import { checked, checkedColor } from './arguments.ts';
import type { EmitterState } from './emitter-state.ts';
import { hasFinished, killEmitter, retireIfFinished } from './endings.ts';
import type { Engine } from './engine.ts';

const LARGEST_FACTOR = 1000;
/** A scale of 0 could not be undone for the particles that go along with an emitter. */
const SMALLEST_SCALE = 1e-4;

type Point = { readonly x: number; readonly y: number };

export interface PlayOptions {
  /** Where the effect's `origin` goes. Default: where the document has it. */
  x?: number;
  y?: number;
  /** Degrees, clockwise about the origin. Gravity and wind stay as they are. */
  angle?: number;
  /** At 2 it is the same effect twice as large, in the same time. */
  scale?: number;
  /** Any colour that a document takes. It multiplies, as a Sprite's does. */
  tint?: string | number;
  /** Scales every kind of birth. */
  intensity?: number;
  /** The same seed gives the same particles. Without one, each play differs. */
  seed?: number;
  /** Where layers that have a `target` send their particles, in place of its `position`. */
  target?: Point | null;
}

/** @internal From a followed object's own space to the effect's world. */
export interface Mount {
  a: number;
  b: number;
  c: number;
  d: number;
  tx: number;
  ty: number;
}

/** One play of an effect. Once it has finished, nothing done to it has any effect. */
export interface Emitter {
  /** Degrees. Like `scale` and `tint`, it acts on new births and on particles whose `space` is `"emitter"`. */
  angle: number;
  scale: number;
  tint: string | number;
  /** Scales every kind of birth. */
  intensity: number;
  /**
   * Where layers that have a `target` send its particles, those in flight too. Null goes back to the document's
   * `position`. In a container it may be a Pixi object, which is then followed.
   */
  target: Point | null;
  /** False holds its emission where it is. That is a pause, not an end. */
  emitting: boolean;
  /** None of its particles is alive, and it has nothing more to emit. */
  readonly finished: boolean;
  /** Resolves when it has finished, or its simulation has been restarted or destroyed. */
  readonly done: Promise<void>;
  /** Takes the effect's origin there during the next frame. Births are spread along the way. */
  moveTo(x: number, y: number): void;
  /** Puts it there at once. Nothing is born in between. */
  jumpTo(x: number, y: number): void;
  /** Ends its births. Those in flight live on, and still fire their sub-emitters. */
  stop(): void;
  /** Ends its births, and removes its particles. */
  kill(): void;
}

/** @internal Checks what a program does to an emitter, and passes it on. */
export class EmitterHandle implements Emitter {
  private readonly engine: Engine;
  private readonly state: EmitterState;
  private readonly onChange: (isVisible: boolean) => void;
  private mount: Mount | undefined;
  /** As the program gave them. With a mount they are in its space. */
  private givenX = 0;
  private givenY = 0;
  private givenAngle = 0;
  private givenTint: string | number = WHITE;
  private givenTarget: Point | null = null;
  private promise: Promise<void> | undefined;

  /** `onChange` hears of each change, and whether it can move or remove particles before the next tick. */
  constructor(engine: Engine, state: EmitterState, onChange: (isVisible: boolean) => void, mount?: Mount) {
    this.engine = engine;
    this.state = state;
    this.onChange = onChange;
    this.mount = mount;
  }

  get angle(): number {
    return this.givenAngle;
  }
  set angle(degrees: number) {
    this.givenAngle = checked('angle', degrees);
    this.restyle(this.state.scale);
  }

  get scale(): number {
    return this.state.scale;
  }
  set scale(factor: number) {
    this.restyle(Math.max(SMALLEST_SCALE, checked('scale', factor, 0, LARGEST_FACTOR)));
  }

  get tint(): string | number {
    return this.givenTint;
  }
  set tint(color: string | number) {
    this.state.tint = toRgb(color);
    this.givenTint = color;
    this.restyle(this.state.scale);
  }

  get intensity(): number {
    return this.state.intensity;
  }
  set intensity(factor: number) {
    this.state.intensity = checked('intensity', factor, 0, LARGEST_FACTOR);
    if (factor > 1 && !this.state.isRetired) this.engine.makeRoomFor(this.state);
    this.changed(false);
  }

  get target(): Point | null {
    return this.givenTarget;
  }
  set target(point: Point | null | undefined) {
    const isFollowed = point && this.engine.followTarget?.(this, point);
    if (!point) this.state.goalX = this.state.goalY = HUGE;
    else if (!isFollowed) this.aimAt(checked('target.x', point.x), checked('target.y', point.y));
    this.givenTarget = point ?? null;
    this.changed(false);
  }

  /** Moves the target, which whoever follows an object does in each frame. */
  aimAt(x: number, y: number): void {
    this.state.goalX = x;
    this.state.goalY = y;
  }

  get emitting(): boolean {
    return this.state.isEmitting;
  }
  set emitting(isOn: boolean) {
    this.state.isEmitting = Boolean(isOn);
    this.changed(false);
  }

  get finished(): boolean {
    return hasFinished(this.engine, this.state);
  }

  /** It has finished for good. The first emitter never has, since a restart starts it again. */
  get isRetired(): boolean {
    return this.state.isRetired;
  }

  get done(): Promise<void> {
    if (this.finished) return Promise.resolve();
    if (!this.promise || !this.state.onDone) {
      this.promise = new Promise((resolve) => {
        this.state.onDone = resolve;
      });
    }
    return this.promise;
  }

  moveTo(x: number, y: number): void {
    this.goTo(x, y, false);
  }

  jumpTo(x: number, y: number): void {
    this.goTo(x, y, true);
  }

  stop(): void {
    this.state.isStopped = true;
    retireIfFinished(this.engine, this.state);
    this.changed(false);
  }

  kill(): void {
    if (this.state.isRetired) return;
    killEmitter(this.engine, this.state);
    this.onChange(true);
  }

  /** Follows a mount that has moved. It does not call `onChange`: the caller reports all its moves at once. */
  remount(mount: Mount): void {
    this.mount = mount;
    this.place(this.state.isFresh);
    this.state.setStyling(this.findTurn(), this.state.scale);
    this.engine.noteEmitterChange(this.state);
  }

  private goTo(x: number, y: number, jumps: boolean): void {
    checked('y', y);
    this.givenX = checked('x', x);
    this.givenY = y;
    this.place(jumps);
    this.changed(true);
  }

  private place(jumps: boolean): void {
    const { mount, state, givenX, givenY } = this;
    const { origin } = this.engine.world;
    const x = (mount ? mount.a * givenX + mount.c * givenY + mount.tx : givenX) - origin[0];
    const y = (mount ? mount.b * givenX + mount.d * givenY + mount.ty : givenY) - origin[1];
    if (jumps) state.jumpTo(x, y);
    state.targetX = x;
    state.targetY = y;
  }

  /** With a mount, the way that the angle points once it is carried into the world. That holds for a mirrored one too. */
  private findTurn(): number {
    const { mount } = this;
    const turn = this.givenAngle / 360;
    if (!mount) return turn % 1;
    const x = turn === 0 ? 1 : Math.cos(turn * TAU);
    const y = turn === 0 ? 0 : Math.sin(turn * TAU);
    return Math.atan2(mount.b * x + mount.d * y, mount.a * x + mount.c * y) / TAU;
  }

  private restyle(scale: number): void {
    this.state.setStyling(this.findTurn(), scale);
    this.changed(true);
  }

  private changed(isVisible: boolean): void {
    if (this.state.isRetired) return;
    if (isVisible) this.engine.noteEmitterChange(this.state);
    this.onChange(isVisible);
  }
}

function toRgb(color: string | number): number {
  if (typeof color === 'number' && (color & 0xffffff) === color) return color;
  return Number.parseInt(checkedColor('tint', color).slice(1, 7), 16);
}
