import type { TextureSource, WebGLRenderer } from 'pixi.js';
import drawState from '../../../shaders/sim/draw.glsl?raw';
import stateLayout from '../../../shaders/sim/state.glsl?raw';
import type { LayerPlan } from '../../effect/plan.ts';
import { batch } from '../../sim/birth/launch.ts';
import { hasMoreToEmit } from '../../sim/birth/schedule.ts';
import type { LayerState } from '../../sim/layer.ts';
import type { Remote } from '../../sim/remote.ts';
import { rowLengthFor, shiftColumn } from '../../sim/store.ts';
import { diesUnseen, keepsEmitting, whyPlanNeedsCpu } from './eligibility.ts';
import { borrowGl } from './gl-state.ts';
import { type Passes, passesFor } from './passes.ts';
import { PlanData } from './plan-data.ts';
import { Ring } from './ring.ts';
import { StateTextures } from './state-textures.ts';
import { download, upload } from './transfer.ts';
import { setMotion, setShared } from './uniforms.ts';

/** Ticks between the read-backs that learn whether edges and obstacles have killed the last particle. */
const EMPTY_CHECK_TICKS = 60;
/** Particles that come from the CPU are entered in the ledger in runs of this many. */
const UPLOAD_COHORT = 256;

/** Whether slots are given new lives on the GPU, so that the ledger cannot tell when they are free. */
function renews({ contacts, emission }: LayerPlan): boolean {
  return emission.population > 0 || contacts.modes.includes('respawn');
}

/** A slot is held for the longest life, so a full layer needs more slots than its capacity: at most twice as many. */
function slotsFor(layer: LayerState): number {
  const { need, limit, launch, emission } = layer.plan;
  // Nothing says when these die, so the ring takes the whole capacity before it reuses a slot.
  if (launch.life.min === Infinity && diesUnseen(layer.plan) && keepsEmitting(layer.plan)) return Math.max(1, limit);
  const spare = launch.life.size > 0 && emission.population === 0 ? 2 : 1;
  const growing = hasMoreToEmit(layer) && emission.population === 0 && layer.count > need * 0.9;
  return Math.max(
    1,
    layer.count,
    Math.min(growing ? need * 0.02 + layer.count * 1.25 : need * 1.02, limit * spare + 1),
  );
}

/** One layer's particles on the GPU. Constructing it takes them from the store; it throws if the device cannot. */
export class GpuLayer implements Remote {
  /** The shader code that reads this state for drawing. */
  readonly reader = `${stateLayout}\n${drawState}`;
  readonly renderer: WebGLRenderer;
  readonly rowLength: number;
  readonly ring: Ring;

  private readonly gl: WebGL2RenderingContext;
  private readonly layer: LayerState;
  private readonly beforeDestroy: () => void;
  private readonly data: PlanData;
  /** The current state, then the one that the next tick writes. */
  private readonly states: StateTextures[];
  private passes: Passes | undefined;
  private prepared: [plan: unknown, mask: unknown] = [undefined, undefined];
  private impulseX = 0;
  private impulseY = 0;
  /** The store holds a copy of the present state. */
  private isCopied = false;
  private ticksSinceCheck = 0;

  constructor(renderer: WebGLRenderer, layer: LayerState, beforeDestroy: () => void) {
    const { gl } = renderer;
    const slots = slotsFor(layer);
    const largest: number = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    this.rowLength = Math.min(largest, rowLengthFor(slots));
    const rows = Math.ceil(slots / this.rowLength);
    if (rows > largest) throw new Error(`This device's textures hold at most ${largest} × ${largest} particles.`);

    this.renderer = renderer;
    this.gl = gl;
    this.layer = layer;
    this.beforeDestroy = beforeDestroy;
    this.ring = new Ring(rows * this.rowLength);
    this.data = new PlanData(gl);
    this.states = [0, 1].map(() => new StateTextures(renderer, this.rowLength, rows, layer.plan.keepsOrigin));
    try {
      if (gl.getError() === gl.OUT_OF_MEMORY || !this.states.every((state) => state.isComplete())) {
        throw new Error('The GPU could not allocate the memory for this layer.');
      }
      borrowGl(gl, () => {
        this.prepare();
        upload(gl, layer, this.states[0], this.ring);
      });
    } catch (error) {
      this.destroy();
      throw error;
    }
    this.enterUploaded();
  }

  /** By sampler name. They change with every tick. */
  get sources(): Record<string, TextureSource> {
    const [uMotion, uIdentity] = this.states[0].sources;
    return { uMotion, uIdentity };
  }

  get count(): number {
    return this.ring.living;
  }

  /** Where deaths go unseen, births are never dropped: they take the oldest slots, which are the likeliest to be dead. */
  get room(): number {
    const { plan } = this.layer;
    return diesUnseen(plan) && !renews(plan) ? plan.limit : Math.max(0, plan.limit - this.count);
  }

  move(): void {
    const { ring, layer } = this;
    ring.advance();
    this.isCopied = false;
    this.ticksSinceCheck++;
    if (ring.used > 0) {
      borrowGl(this.gl, () => {
        const { move } = this.prepare();
        this.data.writeNoise(layer);
        this.states[0].bindAsInput();
        this.states[1].bindAsTarget();
        move.use();
        setShared(move, layer);
        setMotion(move, layer);
        move.set('uImpulse', this.impulseX, this.impulseY);
        ring.forRuns(ring.first, ring.used, (first, count) => move.run(first, count, this.rowLength));
      });
      this.states.reverse();
    }
    this.impulseX = this.impulseY = 0;
  }

  spawn(count: number, staggered: boolean): boolean {
    const { ring, layer } = this;
    const { plan } = layer;
    const lacking = ring.used + count - ring.length;
    const overwrites = diesUnseen(plan) && !renews(plan) && ring.length >= plan.limit && count <= ring.length;
    // A newborn must not get an impulse that was given before its birth.
    const isBlocked = this.impulseX !== 0 || this.impulseY !== 0 || (plan.emission.population > 0 && !staggered);
    if (isBlocked || (lacking > 0 && !overwrites)) return false;
    if (lacking > 0) ring.dropOldest(lacking);

    borrowGl(this.gl, () => {
      const { spawn } = this.prepare();
      this.data.bind();
      // The pass reads no state, but what it writes to must not be bound for reading.
      this.states[1].bindAsInput();
      this.states[0].bindAsTarget();
      spawn.use();
      setShared(spawn, layer);
      spawn.set('uEmitter', batch.x, batch.y);
      spawn.set('uInherited', batch.vx, batch.vy);
      spawn.set('uFirstAge', batch.age);
      spawn.set('uStride', batch.strideX, batch.strideY, batch.strideAge);
      spawn.set('uBatch', layer.births & 0xffffff, batch.ordinal % 2 ** 30, batch.family, Number(staggered));
      ring.forRuns(ring.end, count, (first, length, done) => {
        spawn.set('uRun', first, length, done, this.rowLength);
        spawn.run(first, length, this.rowLength);
      });
    });
    const { min, size } = plan.launch.life;
    this.enter(count, min, min + size);
    layer.births += count;
    this.isCopied = false;
    return true;
  }

  push(vx: number, vy: number): void {
    this.impulseX += vx;
    this.impulseY += vy;
    this.isCopied = false;
  }

  clear(): void {
    this.ring.clear();
    this.impulseX = this.impulseY = 0;
    this.isCopied = false;
  }

  isEmpty(): boolean {
    const { layer } = this;
    const isCertain = !diesUnseen(layer.plan) && !renews(layer.plan);
    if (this.ring.used > 0 && !isCertain && this.ticksSinceCheck >= EMPTY_CHECK_TICKS) {
      this.ticksSinceCheck = 0;
      this.readBack();
      if (layer.store.count === 0) this.clear();
    }
    return this.ring.used === 0;
  }

  canFollow(next: LayerPlan): boolean {
    const { plan } = this.layer;
    const essentials = (one: LayerPlan): string =>
      JSON.stringify([
        one.source.life,
        one.emission.population,
        one.keepsOrigin,
        renews(one),
        one.emission.followsEmitter && one.source.emit.position,
      ]);
    this.isCopied = false;
    return essentials(next) === essentials(plan) && next.limit >= this.count && !whyPlanNeedsCpu(next);
  }

  readBack(): void {
    if (this.isCopied) return;
    const { layer } = this;
    layer.emptyStore(Math.min(this.ring.used, layer.capacity));
    borrowGl(this.gl, () => download(this.gl, layer, this.states[0], this.ring));
    shiftColumn(layer.store.vx, layer.store.count, this.impulseX);
    shiftColumn(layer.store.vy, layer.store.count, this.impulseY);
    this.isCopied = true;
  }

  destroy(): void {
    this.beforeDestroy();
    this.data.destroy();
    for (const state of this.states) state.destroy();
  }

  private prepare(): Passes {
    const { plan, mask } = this.layer;
    if (!this.passes || this.prepared[0] !== plan || this.prepared[1] !== mask) {
      this.prepared = [plan, mask];
      this.passes = passesFor(this.gl, this.layer);
      this.data.write(this.layer);
    }
    return this.passes;
  }

  private enter(count: number, soonestDeath: number, latestDeath: number): void {
    if (renews(this.layer.plan)) this.ring.add(count, Infinity, Infinity);
    else this.ring.add(count, soonestDeath, latestDeath);
  }

  private enterUploaded(): void {
    const { age, life, count } = this.layer.store;
    for (let from = 0; from < count; from += UPLOAD_COHORT) {
      const to = Math.min(count, from + UPLOAD_COHORT);
      let [soonest, latest] = [Infinity, 0];
      for (let i = from; i < to; i++) {
        soonest = Math.min(soonest, life[i] - age[i]);
        latest = Math.max(latest, life[i] - age[i]);
      }
      this.enter(to - from, soonest, latest);
    }
  }
}
