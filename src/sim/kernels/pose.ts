/** How one particle is drawn. The vertex shader, the stock drawer and the bounds all run this. */

import { ageOf, type Moment, type Particle } from '../../effect/columns.ts';
import { type FlipbookPlan, type LookPlan, LookRow, type Variation } from '../../effect/plan/look.ts';
import { draw } from '../../effect/plan/span.ts';
import { WHITE } from '../../math/color.ts';
import { TABLE_SIZE } from '../../math/curve.ts';
import { bitsOf, float, HUGE, type Int, int, type Table } from '../../math/kernel-language.ts';
import { hash, random, Stream, streamSeed } from '../../math/random.ts';
import { lerp, TAU } from '../../math/scalar.ts';
import { stepX, stepY } from '../../math/step-code.ts';
import { cosOfTurns, sinOfTurns, turnsOf } from '../../math/trig.ts';
import { SERIAL_MASK } from './launch.ts';
import { pulseAt, swellAt } from './pulse.ts';

export interface PoseSettings {
  look: LookPlan;
  flipbook: FlipbookPlan;
  /** As in `Moment`. Here it is a setting, so that a shader without plays is compiled without their columns. */
  hasPlays: boolean;
  /** Each particle has the colour of a pixel. */
  isPainted: boolean;
  /** The store keeps `bounceAge`, and `stuckAge`. */
  bounces: boolean;
  sticks: boolean;
}

type Channel = 'red' | 'green' | 'blue' | 'alpha';
type Burn = 'erosion' | 'pattern' | 'edgeColor';
type Edge = 'acrossX' | 'acrossY' | 'downX' | 'downY';

/** A particle at the drawn moment. `progress` runs from 0 at birth to 1 at death. */
interface Drawn {
  id: Int;
  seed: Int;
  age: number;
  progress: number;
}

/** @native A look's table at a time from 0 to 1. A shader has it as a texture, which blends the entries itself. */
function readLook(table: Table, row: number, time: number): Record<Channel, number> {
  const place = time * (TABLE_SIZE - 1);
  const below = Math.min(Math.floor(place), TABLE_SIZE - 2);
  const at = int(below + row * TABLE_SIZE) << 2;
  return {
    red: lerp(table[at], table[at + 4], place - below),
    green: lerp(table[at + 1], table[at + 5], place - below),
    blue: lerp(table[at + 2], table[at + 6], place - below),
    alpha: lerp(table[at + 3], table[at + 7], place - below),
  };
}

function straight({ start, end }: Variation, progress: number): number {
  return lerp(start, end, progress);
}

function within(value: number, most: number): number {
  return Math.min(Math.max(value, 0), most);
}

function bitsFor({ seed, id }: Drawn, stream: Int): Int {
  return hash(streamSeed(seed, stream) + id);
}

/** `startLuck` and `endLuck` are random, from -1 to 1. Each end is clamped first, so the value moves evenly between two that can be. */
function varied(
  value: number,
  by: Variation,
  startLuck: number,
  endLuck: number,
  most: number,
  progress: number,
): number {
  const atStart = within(by.start + by.startOffset * startLuck, most) - by.start;
  const atEnd = within(by.end + by.endOffset * endLuck, most) - by.end;
  return within(value + lerp(atStart, atEnd, progress), most);
}

/** Each channel has one byte of the same two hashes. */
function variedChannel(value: number, by: Variation, shift: Int, drawn: Drawn): number {
  const startLuck = float((bitsFor(drawn, Stream.startColor) >>> shift) & 0xff) * (2 / 255) - 1;
  const endLuck = float((bitsFor(drawn, Stream.endColor) >>> shift) & 0xff) * (2 / 255) - 1;
  return varied(value, by, startLuck, endLuck, 1, drawn.progress);
}

function paint(particle: Particle<never, Channel>, look: LookPlan, drawn: Drawn): void {
  let red = straight(look.red, drawn.progress);
  let green = straight(look.green, drawn.progress);
  let blue = straight(look.blue, drawn.progress);
  let alpha = straight(look.alpha, drawn.progress);
  if (look.hasCurvedColor) {
    const color = readLook(look.table, LookRow.color, drawn.progress);
    red = color.red;
    green = color.green;
    blue = color.blue;
    alpha = color.alpha;
  }
  if (look.varies) {
    red = variedChannel(red, look.red, 0, drawn);
    green = variedChannel(green, look.green, 8, drawn);
    blue = variedChannel(blue, look.blue, 16, drawn);
    alpha = variedChannel(alpha, look.alpha, 24, drawn);
  }
  if (look.hasPalette) {
    const pick = look.paletteByBurst === 1 ? drawn.id >>> 24 : bitsFor(drawn, Stream.palette);
    const tint = readLook(look.table, LookRow.palette, float(pick % look.paletteSize) * (1 / (TABLE_SIZE - 1)));
    red *= tint.red;
    green *= tint.green;
    blue *= tint.blue;
    alpha *= tint.alpha;
  }
  particle.red = red;
  particle.green = green;
  particle.blue = blue;
  particle.alpha = alpha;
}

function tintWith(particle: Particle<never, Channel>, rgb: Int): void {
  particle.red *= float(rgb >>> 16) * (1 / 255);
  particle.green *= float((rgb >>> 8) & 0xff) * (1 / 255);
  particle.blue *= float(rgb & 0xff) * (1 / 255);
}

function sizeOf(look: LookPlan, { seed, id, progress }: Drawn): number {
  let scale = straight(look.scale, progress);
  if (look.hasCurvedScale) scale = readLook(look.table, LookRow.scale, progress).red;
  if (look.varies) {
    const startLuck = random(streamSeed(seed, Stream.startScale), id) * 2 - 1;
    const endLuck = random(streamSeed(seed, Stream.endScale), id) * 2 - 1;
    scale = varied(scale, look.scale, startLuck, endLuck, HUGE, progress);
  }
  return scale * draw(look.sizeFactor, seed, Stream.bulk, id);
}

function pictureOf(flipbook: FlipbookPlan, drawn: Drawn): number {
  const { length, picturesPerTick } = flipbook;
  const pick = flipbook.isOrdered === 1 ? drawn.id & SERIAL_MASK : bitsFor(drawn, Stream.variant);
  const start = Math.floor(flipbook.startsAnywhere * random(streamSeed(drawn.seed, Stream.phase), drawn.id) * length);
  const played =
    start + Math.floor(picturesPerTick < 0 ? Math.min(drawn.progress, 0.9999) * length : drawn.age * picturesPerTick);
  // Adding 0.5 keeps an exact multiple from rounding down in the division.
  const looped = played - Math.floor((played + 0.5) / length) * length;
  return float(pick % flipbook.count) * length + within(flipbook.loops === 1 ? looped : played, length - 1);
}

/** Where a particle's speed lies between `slow` and `fast`. A play that is twice the size is twice as fast. */
function paceOf(look: LookPlan, step: Int, playScale: number): number {
  const speed = wayOf(step).speed / Math.max(playScale, 1e-6);
  return within((speed - look.slow) / look.speedRange, 1);
}

/** A picture's size at scale 1, and its anchor. */
function boxOf(look: LookPlan, picture: number): Record<'width' | 'height' | 'anchorX' | 'anchorY', number> {
  let width = look.width;
  let height = look.height;
  let anchorX = look.anchorX;
  let anchorY = look.anchorY;
  if (look.picturesDiffer) {
    const own = readLook(look.table, LookRow.pictures, picture * (1 / (TABLE_SIZE - 1)));
    width = own.red;
    height = own.green;
    anchorX = own.blue;
    anchorY = own.alpha;
  }
  return { width, height, anchorX, anchorY };
}

/** `tint` is the play's, which an edge takes on as it does the particle's alpha. */
function erode(particle: Particle<'alpha', Burn>, look: LookPlan, drawn: Drawn, tint: Int): void {
  const { red, green, blue, alpha } = look.edgeColor;
  particle.erosion = readLook(look.table, LookRow.scale, drawn.progress).green;
  particle.pattern = random(streamSeed(drawn.seed, Stream.pattern), drawn.id);
  particle.edgeColor = packColor(
    red * float(tint >>> 16) * (1 / 255),
    green * float((tint >>> 8) & 0xff) * (1 / 255),
    blue * float(tint & 0xff) * (1 / 255),
    alpha * particle.alpha,
  );
}

/** The way that a particle moves, as a unit vector, and how far in a tick. */
function wayOf(step: Int): { wayX: number; wayY: number; speed: number } {
  const speed = Math.sqrt(stepX(step) * stepX(step) + stepY(step) * stepY(step));
  return { wayX: speed > 0 ? stepX(step) / speed : 1, wayY: speed > 0 ? stepY(step) / speed : 0, speed };
}

/** Shifts a quad by shares of its edges, before any stretch: a tail grows backwards from an anchored picture too. */
function moveToAnchor(
  particle: Particle<'step' | Edge, 'centreX' | 'centreY'>,
  across: number,
  down: number,
  willAlign: boolean,
): void {
  const x = particle.acrossX * across + particle.downX * down;
  const y = particle.acrossY * across + particle.downY * down;
  const { wayX, wayY } = wayOf(particle.step);
  particle.centreX += willAlign ? wayX * x - wayY * y : x;
  particle.centreY += willAlign ? wayY * x + wayX * y : y;
}

/** Turns a quad to the way that it moves, and lengthens it that way, however its texture is turned within it. */
function alignToStep(particle: Particle<'step', Edge | 'centreX' | 'centreY'>, ticks: number): void {
  const { acrossX, acrossY, downX, downY } = particle;
  const dx = stepX(particle.step);
  const dy = stepY(particle.step);
  const { wayX, wayY, speed } = wayOf(particle.step);
  const lengthening = 1 + (speed * ticks) / Math.max(Math.abs(acrossX) + Math.abs(downX), 1e-6);
  particle.acrossX = wayX * acrossX * lengthening - wayY * acrossY;
  particle.acrossY = wayY * acrossX * lengthening + wayX * acrossY;
  particle.downX = wayX * downX * lengthening - wayY * downY;
  particle.downY = wayY * downX * lengthening + wayX * downY;
  particle.centreX -= (dx * ticks) / 2;
  particle.centreY -= (dy * ticks) / 2;
}

/** @kernel vertex */
export function pose(
  particle: Particle<
    'x' | 'y' | 'step' | 'born' | 'id' | 'heading' | 'pixel' | 'turn' | 'scale' | 'tint' | 'bounceAge' | 'stuckAge',
    Edge | Channel | Burn | 'centreX' | 'centreY' | 'picture' | 'shown'
  >,
  { look, flipbook, hasPlays, isPainted, bounces, sticks }: PoseSettings,
  moment: Moment,
): void {
  const { seed, lag } = moment;
  const { live } = look;
  const { id, step } = particle;
  const age = ageOf(particle, moment) - lag;
  const progress = within(age / Math.max(draw(look.life, seed, Stream.life, id), 1e-6), 1);
  const drawn = { id, seed, age, progress };
  // The dead are at NaN. A shader compiler may assume that no number is, so this goes by the bits.
  particle.shown = (bitsOf(particle.x) & 0x7fffffff) < 0x7f800000 && age >= 0 ? 1 : 0;

  let playScale = 1;
  if (hasPlays) playScale = particle.scale;
  let picture = 0;
  if (flipbook.hasSeveral) picture = pictureOf(flipbook, drawn);
  particle.picture = picture;
  const box = boxOf(look, picture);
  let scale = sizeOf(look, drawn);
  if (live.pulses) scale *= pulseAt(live.sizePulse, seed, Stream.sizePulse, id, age);
  let swollen = 0;
  if (live.swells) {
    swollen = swellAt(live.swell, particle.x - stepX(step) * lag, particle.y - stepY(step) * lag, playScale, moment);
    scale = live.swell.scale < 0 ? scale : lerp(scale, live.swell.scale, swollen);
  }
  scale *= playScale;
  if (look.scalesBySpeed) scale *= readLook(look.table, LookRow.scale, paceOf(look, step, playScale)).blue;
  let width = box.width * scale;
  let height = box.height * scale;
  if (look.flips) {
    const luck = bitsFor(drawn, Stream.flip);
    width = float(luck & 0xffff) < look.flipChanceX * 0x10000 ? -width : width;
    height = float(luck >>> 16) < look.flipChanceY * 0x10000 ? -height : height;
  }
  // One that is stuck neither spins nor flutters.
  let flown = age;
  if (sticks) flown = particle.stuckAge > 0 ? Math.min(age, particle.stuckAge) : age;
  let centreX = particle.x - stepX(step) * lag;
  let turns = draw(look.rotation, seed, Stream.rotation, id);
  if (look.hasEndRotation) turns = lerp(turns, draw(look.endRotation, seed, Stream.endRotation, id), progress);
  turns += draw(look.spin, seed, Stream.spin, id) * flown;
  if (look.alignsToLaunch) turns += particle.heading;
  // One that is aligned has been turned with its launch.
  if (hasPlays && !look.alignsToLaunch && !look.alignsToVelocity) turns += particle.turn;
  if (look.flutters) {
    const phase = random(streamSeed(seed, Stream.phase), id);
    const tumble = draw(look.tumble, seed, Stream.tumble, id);
    height *= tumble > 0 ? cosOfTurns(phase + tumble * flown) : 1;
    // Measured from the swing at birth, so that a particle starts where it was born.
    const swing = sinOfTurns(phase + draw(look.swayRate, seed, Stream.sway, id) * flown) - sinOfTurns(phase);
    centreX += swing * look.swayDistance * playScale;
  }
  particle.centreX = centreX;
  particle.centreY = particle.y - stepY(step) * lag;
  particle.acrossX = cosOfTurns(turns) * width;
  particle.acrossY = sinOfTurns(turns) * width;
  particle.downX = -sinOfTurns(turns) * height;
  particle.downY = cosOfTurns(turns) * height;
  if (look.isAnchored) moveToAnchor(particle, 0.5 - box.anchorX, 0.5 - box.anchorY, look.alignsToVelocity);
  // The tail grows from the birthplace or the last bounce, and never reaches back past it.
  let tail = age;
  if (bounces) tail = Math.max(0, age - particle.bounceAge);
  if (look.alignsToVelocity) alignToStep(particle, Math.abs(width) > 0 ? Math.min(look.stretch, tail) : 0);

  paint(particle, look, drawn);
  if (live.pulses)
    particle.alpha = Math.min(particle.alpha * pulseAt(live.alphaPulse, seed, Stream.alphaPulse, id, age), 1);
  if (live.swells)
    particle.alpha = Math.min(lerp(particle.alpha, live.swell.alpha, live.swell.alpha < 0 ? 0 : swollen), 1);
  if (look.tintsBySpeed) {
    const tint = readLook(look.table, LookRow.speedColor, paceOf(look, step, playScale));
    particle.red *= tint.red;
    particle.green *= tint.green;
    particle.blue *= tint.blue;
    particle.alpha *= tint.alpha;
  }
  if (isPainted) tintWith(particle, particle.pixel);
  if (hasPlays) tintWith(particle, particle.tint);
  if (look.erodes) {
    let tint = int(WHITE);
    if (hasPlays) tint = particle.tint;
    erode(particle, look, drawn, tint);
  }
}

function byteOf(channel: number): Int {
  return int(channel * 255 + 0.5);
}

/** As ABGR. */
function packColor(red: number, green: number, blue: number, alpha: number): Int {
  return byteOf(red) | (byteOf(green) << 8) | (byteOf(blue) << 16) | (byteOf(alpha) << 24);
}

/** @kernel cpu A pose as Pixi's own objects take it. They cannot shear, as a stretched quad that is turned does. */
export function poseAsSprite(particle: Particle<Edge | Channel, 'width' | 'height' | 'rotation' | 'color'>): void {
  const { acrossX, acrossY, downX, downY } = particle;
  const height = Math.sqrt(downX * downX + downY * downY);
  particle.width = Math.sqrt(acrossX * acrossX + acrossY * acrossY);
  // A tumbling or flipped particle may show its back.
  particle.height = acrossX * downY < acrossY * downX ? -height : height;
  particle.rotation = turnsOf(acrossX, acrossY) * TAU;
  particle.color = packColor(particle.red, particle.green, particle.blue, particle.alpha);
}
