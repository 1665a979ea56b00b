import { COLUMNS, type ColumnName } from '../../effect/columns.ts';
import type { RibbonPlan } from '../../effect/plan/ribbon.ts';
import { RIBBON_LIMITS } from '../../effect/schema/ribbon.ts';
import { clamp, lerp } from '../../math/scalar.ts';
import { pose } from '../kernels.generated.ts';
import { Store } from '../store.ts';
import type { World } from '../world.ts';

/** A knot is a place on a tail, less its `frame`; the pixels that the particle had gone by then; and when that was. */
export const Knot = { x: 0, y: 1, mileage: 2, time: 3 } as const;
export const KNOT_WORDS = 4;
/** Times are integers, in 256ths of a tick. They wrap, and their differences stay right. */
export const TIME_UNITS = 256;

/** `Tails.knots` is a stack of slices, each with one knot for every tail. */
export const Slice = {
  start: 0,
  /** Where the particle was last seen. Drawing goes back from there along its step. */
  head: 1,
  /** No knot: how far the tail has been carried with its emitter, in x and y, and then how far in this tick. */
  frame: 2,
  /** From here on, a ring of the heads of every `interval`th tick. */
  samples: 3,
} as const;

/** A tail needs one sample past each end for its curve, and one for the lag. */
const SPARE_SAMPLES = 3;
const GROWTH = 1.5;

/** A point's image is (a × x + c × y + tx, b × x + d × y + ty). */
export type Affine = [a: number, b: number, c: number, d: number, tx: number, ty: number];

/**
 * Where a layer's particles have been. A tail outlives its particle, so it has a slot of its own, which never moves: in
 * `store`, with a copy of what the pose reads, and in each slice of `knots`.
 */
export class Tails {
  plan: RibbonPlan;
  /** `order` lists the `count` slots that are in use, oldest first. `used` is one past the highest. */
  store: Store;
  count = 0;
  /** Both view the knots. */
  knots = new Float32Array(0);
  times = new Int32Array(0);
  /** Each head's last move, in x and y. */
  moves = new Float32Array(0);
  /** The world's tick at the last update. */
  tick: number;
  /** These rise when any knot has changed, and when a sample has that was not the newest. */
  revision = 0;
  pastRevision = 0;
  /** The `revision` at which the heads were last sampled. */
  sampledRevision = -1;
  /** Some tail's frame may be anything but 0. */
  isCarried = false;
  /** For each sample, the largest change of a particle's step in the ticks up to it. */
  bends = new Float32Array(0);
  /** Each emitter's tails. */
  countByRow: number[] = [];
  /** The particles' store, and its `layoutRevision`, when their columns were last copied. */
  copied: { store?: Store; revision: number } = { revision: 0 };
  private readonly world: World;
  private readonly freeSlots: number[] = [];
  /** What it has taken of the limit on points. */
  private points = 0;

  constructor(plan: RibbonPlan, columns: readonly ColumnName[], world: World) {
    this.plan = plan;
    this.world = world;
    this.tick = world.tick;
    this.store = new Store(0, keptOf(columns), world.simd);
    this.rebuild(plan, this.store.kept, 0);
  }

  get ringLength(): number {
    return this.plan.points + SPARE_SAMPLES;
  }

  /** Ticks since the newest sample. */
  get phase(): number {
    return this.tick - Math.floor(this.tick / this.plan.interval) * this.plan.interval;
  }

  /** The most pixels by which a tail's curve leaves the straight way between two knots. */
  get bulge(): number {
    let bend = 0;
    for (let place = 0; place < this.bends.length; place++) bend = Math.max(bend, this.bends[place]);
    return (bend * this.plan.interval ** 2) / 8;
  }

  /** The sample that is this many before the newest, as its place in the ring. */
  ringPlace(back: number): number {
    const { ringLength } = this;
    return (((Math.floor(this.tick / this.plan.interval) - back) % ringLength) + ringLength) % ringLength;
  }

  /** Where a tail's knot starts in `knots`. */
  at(slice: number, slot: number): number {
    // As an integer, or every loop over the knots would index them in floating point.
    return ((slice * this.store.slots + slot) * KNOT_WORDS) | 0;
  }

  /** Ticks since a tail's start, or since its head was last seen. */
  since(slice: number, slot: number): number {
    return ((this.tick * TIME_UNITS - this.times[this.at(slice, slot) + Knot.time]) | 0) / TIME_UNITS;
  }

  sample(): void {
    this.times.copyWithin(
      this.at(Slice.samples + this.ringPlace(0), 0),
      this.at(Slice.head, 0),
      this.at(Slice.head, this.store.used),
    );
    this.sampledRevision = this.revision;
  }

  rowOf(slot: number): number {
    return this.store.columns.emitter[slot] ?? 0;
  }

  /** The slot of a new tail, or -1 if the limit has been reached. `foreseen` is how many there may be in the end. */
  add(row: number, foreseen: number): number {
    if (this.freeSlots.length === 0 && this.store.used === this.store.slots) {
      const { slots, kept } = this.store;
      const most = slots + Math.floor((RIBBON_LIMITS.tailPoints - this.world.tailPoints) / this.plan.points);
      if (most <= slots) return -1;
      this.rebuild(this.plan, kept, Math.min(most, Math.ceil(Math.max(slots * GROWTH, foreseen))));
    }
    const { store } = this;
    const slot = this.freeSlots.pop() ?? store.used++;
    store.columns.order[this.count++] = slot;
    this.countByRow[row] = (this.countByRow[row] ?? 0) + 1;
    store.noteChange();
    return slot;
  }

  removeWhere(isGone: (slot: number) => boolean): void {
    const { store, countByRow, count } = this;
    const { order } = store.columns;
    const { rows, emptied } = this.world;
    this.count = 0;
    for (let rank = 0; rank < count; rank++) {
      const slot = order[rank];
      if (isGone(slot)) {
        const row = this.rowOf(slot);
        this.freeSlots.push(slot);
        if (--countByRow[row] === 0 && rows[row].asleepSince !== undefined) emptied.push(rows[row]);
      } else order[this.count++] = slot;
    }
    if (this.count === 0) this.freeSlots.length = store.used = 0;
    if (this.count < count) store.noteChange();
  }

  clear(): void {
    this.count = this.freeSlots.length = this.countByRow.length = 0;
    this.store.clear();
    this.bends.fill(0);
    this.pastRevision++;
  }

  /** Gives its memory back. It must not be used afterwards. */
  release(): void {
    this.store.release();
    this.world.tailPoints -= this.points;
  }

  /** Follows a change of the plan, or of the columns that the particles have. */
  fit(plan: RibbonPlan, columns: readonly ColumnName[]): void {
    const { points, interval, tickRate } = this.plan;
    const kept = keptOf(columns);
    const isSame = plan.points === points && plan.interval === interval && plan.tickRate === tickRate;
    if (isSame && kept.join() === this.store.kept.join()) this.plan = plan;
    else this.rebuild(plan, kept, this.store.used);
  }

  /** Moves each tail as its emitter's row asks. */
  transform(changeOf: (row: number) => Affine | undefined): void {
    const { knots } = this;
    this.isCarried = true;
    for (let rank = 0; rank < this.count; rank++) {
      const slot = this.store.columns.order[rank];
      const change = changeOf(this.rowOf(slot));
      if (!change) continue;
      const [a, b, c, d, tx, ty] = change;
      const growth = Math.sqrt(Math.abs(a * d - b * c));
      for (let slice = 0; (a !== 1 || b !== 0 || d !== 1) && slice < Slice.samples + this.ringLength; slice++) {
        const at = this.at(slice, slot);
        const x = knots[at];
        knots[at] = a * x + c * knots[at + Knot.y];
        knots[at + Knot.y] = b * x + d * knots[at + Knot.y];
        if (slice !== Slice.frame) knots[at + Knot.mileage] *= growth;
        this.pastRevision++;
      }
      knots[this.at(Slice.frame, slot)] += tx;
      knots[this.at(Slice.frame, slot) + Knot.y] += ty;
    }
    this.revision++;
  }

  /** Takes over the tails of particles that were prewarmed aside, up to the same tick, on a clock that is this far behind. */
  adopt(other: Tails, particles: Store, clockShift: number): void {
    const slots: number[] = [];
    for (const from of other.store.columns.order.subarray(0, other.count)) {
      const slot = this.add(other.rowOf(from), 0);
      slots[from] = slot;
      if (slot < 0) continue;
      for (const name of this.store.kept)
        if (name !== 'order') this.store.columns[name][slot] = other.store.columns[name][from];
      this.store.columns.born[slot] += clockShift;
      for (let slice = 0; slice < Slice.samples + this.ringLength; slice++)
        this.times.set(other.times.subarray(other.at(slice, from), other.at(slice, from + 1)), this.at(slice, slot));
    }
    this.isCarried ||= other.isCarried;
    this.bends = this.bends.map((bend, place) => Math.max(bend, other.bends[place]));
    this.revision++;
    this.pastRevision++;
    const { tail } = particles.columns;
    for (let i = 0; i < particles.used; i++) if (tail[i] > 0) tail[i] = slots[tail[i] - 1] + 1;
    other.release();
  }

  private rebuild(plan: RibbonPlan, kept: readonly ColumnName[], capacity: number): void {
    const old: Tails = Object.assign(Object.create(Tails.prototype), this);
    const store = new Store(capacity, kept, this.world.simd);
    store.append(old.store, old.store.used);
    for (const name of kept) if (!old.store.kept.includes(name)) store.columns[name].fill(COLUMNS[name].blank ?? 0);
    old.release();
    this.plan = plan;
    this.store = store;
    this.copied = { revision: 0 };
    this.points = store.slots * plan.points;
    this.world.tailPoints += this.points;
    this.knots = new Float32Array(this.at(Slice.samples + this.ringLength, 0));
    this.times = new Int32Array(this.knots.buffer);
    this.moves = new Float32Array(2 * store.slots);
    this.moves.set(old.moves.subarray(0, 2 * store.used));
    const ratio = plan.tickRate / old.plan.tickRate;
    const isSameRing = ratio === 1 && plan.points === old.plan.points && plan.interval === old.plan.interval;
    for (let slice = 0; slice < Slice.samples + (isSameRing ? this.ringLength : 0); slice++)
      this.times.set(old.times.subarray(old.at(slice, 0), old.at(slice, store.used)), this.at(slice, 0));
    if (!isSameRing || this.bends.length === 0)
      this.bends = new Float32Array(this.ringLength).fill(Math.max(0, ...old.bends));
    if (isSameRing) return;
    this.revision++;
    this.tick = this.world.tick;
    for (const slot of store.columns.order.subarray(0, this.count)) this.resample(old, slot, ratio);
  }

  /** Fills a tail's ring from another with other ticks. `ratio` is the ticks here for each one there. */
  private resample(old: Tails, slot: number, ratio: number): void {
    const { phase, ringLength, plan } = old;
    const headAgo = old.since(Slice.head, slot);
    const bornAgo = old.since(Slice.start, slot);
    const startAgo = Math.min(bornAgo, phase + (ringLength - 1) * plan.interval);
    const agoOf = (back: number): number => clamp(phase + back * plan.interval, headAgo, bornAgo);
    function knotOf(back: number): number {
      const ago = agoOf(back);
      return old.at(
        ago === headAgo ? Slice.head : ago === bornAgo ? Slice.start : Slice.samples + old.ringPlace(back),
        slot,
      );
    }
    const write = (slice: number, wanted: number): void => {
      const ago = clamp(wanted, headAgo, startAgo);
      const back = Math.ceil((ago - phase) / plan.interval);
      const share = (ago - agoOf(back - 1)) / (agoOf(back) - agoOf(back - 1) || 1);
      const newer = knotOf(back - 1);
      const older = knotOf(back);
      const at = this.at(slice, slot);
      for (let word = 0; word < Knot.time; word++)
        this.knots[at + word] = lerp(old.knots[newer + word], old.knots[older + word], share);
      this.times[at + Knot.time] = Math.round((this.tick - ago * ratio) * TIME_UNITS);
    };
    write(Slice.start, startAgo);
    write(Slice.head, headAgo);
    for (let back = 0; back < this.ringLength; back++)
      write(Slice.samples + this.ringPlace(back), (this.phase + back * this.plan.interval) / ratio);
  }
}

function keptOf(columns: readonly ColumnName[]): ColumnName[] {
  return [...columns.filter((name) => pose.reads.includes(name) || name === 'emitter'), 'order'];
}
