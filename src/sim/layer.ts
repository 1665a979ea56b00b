import { COLUMNS, type Moment } from '../effect/columns.ts';
import type { LayerPlan } from '../effect/plan.ts';
import { HUGE } from '../math/kernel-language.ts';
import { turnsOf } from '../math/trig.ts';
import { hasMoreToEmit } from './birth/schedule.ts';
import type { Level } from './contacts/level.ts';
import type { Emission, EmitterState } from './emitter-state.ts';
import { EventLog } from './events.ts';
import type { RemoteHost } from './frame.ts';
import type { Box } from './kernels/solids.ts';
import { type CodeName, codeNeededBy, type OptionalCodeFor } from './optional-code.ts';
import type { Remote } from './remote.ts';
import type { Strips } from './ribbons/strips.ts';
import type { Tails } from './ribbons/tails.ts';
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
/** A layer that was brought back from the GPU stays on the CPU for this long, so that a dragged slider does not move it to and fro. */
const RECALL_TICKS = 20;

export type OptionalCode = OptionalCodeFor<LayerState>;

/** Everything that one running layer remembers. What acts on it is in free functions. */
export class LayerState implements RemoteHost {
  plan: LayerPlan;
  /** Its place in the effect. */
  index: number;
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
    scrollX: 0,
    scrollY: 0,
    hasPlays: false,
    hasPointer: false,
    pointerX: 0,
    pointerY: 0,
    clickX: 0,
    clickY: 0,
    clickAge: HUGE,
    targetX: HUGE,
    targetY: HUGE,
  };
  /** The most that may be alive: the plan's limit, or more if more were in flight when it was lowered. */
  capacity: number;
  /** Each emitter's live particles, once there are plays. They lie side by side, since every death counts one down. */
  aliveByRow: number[];
  /** How many of the last slots were claimed in this round of births, and how many of those are not yet launched. */
  newborn = 0;
  unlaunched = 0;
  remote: Remote | undefined = undefined;
  /** Ticks for which the layer must stay on the CPU. */
  cpuOnlyTicks = 0;

  deaths = new EventLog();
  impacts = new EventLog();
  /** Undefined until the obstacles' code is there. */
  loadedLevel: Level | undefined = undefined;
  /** What it needs of `OptionalCode`, and does not have. */
  missingCode: CodeName[] = [];
  /** What a ribbon remembers, by its mode. */
  strips: Strips | undefined = undefined;
  tails: Tails | undefined = undefined;
  mask: Mask | undefined = undefined;
  targetMask: Mask | undefined = undefined;
  /** The world's sides, moved by the margins, as the routine has them. */
  walls: Box;
  readonly world: World;
  /** The engine's, which adds to it. */
  readonly code: Readonly<OptionalCode>;

  constructor(plan: LayerPlan, index: number, world: World, code: OptionalCode) {
    this.code = code;
    this.plan = plan;
    this.index = index;
    this.aliveByRow = world.rows.map(() => 0);
    this.moment.hasPlays = world.hasPlays;
    this.world = world;
    this.capacity = plan.limit;
    this.walls = this.wallsFor(plan);
    this.routine = this.routineFor(plan);
    this.store = this.createStore(this.slotsFor(plan.reserve));
    this.followRoutine();
  }

  get name(): string {
    return this.plan.source.name;
  }
  /** For the code of obstacles and bodies, which runs only where there is one. */
  get level(): Level {
    return this.loadedLevel as Level;
  }
  get ribbons(): OptionalCode['ribbons'] {
    return this.code.ribbons;
  }
  get seed(): number {
    return this.moment.seed;
  }
  get count(): number {
    return this.remote ? this.remote.roughCount : this.store.count;
  }
  /** `emit.count`, in the world as large as it is now. */
  get population(): number {
    const { plan, world } = this;
    const { population } = plan.emission;
    if (!plan.source.emit.countByArea || population === 0) return population;
    return Math.max(1, Math.round(population * world.stretchX * world.stretchY));
  }
  /** Births that the capacity allows now. */
  get room(): number {
    return this.remote ? this.remote.room : this.capacity - this.store.count;
  }
  get hasMoreToEmit(): boolean {
    return this.world.emitters.some(({ emissions }) => this.hasMoreFrom(emissions[this.index]));
  }

  hasMoreFrom(emission: Emission): boolean {
    return this.capacity > 0 && hasMoreToEmit(emission, this.plan.emission);
  }

  rowOf(slot: number): number {
    return this.moment.hasPlays ? this.store.columns.emitter[slot] : 0;
  }

  emissionIn(row: number): Emission {
    return this.world.rows[row].emissions[this.index];
  }

  countOf(emission: Emission): number {
    return this.moment.hasPlays ? this.aliveByRow[emission.emitter.row] : this.count;
  }

  get isWaitingForMask(): boolean {
    return this.mask === LOADING_MASK || this.targetMask === LOADING_MASK;
  }

  /** What the GPU cannot do: it has one batch for each pass, and renews particles by itself. */
  get reasonToLeave(): string | undefined {
    const { first, hasPlays } = this.world;
    if (hasPlays) return 'Plays, and an emitter that is turned, scaled or tinted, run on the CPU.';
    if (this.routine.obstacles !== this.plan.contacts.obstacles || this.loadedLevel?.isDriven)
      return 'Obstacles that a program changes are met on the CPU.';
    if (this.plan.ridesPath) return 'Particles that go along with a keyed path run on the CPU.';
    const renews = this.plan.emission.population > 0 || this.plan.contacts.modes.includes('respawn');
    const isDriven = first.isStopped || !first.isEmitting || first.intensity !== 1;
    return renews && isDriven ? 'A count or a respawn that is stopped, paused or scaled runs on the CPU.' : undefined;
  }

  get reasonToStay(): string | undefined {
    if (this.reasonToLeave) return this.reasonToLeave;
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
  /** Where an emitter puts this layer's `position`, before its offset is added. */
  placeX(emitter: EmitterState): number {
    const { position } = this.plan.source.emit;
    const x = position[0] * this.stretchX;
    return x + emitter.swingX(x, position[1] * this.stretchY, this.world.origin) + this.world.scrollOf(emitter, 0);
  }
  placeY(emitter: EmitterState): number {
    const { position } = this.plan.source.emit;
    const y = position[1] * this.stretchY;
    return y + emitter.swingY(position[0] * this.stretchX, y, this.world.origin) + this.world.scrollOf(emitter, 1);
  }

  reset(seed: number): void {
    const { moment } = this;
    moment.seed = seed;
    moment.clickAge = HUGE;
    this.aliveByRow.fill(0);
    moment.now = moment.driftX = moment.driftY = 0;
    this.newborn = this.unlaunched = 0;
    this.deaths.clear();
    this.impacts.clear();
    this.loadedLevel?.settle();
    this.store.clear();
    this.remote?.clear();
    this.strips?.clear();
    this.tails?.clear();
  }

  /** The routine that a plan would have in the present world. */
  routineFor(plan: LayerPlan): Routine {
    const { stretchX = 1, stretchY = 1 } = plan.source.emit.stretch ? this.world : {};
    return planRoutine(plan, {
      walls: this.wallsFor(plan),
      stretchX,
      stretchY,
      mask: this.mask,
      targetMask: this.targetMask,
      hasPlays: this.world.hasPlays,
      hasRibbons: this.ribbons !== undefined,
      obstacles: this.world.obstacles.resolve(plan.contacts),
    });
  }

  /** Call it after a change of the plan, the mask or the world's size. */
  updateRoutine(): void {
    this.moment.hasPlays = this.world.hasPlays;
    this.walls = this.wallsFor(this.plan);
    this.routine = this.routineFor(this.plan);
    this.followRoutine();
  }

  private followRoutine(): void {
    const { plan, routine, world, code } = this;
    const needed = codeNeededBy(plan, world.obstacles.resolve(plan.contacts));
    this.missingCode = needed.filter((name) => !code[name]);
    this.loadedLevel ??= code.obstacles && new code.obstacles.Level();
    this.loadedLevel?.follow(routine.obstacles);
    this.fitRibbon();
  }

  private fitRibbon(): void {
    const { ribbons } = this;
    const { ribbon } = this.plan.look;
    const { columns } = this.routine;
    this.strips = ribbons && ribbon && !ribbon.hasTails ? (this.strips ?? new ribbons.Strips()) : undefined;
    if (ribbons && ribbon?.hasTails)
      (this.tails ??= new ribbons.Tails(ribbon, columns, this.world)).fit(ribbon, columns);
    else this.dropTails();
  }

  private dropTails(): void {
    this.tails?.release();
    this.tails = undefined;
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
    this.dropTails();
  }

  /** Adds up to `wanted` slots at the end of the store, and returns how many the capacity allowed. */
  claim(wanted: number): number {
    // As an integer, or the count and every loop over it would become floating point.
    const granted = Math.max(0, Math.min(wanted, this.capacity - this.store.count)) | 0;
    this.makeRoom(granted);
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
    if (!fits || !this.hasItsColumns || store.simd !== this.world.simd) this.reallocate(needed);
  }

  get hasItsColumns(): boolean {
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
  makeRoom(added: number): void {
    const { store } = this;
    if (store.used + added <= store.slots) return;
    const count = store.count + added;
    const most = Math.min(this.capacity, Math.max(count, Math.ceil(store.slots * GROWTH)));
    if (count * (1 + DEAD_SHARE / 2) > store.slots) this.reallocate(most);
    else store.pack();
  }

  createStore(slots: number): Store {
    return new Store(slots, this.routine.columns, this.world.simd);
  }

  private reallocate(count: number): void {
    const old = this.store;
    old.pack();
    this.store = this.createStore(this.slotsFor(count));
    this.store.append(old, old.used);
    // Particles in flight have no value for a new column, so they get the nearest that is known.
    for (const name of this.store.kept) {
      if (!old.kept.includes(name)) this.store.columns[name].fill(COLUMNS[name].blank ?? 0, 0, old.used);
    }
    const { originX, originY, heading, vx, vy } = this.store.columns;
    if (!old.kept.includes('originX')) {
      for (let i = 0; i < Math.min(old.used, originX.length); i++) {
        const emitter = this.world.rows[old.columns.emitter[i] ?? 0];
        originX[i] = this.placeX(emitter) + emitter.x;
        originY[i] = this.placeY(emitter) + emitter.y;
      }
    }
    if (!old.kept.includes('heading') && heading.length > 0)
      for (let i = 0; i < old.used; i++) heading[i] = turnsOf(vx[i], vy[i]);
    old.release();
  }
}
