import type { LayerPlan } from '../../effect/plan.ts';
import { markEndless } from '../../sim/birth/spawn.ts';
import type { RemoteHost } from '../../sim/frame.ts';
import { runStep, stepOf } from '../../sim/kernel.ts';
import type { Batch } from '../../sim/kernels/launch.ts';
import { drawLife } from '../../sim/kernels.generated.ts';
import type { Remote } from '../../sim/remote.ts';
import type { Routine } from '../../sim/routine.ts';
import { forgetLedges, rowLengthFor, shiftColumn } from '../../sim/store.ts';
import type { ParticleSource } from '../drawers/webgl/particle-source.ts';
import { GlContext } from '../gl/context.ts';
import type { Surface } from '../surface.ts';
import { DeathCalendar, LONGEST_CALENDAR } from './calendar.ts';
import { diesUnseen, renews, slotsFor, whyPlanNeedsCpu } from './eligibility.ts';
import type { Pass } from './pass.ts';
import { Passes } from './passes.ts';
import { Ring } from './ring.ts';
import { StateCopy, StateLayout } from './state.ts';
import { download, upload } from './transfer.ts';

/** Ticks between the counts that learn whether edges and obstacles have killed the last particle. */
const EMPTY_CHECK_TICKS = 60;
/** Particles that come from the CPU are entered in the ring in runs of this many. */
const UPLOAD_GROUP = 256;

/** One layer's particles on the GPU. Constructing it takes them from the store; it throws if the device cannot. */
export class GpuLayer implements Remote {
  readonly source: ParticleSource;
  readonly bytes: number;

  private readonly surface: Surface;
  private readonly context: GlContext;
  private readonly layer: RemoteHost;
  private readonly beforeDestroy: () => void;
  private readonly layout: StateLayout;
  private readonly ring: Ring;
  private readonly rowLength: number;
  /** The current state, then the one that the next tick writes. */
  private readonly states: StateCopy[] = [];
  private passes: Passes | undefined;
  private calendar: DeathCalendar | undefined;
  /** Edges or obstacles may have killed some, so only the GPU knows the count. */
  private isUncertain: boolean;
  private impulseX = 0;
  private impulseY = 0;
  /** The store holds a copy of the present state; and the present count, if the GPU has been asked for it. */
  private isCopied = false;
  private counted: number | undefined;
  private ticksSinceCheck = 0;

  constructor(surface: Surface, layer: RemoteHost, beforeDestroy: () => void) {
    const context = GlContext.of(surface.gl) as GlContext;
    const { gl } = context;
    const { store, plan } = layer;
    const slots = slotsFor(layer);
    const largest: number = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    const rowLength = Math.min(largest, rowLengthFor(slots));
    const rows = Math.ceil(slots / rowLength);
    if (rows > largest) throw new Error(`This device's textures hold at most ${largest} × ${largest} particles.`);

    const ring = new Ring(rows * rowLength);
    const layout = new StateLayout(layer.routine.columns);
    this.surface = surface;
    this.context = context;
    this.layer = layer;
    this.beforeDestroy = beforeDestroy;
    this.layout = layout;
    this.ring = ring;
    this.rowLength = rowLength;
    this.bytes = 2 * ring.length * layout.layers * 16;
    this.source = {
      get first(): number {
        return ring.first;
      },
      get used(): number {
        return ring.used;
      },
      length: ring.length,
      rowLength,
      reader: (columns) => layout.reader(columns),
      bind: () => this.states[0].texture.bind(),
    };

    store.pack();
    try {
      this.prepare(plan, layer.routine);
      surface.borrowTarget(() => {
        for (let copy = 0; copy < 2; copy++) this.states.push(new StateCopy(gl, rowLength, rows, layout.layers));
        if (gl.getError() === gl.OUT_OF_MEMORY || !this.states.every((state) => state.isComplete()))
          throw new Error('The GPU could not allocate the memory for this layer.');
        upload(store, layout, this.states[0], ring);
      });
    } catch (error) {
      this.destroy();
      throw error;
    }
    const { isMortal, life } = plan.launch;
    const countsDeaths = isMortal && plan.emission.population === 0;
    this.isUncertain = countsDeaths && (renews(plan) || life.min + life.size > LONGEST_CALENDAR);
    if (countsDeaths && !this.isUncertain) this.calendar = new DeathCalendar(life.min + life.size);
    this.enterUploaded();
  }

  get roughCount(): number {
    return this.ring.living;
  }

  /** Where edges or obstacles kill, births are never dropped: they take the oldest slots, which are the likeliest to be dead. */
  get room(): number {
    const { plan, capacity } = this.layer;
    return diesUnseen(plan) && !renews(plan) ? capacity : Math.max(0, capacity - this.roughCount);
  }

  countLiving(): number {
    const { layer } = this;
    if (this.isCopied) return layer.store.count;
    if (this.isUncertain) return (this.counted ??= this.countOnGpu());
    return this.calendar?.count(layer.routine, layer.moment) ?? this.ring.used;
  }

  isEmpty(): boolean {
    if (this.ring.used > 0 && this.isUncertain && this.ticksSinceCheck >= EMPTY_CHECK_TICKS) {
      this.ticksSinceCheck = 0;
      if (this.countLiving() === 0) this.clear();
    }
    return this.ring.used === 0;
  }

  move(emitter: Batch, clockSetBack: number): boolean {
    const { ring, layer } = this;
    const passes = this.tryToPrepare(layer.plan, layer.routine);
    if (!passes) return false;
    ring.advance();
    this.calendar?.advance();
    this.ticksSinceCheck++;
    this.noteChange();
    if (ring.used > 0) {
      Object.assign(passes.batch, emitter);
      this.runPass(passes.move, this.states[1], [this.impulseX, this.impulseY, clockSetBack, 0], () => {
        for (const { fill, table } of layer.routine.tables) {
          fill.kernel.runScalar(layer.store, fill.settings, layer.moment, 0, table.length / 2);
          passes.tables.write(table);
        }
        ring.forRuns(ring.first, ring.used, (first, count) => this.runOver(passes.move, first, count));
      });
      this.states.reverse();
    }
    this.impulseX = this.impulseY = 0;
    return true;
  }

  spawn(batch: Batch, count: number, staggered: boolean): boolean {
    const { ring, layer } = this;
    const { plan } = layer;
    const lacking = ring.used + count - ring.length;
    const overwrites = diesUnseen(plan) && !renews(plan) && ring.length >= layer.capacity && count <= ring.length;
    // A newborn must not get an impulse that was given before its birth.
    const isBlocked = this.impulseX !== 0 || this.impulseY !== 0 || staggered !== plan.emission.population > 0;
    const passes = this.tryToPrepare(plan, layer.routine);
    if (!passes || isBlocked || (lacking > 0 && !overwrites)) return false;
    if (lacking > 0) ring.dropOldest(lacking);

    Object.assign(passes.batch, batch);
    this.runPass(passes.spawn, this.states[0], undefined, () =>
      ring.forRuns(ring.end, count, (first, length, done) =>
        this.runOver(passes.spawn, first, length, [first, length, done, this.rowLength]),
      ),
    );
    const { min, size } = plan.launch.life;
    this.enter(count, min, min + size);
    this.noteChange();
    this.calendar?.noteBirths(batch, count, layer.routine);
    return true;
  }

  push(vx: number, vy: number): void {
    this.impulseX += vx;
    this.impulseY += vy;
    this.isCopied = false;
  }

  clear(): void {
    this.ring.clear();
    this.calendar?.clear();
    this.impulseX = this.impulseY = 0;
    this.noteChange();
  }

  canFollow(next: LayerPlan, routine: Routine): boolean {
    const essentials = (plan: LayerPlan, { columns }: Routine): string =>
      JSON.stringify([
        plan.source.life,
        plan.emission.population,
        columns,
        renews(plan),
        plan.emission.followsEmitter && plan.source.emit.position,
      ]);
    const isAlike = essentials(next, routine) === essentials(this.layer.plan, this.layer.routine);
    return (
      isAlike && next.limit >= this.roughCount && !whyPlanNeedsCpu(next) && Boolean(this.tryToPrepare(next, routine))
    );
  }

  readBack(): void {
    if (this.isCopied) return;
    const { layer } = this;
    layer.emptyStore(this.ring.used);
    const { store, plan } = layer;
    if (this.ring.used > 0 && this.isWorking)
      this.surface.borrowTarget(() => download(store, this.layout, this.states[0], this.ring));
    store.used = Math.min(store.used, layer.capacity);
    forgetLedges(store.columns, 0, store.used);
    runStep(stepOf(drawLife, plan.launch.life), store, layer.moment, 0, store.used);
    markEndless(layer, 0, store.used);
    shiftColumn(store.columns.vx, store.used, this.impulseX);
    shiftColumn(store.columns.vy, store.used, this.impulseY);
    this.isCopied = true;
  }

  destroy(): void {
    this.beforeDestroy();
    this.passes?.tables.destroy();
    for (const state of this.states) state.destroy();
  }

  /** Its renderer has not been destroyed, nor its context lost. */
  private get isWorking(): boolean {
    return Boolean(this.surface.gl) && !this.context.gl.isContextLost();
  }

  private noteChange(): void {
    const { plan } = this.layer;
    this.isCopied = false;
    this.counted = undefined;
    this.isUncertain ||= diesUnseen(plan) && plan.emission.population === 0;
    if (this.isUncertain) this.calendar = undefined;
  }

  private prepare(plan: LayerPlan, routine: Routine): Passes {
    if (this.passes?.routine === routine) return this.passes;
    const passes = new Passes(this.context, plan, routine, this.layer.moment);
    this.passes?.tables.destroy();
    this.passes = passes;
    return passes;
  }

  /** Undefined if a shader does not compile. The CPU then takes over, and the next move to the GPU reports the error. */
  private tryToPrepare(plan: LayerPlan, routine: Routine): Passes | undefined {
    try {
      return this.prepare(plan, routine);
    } catch {
      return undefined;
    }
  }

  private runPass(pass: Pass, target: StateCopy, change: number[] | undefined, run: () => void): void {
    const { surface, states } = this;
    if (!this.isWorking) return;
    surface.borrowTarget(() => {
      // What a pass writes to must not be bound for reading, even if it reads nothing.
      states[target === states[0] ? 1 : 0].texture.bind();
      target.bindAsTarget();
      pass.use(this.layer.moment, change);
      run();
    });
  }

  /** Runs over every row that holds one of `count` slots from `first`. */
  private runOver(pass: Pass, first: number, count: number, slots?: number[]): void {
    const { rowLength } = this;
    const row = Math.floor(first / rowLength);
    pass.run(row, Math.ceil((first + count) / rowLength) - row, rowLength, slots);
  }

  /** The counts of the rows are written to the spare copy of the state, which the next tick overwrites. */
  private countOnGpu(): number {
    const { ring, rowLength } = this;
    const rows = ring.length / rowLength;
    const texels = new Uint32Array(rows * 4);
    const pass = this.passes?.count;
    if (!pass || ring.used === 0) return 0;
    this.runPass(pass, this.states[1], undefined, () => {
      pass.run(0, rows, 1, [ring.first, ring.used, ring.length, rowLength]);
      this.states[1].read(0, 0, rows, 1, texels);
    });
    return texels.reduce((sum, living) => sum + living) / 4;
  }

  private enter(count: number, soonestDeath: number, latestDeath: number): void {
    if (renews(this.layer.plan)) this.ring.add(count, Infinity, Infinity);
    else this.ring.add(count, soonestDeath, latestDeath);
  }

  private enterUploaded(): void {
    const { store, moment } = this.layer;
    const { born, life } = store.columns;
    for (let from = 0; from < store.used; from += UPLOAD_GROUP) {
      const to = Math.min(store.used, from + UPLOAD_GROUP);
      let [soonest, latest] = [Infinity, 0];
      for (let i = from; i < to; i++) {
        soonest = Math.min(soonest, life[i] + born[i] - moment.now);
        latest = Math.max(latest, life[i] + born[i] - moment.now);
      }
      this.enter(to - from, soonest, latest);
    }
    this.calendar?.enter(store, store.used, moment.now);
  }
}
