import { hash, random, Stream, streamSeed } from '../../math/random.ts';
import type { LayerState } from '../layer.ts';
import { packStep } from '../step-code.ts';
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

/** Adds up to `count` particles of the current `batch`, and returns how many there was room for. */
export function spawn(layer: LayerState, count: number): number {
  if (layer.mask?.pixels.length === 0) return 0;
  const granted = layer.claim(count);
  if (granted > 0) launch(layer, layer.count - granted, layer.count);
  return granted;
}

/** Makes the slots [from, to) new particles of the current `batch`. */
export function launch(layer: LayerState, from: number, to: number): void {
  const { id, life } = layer.store;
  const lifeSeed = streamSeed(layer.seed, Stream.life);
  const span = layer.plan.launch.life;
  for (let i = from; i < to; i++) {
    const serial = (layer.births + i - from) & SERIAL_MASK;
    id[i] = serial | ((batch.family === NO_FAMILY ? hash(serial + lifeSeed) : batch.family) << 24);
    life[i] = span.min + span.size * random(lifeSeed, id[i]);
  }
  layer.births += to - from;
  layer.slotRevision++;
  placeInShape(layer, from, to, batch.ordinal);
  aim(layer, from, to);
  release(layer, from, to);
}

/** Draws each launch velocity. */
function aim({ store, seed, plan }: LayerState, from: number, to: number): void {
  const { vx, vy, id, heading } = store;
  const { speed, angle, velocityX, velocityY, wholePixels } = plan.launch;
  const outward = plan.launch.aim === 'outward';
  const quadrants = plan.launch.aim === 'quadrants';
  const speedSeed = streamSeed(seed, Stream.speed);
  const angleSeed = streamSeed(seed, Stream.angle);
  const xSeed = streamSeed(seed, Stream.velocityX);
  const ySeed = streamSeed(seed, Stream.velocityY);
  for (let i = from; i < to; i++) {
    const direction = angle.min + angle.size * random(angleSeed, id[i]) + (outward ? vx[i] : 0);
    const pace = speed.min + speed.size * random(speedSeed, id[i]);
    const extraX = velocityX.min + velocityX.size * random(xSeed, id[i]);
    const extraY = velocityY.min + velocityY.size * random(ySeed, id[i]);
    const quadrant = quadrants ? (batch.ordinal + i - from) & 3 : 1;
    const ownX = Math.cos(direction) * pace + (wholePixels ? Math.floor(extraX) : extraX);
    const ownY = Math.sin(direction) * pace + (wholePixels ? Math.floor(extraY) : extraY);
    vx[i] = ownX * QUADRANT_X[quadrant] + batch.vx;
    vy[i] = ownY * QUADRANT_Y[quadrant] + batch.vy;
    // A particle launched at no speed still has a direction.
    if (plan.keepsHeading) heading[i] = vx[i] === 0 && vy[i] === 0 ? direction : Math.atan2(vy[i], vx[i]);
  }
}

/** Puts each particle at its birthplace, and flies it through what is left of the tick. */
function release(layer: LayerState, from: number, to: number): void {
  const { x, y, vx, vy, age, step, originX, originY } = layer.store;
  const { stretchX, stretchY, driftX, driftY, plan } = layer;
  const { damping, gravityX, gravityY, windX, windY } = plan.motion;
  const { wholePixels } = plan.launch;
  const pace = plan.motion.pace ? plan.motion.pace.table[0] : 1;
  for (let i = from; i < to; i++) {
    const emitterX = batch.x + batch.strideX * (i - from);
    const emitterY = batch.y + batch.strideY * (i - from);
    const birthX = emitterX + x[i] * stretchX;
    const birthY = emitterY + y[i] * stretchY;
    const flown = wholePixels ? 0 : Math.max(0, batch.age + batch.strideAge * (i - from));
    const kept = 1 - (1 - damping) * flown;
    vx[i] = vx[i] * kept + gravityX * flown;
    vy[i] = vy[i] * kept + gravityY * flown;
    x[i] = wholePixels ? Math.round(birthX) : birthX + (vx[i] * pace + windX) * flown;
    y[i] = wholePixels ? Math.round(birthY) : birthY + (vy[i] * pace + windY) * flown;
    age[i] = flown;
    step[i] = packStep(vx[i] * pace + driftX, vy[i] * pace + driftY);
    if (plan.keepsOrigin) {
      originX[i] = emitterX;
      originY[i] = emitterY;
    }
  }
}
