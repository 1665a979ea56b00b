import type { Moment } from '../effect/columns.ts';
import type { LayerPlan } from '../effect/plan.ts';
import { turnsOf } from '../math/trig.ts';
import { hasMoreToEmit } from './birth/schedule.ts';
import { EventLog } from './events.ts';
import type { RemoteHost } from './frame.ts';
import type { Box } from './kernels/solids.ts';
import type { Remote } from './remote.ts';
import { planRoutine, type Routine } from './routine.ts';
import { Store } from './store.ts';
import { LOADING_MASK, type Mask, type World } from './world.ts';

/** A store grows by at least this factor. */
const GROWTH = 1.25;
/**
 * A store is packed when this share of its slots holds the dead, and has that much spare room for them. Packing more
 * often costs uploads, and less often costs vertices.
 */
export const DEAD_SHARE = 1 / 12;
/** A recalled layer stays on the CPU for this long, so that dragging a slider does not move it to and fro. */
const RECALL_TICKS = 20;

/** Everything that one running layer remembers. What acts on it is in free functions. */
export class LayerState implements RemoteHost {
  plan: LayerPlan;
  routine: Routine;
  store: Store;
  readonly moment: Moment = {
    seed: 0,
    tick: 0,
    now: 0,
    lag: 0,
    driftX: 0,
    driftY: 0,
    movedX: 0,
    movedY: 0,
    hasPointer: false,
    pointerX: 0,
    pointerY: 0,
  };
  /** The most that may be alive: the plan's limit, or more if more were in flight when it was lowered. */
  capacity: number;
  /** Ticks since the layer's start; negative while it waits for a longer prewarm of another layer. */
  clock = 0;
  /** Particles born and bursts fired so far. */
  births = 0;
  waves = 0;
  /** The fractions of a particle that rate and distance have earned but not yet spent. */
  rateCarry = 0;
  distanceCarry = 0;
  /** The `emit.count` that has been filled, to tell a rise from replacing the dead. */
  filled = 0;
  /** The layer was empty when this tick began. */
  wasEmpty = false;
  /** How many of the last slots were claimed in this round of births, and how many of those are not yet launched. */
  newborn = 0;
  unlaunched = 0;
  remote: Remote | undefined = undefined;
  /** Ticks for which the layer must stay on the CPU. */
  cpuOnlyTicks = 0;

  readonly deaths = new EventLog();
  readonly impacts = new EventLog();
  mask: Mask | undefined = undefined;
  /** The world's sides, moved by the margins, as the routine has them. */
  walls: Box;
  readonly world: World;

  constructor(plan: LayerPlan, world: World) {
    this.plan = plan;
    this.world = world;
    this.capacity = plan.limit;
    this.walls = this.wallsFor(plan);
    this.routine = this.routineFor(plan);
    this.store = this.createStore(this.slotsFor(plan.reserve));
  }

  get name(): string {
    return this.plan.source.name;
  }
  get seed(): number {
    return this.moment.seed;
  }
  get count(): number {
    return this.remote ? this.remote.roughCount : this.store.count;
  }
  /** Births that the capacity allows now. */
  get room(): number {
    return this.remote ? this.remote.room : this.capacity - this.store.count;
  }
  get hasMoreToEmit(): boolean {
    return this.capacity > 0 && hasMoreToEmit(this);
  }

  get isWaitingForMask(): boolean {
    return this.mask === LOADING_MASK;
  }

  get reasonToStay(): string | undefined {
    if (this.mask?.pixels.length === 0) return 'Its shape has no pixels to emit from.';
    return this.cpuOnlyTicks > 0 ? 'Its particles were just read or changed on the CPU.' : undefined;
  }

  /** How much the emitter's geometry is stretched. */
  get stretchX(): number {
    return this.plan.source.emit.stretch ? this.world.stretchX : 1;
  }
  get stretchY(): number {
    return this.plan.source.emit.stretch ? this.world.stretchY : 1;
  }
  /** The emitter's place at the end of this tick. */
  get emitterX(): number {
    return this.plan.source.emit.position[0] * this.stretchX + this.world.offsetX;
  }
  get emitterY(): number {
    return this.plan.source.emit.position[1] * this.stretchY + this.world.offsetY;
  }

  reset(seed: number, clock: number): void {
    const { moment } = this;
    moment.seed = seed;
    moment.now = moment.driftX = moment.driftY = 0;
    this.clock = clock;
    this.births = this.waves = this.filled = this.newborn = this.unlaunched = 0;
    this.rateCarry = this.distanceCarry = this.deaths.count = this.impacts.count = 0;
    this.wasEmpty = false;
    this.store.clear();
    this.remote?.clear();
  }

  /** The routine that a plan would have in the present world. */
  routineFor(plan: LayerPlan): Routine {
    const { stretchX = 1, stretchY = 1 } = plan.source.emit.stretch ? this.world : {};
    return planRoutine(plan, { walls: this.wallsFor(plan), stretchX, stretchY, mask: this.mask });
  }

  /** Call it after a change of the plan, the mask or the world's size. */
  updateRoutine(): void {
    this.walls = this.wallsFor(this.plan);
    this.routine = this.routineFor(this.plan);
  }

  handOver(remote: Remote): void {
    this.remote = remote;
    this.emptyStore(0);
  }

  recall(): void {
    const { remote } = this;
    if (!remote) return;
    remote.readBack();
    this.remote = undefined;
    remote.destroy();
    this.cpuOnlyTicks = Math.max(this.cpuOnlyTicks, RECALL_TICKS);
  }

  emptyStore(capacity: number): void {
    const { store } = this;
    if (store.slots >= capacity && store.slots <= capacity * 2 + 4 && this.hasItsColumns) return store.clear();
    store.release();
    this.store = this.createStore(capacity);
  }

  /** Drops the particles, and gives their memory back. */
  dispose(): void {
    this.remote?.clear();
    this.recall();
    this.emptyStore(0);
  }

  /** Adds up to `wanted` slots at the end of the store, and returns how many the capacity allowed. */
  claim(wanted: number): number {
    // As an integer, or the count and every loop over it would become floating point.
    const granted = Math.max(0, Math.min(wanted, this.capacity - this.store.count)) | 0;
    if (this.store.used + granted > this.store.slots) this.makeRoom(this.store.count + granted);
    this.store.used += granted;
    this.newborn += granted;
    this.unlaunched += granted;
    return granted;
  }

  /** Brings the store in line with the plan, unless it is close enough: dragging a slider must not allocate each frame. */
  fitStore(): void {
    const { store } = this;
    const needed = Math.max(this.plan.reserve, store.count);
    const fits = store.slots >= needed && store.slots <= this.slotsFor(needed) * GROWTH + store.rowLength;
    if (!fits || !this.hasItsColumns) this.reallocate(needed);
  }

  private get hasItsColumns(): boolean {
    return this.store.kept.join() === this.routine.columns.join();
  }

  private wallsFor({ contacts: { margins } }: LayerPlan): Box {
    const { width, height } = this.world;
    return { left: 0 - margins[0], top: 0 - margins[1], right: width + margins[2], bottom: height + margins[3] };
  }

  private slotsFor(count: number): number {
    return Math.ceil(count * (1 + DEAD_SHARE));
  }

  /** A store that is nearly full of the living grows, or it would have to be packed for every birth. */
  private makeRoom(count: number): void {
    const { store } = this;
    const most = Math.min(this.capacity, Math.max(count, Math.ceil(store.slots * GROWTH)));
    if (count * (1 + DEAD_SHARE / 2) > store.slots) this.reallocate(most);
    else store.pack();
  }

  private createStore(slots: number): Store {
    return new Store(slots, this.routine.columns, this.world.allowsSimd);
  }

  private reallocate(count: number): void {
    const old = this.store;
    old.pack();
    this.store = this.createStore(this.slotsFor(count));
    this.store.copyFrom(old);
    old.release();
    // A column that is new gets the best guess that there is.
    const { originX, originY, heading, vx, vy } = this.store.columns;
    if (!old.kept.includes('originX')) {
      originX.fill(this.emitterX, 0, old.used);
      originY.fill(this.emitterY, 0, old.used);
    }
    if (!old.kept.includes('heading') && heading.length > 0)
      for (let i = 0; i < old.used; i++) heading[i] = turnsOf(vx[i], vy[i]);
  }
}
