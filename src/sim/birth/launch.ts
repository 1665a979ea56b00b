import { hash, random, Stream, streamSeed } from '../../math/random.ts';
import { cos, sin } from '../../math/trig.ts';
import type { LayerState } from '../layer.ts';
import { packStep } from '../step-code.ts';
import { roundAge } from '../store.ts';
import { placeInShape } from './shapes.ts';

const SERIAL_MASK = 0xffffff;
/** A batch without a family of its own gives each particle a random one. */
export const NO_FAMILY = -1;
/** Up-left, down-right, down-left, up-right. */
const QUADRANT_X = [-1, 1, -1, 1];
const QUADRANT_Y = [-1, 1, 1, -1];

/** Particles born at even intervals of time and place. One instance is refilled for every batch. */
class Batch {
  /** The first particle's origin, and its age at the end of this tick. */
  x = 0;
  y = 0;
  age = 0;
  /** From each particle to the next. */
  strideX = 0;
  strideY = 0;
  strideAge = 0;
  /** Inherited velocity. */
  vx = 0;
  vy = 0;
  family = NO_FAMILY;
  /** The first particle's number in its burst or stream, for rays and quadrants. */
  ordinal = 0;

  /** Starts a batch of particles that are born together, at rest. The caller sets x and y. */
  begin(family: number, ordinal: number): this {
    this.age = this.strideX = this.strideY = this.strideAge = this.vx = this.vy = 0;
    this.family = family;
    this.ordinal = ordinal;
    return this;
  }
}

export const batch = new Batch();

/** Adds up to `count` particles of the current `batch`. `staggered` of them start part-way through their lives. */
export function spawn(layer: LayerState, count: number, staggered = 0): void {
  if (layer.mask?.pixels.length === 0) return;
  if (layer.remote) {
    const fitting = Math.min(count, layer.room);
    if (fitting <= 0 || layer.remote.spawn(fitting, staggered > 0)) return;
    layer.recall();
  }
  const granted = layer.claim(count);
  if (granted === 0) return;
  const { id, age, life, count: to, unaged } = layer.store;
  const from = to - granted;
  const lifeSeed = streamSeed(layer.seed, Stream.life);
  const first = layer.births & SERIAL_MASK;
  const family = batch.family | 0;
  for (let i = from; i < to; i++) {
    const serial = (first + i - from) & SERIAL_MASK;
    id[i] = serial | ((family === NO_FAMILY ? hash((serial + lifeSeed) | 0) : family) << 24);
  }
  layer.births += granted;
  launch(layer, from, to);

  const ageSeed = streamSeed(layer.seed, Stream.age);
  for (let i = to - Math.min(granted, staggered); i < to; i++) {
    age[i] = (life[i] === Infinity ? 1 : roundAge(life[i] * random(ageSeed, id[i]))) - unaged;
  }
}

/** Makes one slot a new particle of the current `batch`. Its id comes from the old one, which the GPU can do too. */
export function relaunch(layer: LayerState, index: number): void {
  const { id } = layer.store;
  id[index] = hash((streamSeed(layer.seed, Stream.rebirth) + id[index]) | 0);
  batch.ordinal = id[index] & SERIAL_MASK;
  launch(layer, index, index + 1);
}

/** Fills in everything else about the slots [from, to), which have their ids. */
function launch(layer: LayerState, from: number, to: number): void {
  const { id, life } = layer.store;
  const lifeSeed = streamSeed(layer.seed, Stream.life);
  const { min, size } = layer.plan.launch.life;
  for (let i = from; i < to; i++) life[i] = min + size * random(lifeSeed, id[i]);
  layer.store.touch(from);
  placeInShape(layer, from, to, batch.ordinal);
  aim(layer, from, to);
  release(layer, from, to);
}

/** Draws each launch velocity. */
function aim(layer: LayerState, from: number, to: number): void {
  const { vx, vy, id, heading } = layer.store;
  const { seed, plan } = layer;
  const { speed, angle } = plan.launch;
  const outward = plan.launch.aim === 'outward';
  const speedSeed = streamSeed(seed, Stream.speed);
  const angleSeed = streamSeed(seed, Stream.angle);
  for (let i = from; i < to; i++) {
    const direction = angle.min + angle.size * random(angleSeed, id[i]) + (outward ? vx[i] : 0);
    const pace = speed.min + speed.size * random(speedSeed, id[i]);
    vx[i] = cos(direction) * pace;
    vy[i] = sin(direction) * pace;
    if (plan.keepsHeading) heading[i] = direction;
  }
  addVelocity(layer, 0, from, to);
  addVelocity(layer, 1, from, to);
  // A particle launched at no speed keeps the direction that it drew.
  for (let i = from; plan.keepsHeading && i < to; i++)
    if (vx[i] !== 0 || vy[i] !== 0) heading[i] = Math.atan2(vy[i], vx[i]);
}

/** On one axis: adds `velocityX` or `velocityY`, mirrors into the quadrants, and adds what is inherited. */
function addVelocity({ store, seed, plan }: LayerState, axis: number, from: number, to: number): void {
  const { min, size } = axis ? plan.launch.velocityY : plan.launch.velocityX;
  const { wholePixels } = plan.launch;
  const inherited = axis ? batch.vy : batch.vx;
  const quadrants = plan.launch.aim === 'quadrants';
  if (min === 0 && size === 0 && inherited === 0 && !quadrants) return;
  const { id } = store;
  const velocity = axis ? store.vy : store.vx;
  const signs = axis ? QUADRANT_Y : QUADRANT_X;
  const stream = streamSeed(seed, axis ? Stream.velocityY : Stream.velocityX);
  for (let i = from; i < to; i++) {
    const extra = min + size * random(stream, id[i]);
    const sign = quadrants ? signs[(batch.ordinal + i - from) & 3] : 1;
    velocity[i] = (velocity[i] + (wholePixels ? Math.floor(extra) : extra)) * sign + inherited;
  }
}

/** Puts each particle at its birthplace, and flies it through what is left of the tick. */
function release(layer: LayerState, from: number, to: number): void {
  const { x, y, vx, vy, age, step, originX, originY, unaged } = layer.store;
  const { stretchX, stretchY, driftX, driftY, plan } = layer;
  const { damping, gravityX, gravityY, windX, windY } = plan.motion;
  const { wholePixels } = plan.launch;
  const pace = plan.motion.pace ? plan.motion.pace.table[0] : 1;
  const { x: firstX, y: firstY, age: firstAge, strideX, strideY, strideAge } = batch;
  const { keepsOrigin } = plan;
  for (let i = from; i < to; i++) {
    const emitterX = firstX + strideX * (i - from);
    const emitterY = firstY + strideY * (i - from);
    const birthX = emitterX + x[i] * stretchX;
    const birthY = emitterY + y[i] * stretchY;
    const sinceBirth = firstAge + strideAge * (i - from);
    const flown = wholePixels || sinceBirth < 0 ? 0 : sinceBirth;
    const kept = 1 - (1 - damping) * flown;
    vx[i] = vx[i] * kept + gravityX * flown;
    vy[i] = vy[i] * kept + gravityY * flown;
    x[i] = wholePixels ? Math.round(birthX) : birthX + (vx[i] * pace + windX) * flown;
    y[i] = wholePixels ? Math.round(birthY) : birthY + (vy[i] * pace + windY) * flown;
    age[i] = roundAge(flown) - unaged;
    step[i] = packStep(vx[i] * pace + driftX, vy[i] * pace + driftY);
    if (keepsOrigin) {
      originX[i] = emitterX;
      originY[i] = emitterY;
    }
  }
}
