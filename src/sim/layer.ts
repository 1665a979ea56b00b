import type { LayerPlan } from '../effect/plan.ts';
import type { FlowNoise } from '../math/flow-noise.ts';
import { EventLog } from './events.ts';
import type { Remote } from './remote.ts';

import { SIMD_FROM, Store } from './store.ts';
import type { Mask, World } from './world.ts';

/** A store grows by at least this factor, which keeps it within 48 bytes a particle. */
const GROWTH = 1.25;
/** A recalled layer stays on the CPU for this long, so that dragging a slider does not move it to and fro. */
const RECALL_TICKS = 20;

/** Everything that one running layer remembers. The kernels are free functions over it. */
export class LayerState {
  store: Store;
  plan: LayerPlan;
  seed = 0;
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
  /** Particles from this index on were born in this tick. */
  bornFrom = 0;
  /** Ticks for which the layer will not glide, because someone reads its columns. */
  watchedTicks = 0;
  /** Holds the particles in place of the store, which is then empty or a copy. */
  remote: Remote | undefined = undefined;
  /** Ticks for which the layer must stay on the CPU. */
  homeTicks = 0;

  /** Left, top, right, bottom: the world's sides, moved by the margins. */
  readonly walls = new Float64Array(4);
  /** What the air and the emitter carry every particle by in this tick. */
  driftX = 0;
  driftY = 0;
  readonly deaths = new EventLog();
  readonly impacts = new EventLog();
  noise: FlowNoise | undefined = undefined;
  mask: Mask | undefined = undefined;
  readonly world: World;

  constructor(plan: LayerPlan, world: World) {
    this.plan = plan;
    this.world = world;
    this.store = this.createStore(plan.reserve);
  }

  get name(): string {
    return this.plan.source.name;
  }
  /** Slots in use. Between full passes, that includes some of the dead. */
  get count(): number {
    return this.remote ? this.remote.count : this.store.count;
  }
  /** Births that the capacity allows now. */
  get room(): number {
    return this.remote ? this.remote.room : this.plan.limit - this.store.count;
  }
  get capacity(): number {
    return this.plan.limit;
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
    this.seed = seed;
    this.clock = clock;
    this.store.count = this.births = this.waves = this.filled = this.bornFrom = 0;
    this.rateCarry = this.distanceCarry = this.driftX = this.driftY = 0;
    this.deaths.count = this.impacts.count = 0;
    this.wasEmpty = false;
    this.store.unaged = 0;
    this.remote?.clear();
  }

  /** Brings the particles back to the store, if they are elsewhere. */
  recall(): void {
    const { remote } = this;
    if (!remote) return;
    remote.readBack();
    this.remote = undefined;
    remote.destroy();
    this.bornFrom = this.store.count;
    this.homeTicks = Math.max(this.homeTicks, RECALL_TICKS);
  }

  /** Leaves the store with no particles and about this much room. */
  emptyStore(capacity: number): void {
    const { slots } = this.store;
    if (slots < capacity || slots > capacity * 2 + 4 || !this.store.keeps(this.plan))
      this.store = this.createStore(capacity);
    this.store.count = 0;
  }

  /** Adds up to `wanted` slots at the end of the store, and returns how many the capacity allowed. */
  claim(wanted: number): number {
    const { count, slots } = this.store;
    // As an integer, or the count and every loop over it would become floating point.
    const granted = Math.max(0, Math.min(wanted, this.plan.limit - count)) | 0;
    if (count + granted > slots)
      this.reallocate(Math.min(this.plan.limit, Math.max(count + granted, Math.ceil(slots * GROWTH))));
    this.store.count += granted;
    return granted;
  }

  /** Brings the store in line with the plan, unless it is close enough: dragging a slider must not allocate each frame. */
  fitStore(): void {
    const { store, plan } = this;
    const needed = Math.max(plan.reserve, store.count);
    const fits = store.slots >= needed && store.slots <= needed * GROWTH + store.rowLength;
    if (!fits || !store.keeps(plan)) this.reallocate(needed);
  }

  private createStore(capacity: number): Store {
    return new Store(capacity, this.plan, this.world.allowsSimd && capacity >= SIMD_FROM);
  }

  private reallocate(capacity: number): void {
    const old = this.store;
    this.store = this.createStore(capacity);
    this.store.copyFrom(old);
    const { originX, originY, heading } = this.store;
    if (old.originX.length === 0) {
      originX.fill(this.emitterX, 0, old.count);
      originY.fill(this.emitterY, 0, old.count);
    }
    if (old.heading.length === 0 && heading.length > 0) {
      for (let i = 0; i < old.count; i++) heading[i] = Math.atan2(old.vy[i], old.vx[i]);
    }
  }
}
