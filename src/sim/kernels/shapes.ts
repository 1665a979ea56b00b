/** Each finds a newborn's offset from its emitter. Those that are round also know the way out of the shape. */

import type { Moment, Particle } from '../../effect/columns.ts';
import type { AnnulusPlan, BoxPlan, FanPlan, Order, PathPlan } from '../../effect/plan/launch.ts';
import { draw } from '../../effect/plan/span.ts';
import { WHITE } from '../../math/color.ts';
import { float, type Int, int, type Table } from '../../math/kernel-language.ts';
import { GOLDEN_STRIDE, random, Stream, streamSeed, unitOf } from '../../math/random.ts';
import { lerp } from '../../math/scalar.ts';
import { cosOfTurns, sinOfTurns, turnsOf } from '../../math/trig.ts';
import { SERIAL_MASK } from './launch.ts';

type Placed = Particle<'id', 'offsetX' | 'offsetY'>;
type Aimed = Particle<'id' | 'ordinal', 'offsetX' | 'offsetY' | 'outward'>;

/** Half of the most segments that a path may have. */
const WIDEST_STRIDE = 2048;

/** @kernel */
export function placeInBox(particle: Placed, { width, height }: BoxPlan, { seed }: Moment): void {
  particle.offsetX = (random(streamSeed(seed, Stream.placeA), particle.id) - 0.5) * width;
  particle.offsetY = (random(streamSeed(seed, Stream.placeB), particle.id) - 0.5) * height;
}

function placeAtAngle(particle: Aimed, angle: number, distance: number): void {
  particle.offsetX = cosOfTurns(angle) * distance;
  particle.offsetY = sinOfTurns(angle) * distance;
  particle.outward = angle;
}

/** @kernel */
export function placeInAnnulus(particle: Aimed, { radius, arc, byArea }: AnnulusPlan, { seed }: Moment): void {
  const share = random(streamSeed(seed, Stream.placeB), particle.id);
  // Area grows with r², so an even cover draws r² uniformly.
  const byRoot = Math.sqrt(radius.min * radius.min + radius.size * (2 * radius.min + radius.size) * share);
  placeAtAngle(
    particle,
    draw(arc, seed, Stream.placeA, particle.id),
    byArea ? byRoot : radius.min + radius.size * share,
  );
}

/** The particle's place in an ordered shape, from 0. */
function placeInOrder(particle: Particle<'id' | 'ordinal'>, { period, bySerial }: Order): number {
  let ordinal: Int = particle.id & SERIAL_MASK;
  if (!bySerial) ordinal = particle.ordinal;
  return float(ordinal % period);
}

/** @kernel */
export function placeOnFan(particle: Aimed, fan: FanPlan): void {
  placeAtAngle(particle, fan.first + fan.gap * placeInOrder(particle, fan.order), fan.radius);
}

/** @kernel */
export function placeOnPath(particle: Placed & Particle<'ordinal'>, path: PathPlan, { seed }: Moment): void {
  const { segments, starts, count } = path;
  let distance = random(streamSeed(seed, Stream.placeA), particle.id) * path.length;
  if (path.isOrdered) distance = placeInOrder(particle, path.order) * path.gap;
  // A binary search for the last segment that starts within the distance.
  let segment = 0;
  for (let stride = WIDEST_STRIDE; stride >= 1; stride /= 2) {
    if (stride < count) {
      const further = Math.min(segment + stride, count - 1);
      segment = starts[int(further)] <= distance ? further : segment;
    }
  }
  const found = int(segment);
  const share = (distance - starts[found]) / Math.max(starts[found + 1] - starts[found], 1e-18);
  const at = found << 2;
  particle.offsetX = lerp(segments[at], segments[at + 2], share);
  particle.offsetY = lerp(segments[at + 1], segments[at + 3], share);
}

export interface MaskSettings {
  /** The indices of the opaque pixels, and how many there are. */
  pixels: Table;
  count: number;
  width: number;
  height: number;
  pixelSize: number;
  isEven: boolean;
  /** Whether to keep the pixel's entry of `colors`. */
  paints: boolean;
  colors: Table;
}

/** @kernel */
export function placeOnMask(particle: Placed & Particle<never, 'pixel'>, mask: MaskSettings, { seed }: Moment): void {
  const { id } = particle;
  const { width } = mask;
  let share = random(streamSeed(seed, Stream.placeC), id);
  if (mask.isEven) share = unitOf(Math.imul(id & SERIAL_MASK, GOLDEN_STRIDE));
  const entry = int(share * mask.count);
  const pixel = mask.pixels[entry];
  if (mask.paints) particle.pixel = int(mask.colors[entry]);
  // Adding 0.5 keeps an exact multiple from rounding down in the division.
  const row = Math.floor((pixel + 0.5) / width);
  particle.offsetX = (pixel - row * width + random(streamSeed(seed, Stream.placeA), id) - width / 2) * mask.pixelSize;
  particle.offsetY = (row + random(streamSeed(seed, Stream.placeB), id) - mask.height / 2) * mask.pixelSize;
}

/** @kernel For a shape whose pixels nobody has supplied. */
export function paintWhite(particle: Particle<never, 'pixel'>): void {
  particle.pixel = WHITE;
}

/** @kernel The way out of a shape that is not round: away from its centre. */
export function aimFromCentre(particle: Particle<'offsetX' | 'offsetY', 'outward'>): void {
  particle.outward = turnsOf(particle.offsetX, particle.offsetY);
}
