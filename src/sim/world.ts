import type { Plan } from '../effect/plan.ts';
import type { Effect } from '../effect/schema/document.ts';
import type { MaskShape } from '../effect/shapes-of.ts';
import type { Pair } from '../math/scalar.ts';
import { ObstacleChanges } from './contacts/changes.ts';
import { EmitterState } from './emitter-state.ts';
import type { Simd } from './store.ts';

/** The opaque pixels of an image or a text. */
export interface Mask {
  width: number;
  height: number;
  /** Indices, row by row. */
  pixels: Float32Array;
  /** Their colours, as 0xRRGGBB. Without them they are white. */
  colors?: Float32Array;
}

/** Stands for the pixels of an image that has not arrived. It has none, so nothing is born in the wrong place. */
export const LOADING_MASK: Mask = { width: 1, height: 1, pixels: new Float32Array(0) };

/** What all layers of a simulation share. */
export class World {
  width = 0;
  height = 0;
  /** The world's size over the document's. */
  stretchX = 1;
  stretchY = 1;
  /** Ticks since the start; negative during prewarm. */
  tick = 0;
  /** The document's, which emitters turn and scale about. */
  origin: Pair = [0, 0];
  /** Where the world's top left corner is. The sides and the first emitter go with it. */
  scrollX = 0;
  scrollY = 0;
  /** The emitter that the simulation starts with. It keeps row 0 for good. */
  readonly first = new EmitterState();
  /** The running emitters, in no order but that the first is first; and the same by row, where some are stale. */
  emitters: EmitterState[] = [this.first];
  readonly rows: EmitterState[] = [this.first];
  /** Those that take part in ticks. Most plays have emitted everything at once, and only wait for their particles to die. */
  awake: EmitterState[] = [this.first];
  /** Sleepers that may have finished, since they have just lost their last particle in some layer. */
  readonly emptied: EmitterState[] = [];
  /** There has been a second emitter, or a turn, scale or tint. Until then, particles need no columns for them. */
  hasPlays = false;
  /** Of any emitter so far. */
  largestScale = 1;
  largestIntensity = 1;
  /** Some emitter has changed since `carry` brought its particles along. */
  hasEmitterChanges = false;
  carry = (): void => {};
  hasPointer = false;
  pointerX = 0;
  pointerY = 0;
  /** Without it the kernels run as JavaScript. */
  simd: Simd | undefined = undefined;
  /** Reading a layer that is on the GPU copies its particles and leaves it there, rather than recall it. */
  readsByCopy = false;
  /** Someone outside listens for impacts, or for deaths. */
  wantsImpacts = false;
  wantsDeaths = false;
  /** False between ticks, when births come from a program or from the effect's start. */
  isTicking = false;
  readonly obstacles = new ObstacleChanges();
  /** Work done since the start, in the units of `effect/workload.ts`. */
  work = 0;
  /** What all layers' tails have taken of their limit. */
  tailPoints = 0;
  /** Supplied by a view, which has a canvas. */
  findMask: ((shape: MaskShape, effect: Effect) => Mask | undefined) | undefined = undefined;
  private readonly freeRows: number[] = [];

  /** Call it after a change of the plan or the size. A play keeps its origin where it was put. */
  followPlan({ effect: { size, origin } }: Plan): void {
    const [dx, dy] = [this.origin[0] - origin[0], this.origin[1] - origin[1]];
    for (const emitter of dx === 0 && dy === 0 ? [] : this.emitters.slice(1)) {
      emitter.jumpTo(emitter.targetX + dx, emitter.targetY + dy);
      emitter.carried.x += dx;
      emitter.carried.y += dy;
    }
    this.origin = origin;
    this.stretchX = this.width / size[0];
    this.stretchY = this.height / size[1];
  }

  scrollOf(emitter: EmitterState, axis: number): number {
    if (emitter.row > 0) return 0;
    return axis ? this.scrollY : this.scrollX;
  }

  /** Changes to emitters are saved up, since bringing particles along takes a pass over each layer. */
  settleEmitters(): void {
    if (this.hasEmitterChanges) this.carry();
  }

  add(emitter: EmitterState): void {
    emitter.row = this.freeRows.pop() ?? this.rows.length;
    this.rows[emitter.row] = emitter;
    emitter.place = this.emitters.push(emitter) - 1;
    this.awake.push(emitter);
    this.noteExtremes(emitter);
  }

  wake(emitter: EmitterState): void {
    if (emitter.asleepSince === undefined || emitter.isRetired) return;
    for (const emission of emitter.emissions) emission.clock += this.tick - emitter.asleepSince;
    emitter.asleepSince = undefined;
    emitter.fromX = emitter.x;
    emitter.fromY = emitter.y;
    this.awake.push(emitter);
  }

  noteExtremes({ scale, intensity }: EmitterState): void {
    this.largestScale = Math.max(this.largestScale, scale);
    this.largestIntensity = Math.max(this.largestIntensity, intensity);
  }

  /** Tells whoever waits that an emitter has finished. A play gives up its row. */
  retire(emitter: EmitterState): void {
    emitter.onDone?.();
    emitter.onDone = undefined;
    if (emitter.row === 0 || emitter.isRetired) return;
    const { emitters } = this;
    emitter.isRetired = emitter.isStopped = true;
    const last = emitters[emitters.length - 1];
    last.place = emitter.place;
    emitters[emitter.place] = last;
    emitters.pop();
    this.freeRows.push(emitter.row);
  }

  retireAll(): void {
    for (const emitter of this.emitters.toReversed()) this.retire(emitter);
    this.awake.length = 1;
    this.emptied.length = 0;
  }
}
