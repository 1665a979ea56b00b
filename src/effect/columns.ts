/**
 * Everything that there is to know about one particle. This table alone decides what a store allocates and packs,
 * what a kernel can name, what is uploaded for drawing, and what the GPU back end keeps. Units are pixels, ticks and turns.
 */
import { WHITE } from '../math/color.ts';
import type { Int } from '../math/kernel-language.ts';

interface Column {
  type: 'float' | 'int';
  /**
   * `always` is in every store, and `ifUsed` in those of layers that read it.
   * `scratch` lasts only from one kernel to the next, for the particles in hand.
   */
  kept: 'always' | 'ifUsed' | 'scratch';
  /** It is kept only once there are plays: see `Moment.hasPlays`. */
  needsPlays?: true;
  /** What particles in flight get when their layer starts to keep it. Default 0. */
  blank?: number;
  /** It changes in every tick. Any other is uploaded only for the newborn, and after slots have moved. */
  moves?: true;
  /** It is never on the GPU: a shader draws it again from the id, needs it only at birth or within a tick, or does without. */
  isCpuOnly?: true;
  /** A place in the world on this axis, which moves and stretches with the world. */
  axis?: 'x' | 'y';
}

const LEDGE = { type: 'float', kept: 'ifUsed', isCpuOnly: true } as const;
const SCRATCH = { type: 'float', kept: 'scratch' } as const;

/** In memory order. Those that are drawn come first, since neighbours can be uploaded in one call. */
const TABLE = {
  /** NaN in the slot of one that has died: see `Store`. */
  x: { type: 'float', kept: 'always', moves: true, axis: 'x' },
  y: { type: 'float', kept: 'always', moves: true, axis: 'y' },
  /** See `math/step-code.ts`. */
  step: { type: 'int', kept: 'always', moves: true },
  /** On the clock of `Moment.now`, in whole 256ths of a tick. Unlike an age, it need not be written in every tick. */
  born: { type: 'float', kept: 'always' },
  /** A serial number in the low 24 bits and a family in the high 8. It keys the particle's random numbers. */
  id: { type: 'int', kept: 'always' },
  /** The way that it was launched. */
  heading: { type: 'float', kept: 'ifUsed' },
  /** The colour of its pixel in a shape, as 0xRRGGBB. */
  pixel: { type: 'int', kept: 'ifUsed', blank: WHITE },
  /** How its emitter turned, scaled and tinted it at birth. The tint is 0xRRGGBB. */
  turn: { type: 'float', kept: 'always', needsPlays: true },
  scale: { type: 'float', kept: 'always', needsPlays: true, blank: 1 },
  tint: { type: 'int', kept: 'always', needsPlays: true, blank: WHITE },
  vx: { type: 'float', kept: 'always', moves: true },
  vy: { type: 'float', kept: 'always', moves: true },
  life: { type: 'float', kept: 'always', isCpuOnly: true },
  /** Where the emitter was at its birth. */
  originX: { type: 'float', kept: 'ifUsed', axis: 'x' },
  originY: { type: 'float', kept: 'ifUsed', axis: 'y' },
  /** Its own place in its target's shape. */
  homeX: { type: 'float', kept: 'ifUsed' },
  homeY: { type: 'float', kept: 'ifUsed' },
  /** What keyframes add to its launch's turn, and multiply its speed by. */
  keyedTurn: { type: 'float', kept: 'ifUsed', isCpuOnly: true },
  keyedSpeed: { type: 'float', kept: 'ifUsed', isCpuOnly: true },
  /** Where it began this tick, or was born in it. */
  fromX: { type: 'float', kept: 'ifUsed', isCpuOnly: true },
  fromY: { type: 'float', kept: 'ifUsed', isCpuOnly: true },
  /** The flat stretch that it rests on: its start, the way to its end, which is 0 for none, and its friction. */
  ledgeX: LEDGE,
  ledgeY: LEDGE,
  ledgeWayX: LEDGE,
  ledgeWayY: LEDGE,
  ledgeFriction: LEDGE,
  /** Its age at its last bounce, and when it stuck, or 0. One that is stuck keeps a trace of its last step. */
  bounceAge: { type: 'float', kept: 'ifUsed', moves: true },
  stuckAge: { type: 'float', kept: 'ifUsed', moves: true },
  stuckStep: { type: 'int', kept: 'ifUsed' },
  /** Its slot in the last tick, by which a body finds what is remembered of it. */
  lastSlot: { type: 'int', kept: 'ifUsed', blank: -1 },
  /** Its strip's number, its own number on that strip, and the pixels along it at its birth: see `sim/ribbons`. */
  strip: { type: 'int', kept: 'ifUsed' },
  knot: { type: 'int', kept: 'ifUsed' },
  mileage: { type: 'float', kept: 'ifUsed' },
  /** While it was its strip's newest: the way on to the strip's source, and the ticks from its birth until then, or -1. */
  reachX: { type: 'float', kept: 'ifUsed' },
  reachY: { type: 'float', kept: 'ifUsed' },
  reachTime: { type: 'float', kept: 'ifUsed' },
  /** One more than its tail's slot, or 0. */
  tail: { type: 'int', kept: 'ifUsed' },
  /** Only in a store of tails: see `Tails`. */
  order: { type: 'int', kept: 'ifUsed' },
  /** Its emitter's row. */
  emitter: { type: 'int', kept: 'always', needsPlays: true },
  /** Where its emitter put the document's (0, 0): at its birth, and when the emitter started. */
  anchorX: { type: 'float', kept: 'ifUsed', needsPlays: true, axis: 'x' },
  anchorY: { type: 'float', kept: 'ifUsed', needsPlays: true, axis: 'y' },
  startX: { type: 'float', kept: 'ifUsed', needsPlays: true, axis: 'x' },
  startY: { type: 'float', kept: 'ifUsed', needsPlays: true, axis: 'y' },

  /** Movement in this tick that leaves the velocity alone. Forces add to it. */
  carryX: SCRATCH,
  carryY: SCRATCH,
  /** Its emitter's target, among plays: see `Moment.targetX`. */
  goalX: SCRATCH,
  goalY: SCRATCH,
  /** From a shape to the launch: the birthplace from the emitter, and the way out of the shape. */
  offsetX: SCRATCH,
  offsetY: SCRATCH,
  outward: SCRATCH,
  /** A contact's normal, times its closing speed. */
  impactX: SCRATCH,
  impactY: SCRATCH,
  /** A flight: where its present leg starts, the legs so far, the share of the tick still to come, and what is fixed at its start. */
  legX: SCRATCH,
  legY: SCRATCH,
  legs: SCRATCH,
  timeLeft: SCRATCH,
  radius: SCRATCH,
  skin: SCRATCH,
  energy: SCRATCH,
  /** The leg's earliest `Hit` so far, the velocity of that surface, and the normal and depth of the hit before. */
  hitTime: SCRATCH,
  hitDepth: SCRATCH,
  hitX: SCRATCH,
  hitY: SCRATCH,
  hitAnswer: SCRATCH,
  hitRestitution: SCRATCH,
  hitFriction: SCRATCH,
  surfaceX: SCRATCH,
  surfaceY: SCRATCH,
  lastX: SCRATCH,
  lastY: SCRATCH,
  lastDepth: SCRATCH,
  /** The pose: a quad's centre, its texture's x and y edges, its colour, and its picture's number in the atlas. */
  centreX: SCRATCH,
  centreY: SCRATCH,
  acrossX: SCRATCH,
  acrossY: SCRATCH,
  downX: SCRATCH,
  downY: SCRATCH,
  red: SCRATCH,
  green: SCRATCH,
  blue: SCRATCH,
  alpha: SCRATCH,
  picture: SCRATCH,
  /** The share that is burnt away, a number from 0 to 1 that picks the holes, and the edge's colour as ABGR. */
  erosion: SCRATCH,
  pattern: SCRATCH,
  edgeColor: { type: 'int', kept: 'scratch' },
  /** 1 if it shows at the drawn moment, or else 0. */
  shown: SCRATCH,
  /** The pose as a Sprite has it. The rotation is in radians, and the colour is packed as ABGR. */
  width: SCRATCH,
  height: SCRATCH,
  rotation: SCRATCH,
  color: { type: 'int', kept: 'scratch' },
} as const satisfies Record<string, Column>;

export type ColumnName = keyof typeof TABLE;
export const COLUMNS: Readonly<Record<ColumnName, Column>> = TABLE;
export type Columns = { [Name in ColumnName]: (typeof TABLE)[Name]['type'] extends 'int' ? Int32Array : Float32Array };

const NAMES = Object.keys(COLUMNS) as ColumnName[];
export const STORED_COLUMNS: readonly ColumnName[] = NAMES.filter((name) => COLUMNS[name].kept !== 'scratch');
export const LEDGE_COLUMNS: readonly ColumnName[] = NAMES.filter((name) => COLUMNS[name] === LEDGE);
export const SCRATCH_COLUMNS: readonly ColumnName[] = NAMES.filter((name) => COLUMNS[name].kept === 'scratch');

/**
 * What a particle's slot holds between being claimed and being launched, and in which column. A tick's births wait there,
 * so that one run of SIMD launches them all, however many small batches they came in.
 */
export const LAUNCH_INPUTS = {
  emitterX: 'x',
  emitterY: 'y',
  inheritedX: 'vx',
  inheritedY: 'vy',
  /** Ticks from its birth to the end of this tick. */
  flown: 'born',
  /** Its number in its burst or stream, for rays and quadrants. */
  ordinal: 'step',
} as const satisfies Record<string, ColumnName>;

type Field = ColumnName | keyof typeof LAUNCH_INPUTS;

/** One particle, as a kernel that reads and writes these fields sees it. `index` counts from the first in hand. */
export type Particle<Reads extends Field | 'index', Writes extends Field = never> = Readonly<Record<Reads, number>> &
  Record<Writes, number>;

/** What every kernel may know about its layer in the present tick. */
export interface Moment {
  seed: Int;
  /** Ticks since the effect's start. */
  tick: Int;
  /** The end of this tick, on a clock that is set back now and then to keep its digits. */
  now: number;
  /** How far before `now` the drawn moment is, from 0 to 1. */
  lag: number;
  /** What the air and the emitter carry every particle by in this tick. */
  driftX: number;
  driftY: number;
  /** How far the emitter has moved in this tick. */
  movedX: number;
  movedY: number;
  /** Where the world's top left corner is. */
  scrollX: number;
  scrollY: number;
  /** Emitters differ, or may: a particle has a turn, a scale and a tint. Without plays those columns do not exist. */
  hasPlays: boolean;
  hasPointer: boolean;
  pointerX: number;
  pointerY: number;
  /** The last click, and the ticks since, or `HUGE` where there has been none. */
  clickX: number;
  clickY: number;
  clickAge: number;
  /** The first emitter's target, or `HUGE` where it has none. */
  targetX: number;
  targetY: number;
}

/** Ticks, at the end of this tick. */
export function ageOf(particle: Particle<'born'>, moment: Moment): number {
  return moment.now - particle.born;
}

/** How many times larger than its document a particle's play is. Every length, speed and acceleration grows by it. */
export function scaleOf(particle: Particle<'scale'>, moment: Moment): number {
  let scale = 1;
  if (moment.hasPlays) scale = particle.scale;
  return scale;
}
