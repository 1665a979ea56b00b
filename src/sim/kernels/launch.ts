/** From a batch of births to particles in flight. */
import { ageOf, type LAUNCH_INPUTS, type Moment, type Particle } from '../../effect/columns.ts';
import type { WindPlan } from '../../effect/forces/wind.ts';
import type { LaunchPlan } from '../../effect/plan/launch.ts';
import { draw, type Span } from '../../effect/plan/span.ts';
import { float, HUGE, type Int } from '../../math/kernel-language.ts';
import { hash, random, Stream, streamSeed } from '../../math/random.ts';
import { packStep } from '../../math/step-code.ts';
import { cosOfTurns, sinOfTurns, turnsOf, turnVector } from '../../math/trig.ts';

export const SERIAL_MASK = 0xffffff;
/** A batch without a family of its own gives each particle a random one. */
export const NO_FAMILY = -1;

type LaunchInput = keyof typeof LAUNCH_INPUTS | 'keyedTurn' | 'keyedSpeed';

/** Particles born at even intervals of time and place. */
export interface Batch {
  /** Where the emitter was at the first birth, and that particle's age at the end of this tick. */
  x: number;
  y: number;
  age: number;
  /** From each particle to the next. */
  strideX: number;
  strideY: number;
  strideAge: number;
  /** Inherited velocity. */
  vx: number;
  vy: number;
  /** 1 where keyframes turn the launch or change its speed: for the first particle, and from each to the next. */
  isKeyed: Int;
  turn: number;
  speed: number;
  strideTurn: number;
  strideSpeed: number;
  family: Int;
  /** The first particle's number in its layer, and in its burst or stream. */
  serial: Int;
  ordinal: Int;
}

function takePlace(particle: Particle<never, LaunchInput>, batch: Batch, number: number): void {
  particle.emitterX = batch.x + batch.strideX * number;
  particle.emitterY = batch.y + batch.strideY * number;
  particle.inheritedX = batch.vx;
  particle.inheritedY = batch.vy;
  particle.flown = batch.age + batch.strideAge * number;
  if (batch.isKeyed === 1) {
    particle.keyedTurn = batch.turn + batch.strideTurn * number;
    particle.keyedSpeed = batch.speed + batch.strideSpeed * number;
  }
}

/** @kernel Gives each new slot its id, and what `launch` needs to know. */
export function lineUp(particle: Particle<'index', LaunchInput | 'id'>, batch: Batch, { seed }: Moment): void {
  const serial = (batch.serial + particle.index) & SERIAL_MASK;
  const family = batch.family === NO_FAMILY ? hash(serial + streamSeed(seed, Stream.life)) : batch.family;
  particle.id = serial | (family << 24);
  particle.ordinal = batch.ordinal + particle.index;
  takePlace(particle, batch, float(particle.index));
}

/** @kernel The same for a slot that is reused. The new id comes from the old one, so the GPU needs no counter. */
export function lineUpAgain(particle: Particle<never, LaunchInput | 'id'>, batch: Batch, { seed }: Moment): void {
  particle.id = hash(streamSeed(seed, Stream.rebirth) + particle.id);
  particle.ordinal = particle.id & SERIAL_MASK;
  takePlace(particle, batch, 0);
}

/** Ages are whole 256ths of a tick, so that adding ticks to one is exact. */
function roundAge(ticks: number): number {
  return Math.floor(ticks * 256) / 256;
}

/** @kernel A lifetime follows from the id, so it can be drawn again at any time. */
export function drawLife(particle: Particle<'id', 'life'>, life: Span, { seed }: Moment): void {
  particle.life = draw(life, seed, Stream.life, particle.id);
}

export interface LaunchSettings {
  plan: LaunchPlan;
  wind: WindPlan;
  /** How much the shape is stretched with the world. */
  stretchX: number;
  stretchY: number;
  keepsOrigin: boolean;
  keepsHeading: boolean;
  keepsStart: boolean;
  isKeyed: boolean;
}

function drawVelocity(span: Span, stream: Int, id: Int, seed: Int, wholePixels: boolean): number {
  const extra = span.size * random(streamSeed(seed, stream), id);
  return span.min + (wholePixels ? Math.floor(extra) : extra);
}

/** @kernel Draws the velocity, puts the particle at its birthplace, and flies it through what is left of the tick. */
export function launch(
  particle: Particle<
    LaunchInput | 'id' | 'offsetX' | 'offsetY' | 'outward' | 'turn' | 'scale',
    'x' | 'y' | 'vx' | 'vy' | 'step' | 'born' | 'life' | 'heading' | 'originX' | 'originY' | 'fromX' | 'fromY'
  >,
  settings: LaunchSettings,
  moment: Moment,
): void {
  const { plan, wind } = settings;
  const { wholePixels, gravity, speedFactor } = plan;
  const { seed } = moment;
  const { id, emitterX, emitterY } = particle;

  let angle = draw(plan.angle, seed, Stream.angle, id);
  if (plan.aimsOutward) angle += particle.outward;
  const speed = draw(plan.speed, seed, Stream.speed, id);
  let vx = cosOfTurns(angle) * speed;
  let vy = sinOfTurns(angle) * speed;
  if (plan.addsVelocity) {
    vx += drawVelocity(plan.velocityX, Stream.velocityX, id, seed, wholePixels);
    vy += drawVelocity(plan.velocityY, Stream.velocityY, id, seed, wholePixels);
  }
  if (plan.aimsInQuadrants) {
    // Up-left, down-right, down-left, up-right.
    const quadrant = particle.ordinal & 3;
    vx = (quadrant & 1) === 1 ? vx : -vx;
    vy = quadrant === 1 || quadrant === 2 ? vy : -vy;
  }
  let offset = { x: particle.offsetX * settings.stretchX, y: particle.offsetY * settings.stretchY };
  if (settings.isKeyed) {
    const keyed = turnVector(vx * particle.keyedSpeed, vy * particle.keyedSpeed, particle.keyedTurn);
    offset = turnVector(offset.x, offset.y, particle.keyedTurn);
    vx = keyed.x;
    vy = keyed.y;
    angle += particle.keyedTurn;
  }
  let scale = 1;
  if (moment.hasPlays) {
    scale = particle.scale;
    const turned = turnVector(vx * scale, vy * scale, particle.turn);
    offset = turnVector(offset.x * scale, offset.y * scale, particle.turn);
    vx = turned.x;
    vy = turned.y;
    angle += particle.turn;
  }
  vx += particle.inheritedX;
  vy += particle.inheritedY;
  // A particle launched at no speed keeps the direction that it drew.
  if (settings.keepsHeading) particle.heading = vx === 0 && vy === 0 ? angle : turnsOf(vx, vy);
  if (settings.keepsOrigin) {
    particle.originX = emitterX;
    particle.originY = emitterY;
  }
  if (settings.keepsStart) {
    particle.fromX = emitterX + offset.x;
    particle.fromY = emitterY + offset.y;
  }

  const flown = wholePixels ? 0 : Math.max(particle.flown, 0);
  const kept = 1 - (1 - gravity.damping) * flown;
  vx = vx * kept + gravity.x * scale * flown;
  vy = vy * kept + gravity.y * scale * flown;
  const x = emitterX + offset.x + (vx * speedFactor + wind.x * scale) * flown;
  const y = emitterY + offset.y + (vy * speedFactor + wind.y * scale) * flown;
  particle.x = wholePixels ? Math.floor(x + 0.5) : x;
  particle.y = wholePixels ? Math.floor(y + 0.5) : y;
  particle.vx = vx;
  particle.vy = vy;
  particle.step = packStep(vx * speedFactor + moment.driftX * scale, vy * speedFactor + moment.driftY * scale);
  particle.born = moment.now - roundAge(flown);
  drawLife(particle, plan.life, moment);
}

function randomProgress(id: Int, seed: Int): number {
  return random(streamSeed(seed, Stream.age), id);
}

/** @kernel Starts a newborn part-way through its life. */
export function stagger(particle: Particle<'id' | 'life', 'born'>, _settings: undefined, moment: Moment): void {
  const { life } = particle;
  particle.born = moment.now - (life < HUGE ? roundAge(life * randomProgress(particle.id, moment.seed)) : 1);
}

/** @kernel cpu Gives a new lifetime, and keeps how far through it the particle is, so nothing pops or dies in a wave. */
export function changeLife(particle: Particle<'id', 'born' | 'life'>, life: Span, moment: Moment): void {
  const old = particle.life;
  const progress = old > 0 && old < HUGE ? ageOf(particle, moment) / old : randomProgress(particle.id, moment.seed);
  drawLife(particle, life, moment);
  if (life.min < HUGE) particle.born = moment.now - roundAge(particle.life * progress);
}
