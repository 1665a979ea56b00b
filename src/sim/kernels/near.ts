/** What is done for every particle of a layer with contacts, so that only a few need the search in `contacts/`. */
import { type Moment, type Particle, scaleOf } from '../../effect/columns.ts';
import { addToList } from '../../math/kernel-language.ts';
import { List } from '../memory/layout.ts';
import { type Box, isOutside, scrolled } from './solids.ts';

/** @kernel A packed step is too rough to tell which side of a line a particle came from, so the place itself is kept. */
export function markStart(particle: Particle<'x' | 'y', 'fromX' | 'fromY'>): void {
  particle.fromX = particle.x;
  particle.fromY = particle.y;
}

export interface MarkSettings {
  bounceAge: boolean;
  stuckAge: boolean;
  rank: boolean;
}

/** @kernel A newborn has met nothing yet. */
export function clearMarks(
  particle: Particle<never, 'bounceAge' | 'stuckAge' | 'stuckStep' | 'rank'>,
  kept: MarkSettings,
): void {
  if (kept.bounceAge) particle.bounceAge = 0;
  if (kept.stuckAge) {
    particle.stuckAge = 0;
    particle.stuckStep = 0;
  }
  if (kept.rank) particle.rank = -1;
}

export interface NearSettings {
  /** These hold every obstacle between them, wherever it is during the tick. */
  first: Box;
  second: Box;
  third: Box;
  fourth: Box;
  /** The sides that bounce, and those that wrap. */
  walls: Box;
  wraps: Box;
  /** The largest body's radius. */
  radius: number;
  sticks: boolean;
}

function overlaps(one: Box, other: Box): boolean {
  return one.left <= other.right && one.right >= other.left && one.top <= other.bottom && one.bottom >= other.top;
}

/** @kernel cpu Lists those that may have met something, and those that are stuck. */
export function listNear(
  particle: Particle<'x' | 'y' | 'fromX' | 'fromY' | 'scale' | 'stuckAge'>,
  near: NearSettings,
  moment: Moment,
): void {
  const { x, y, fromX, fromY } = particle;
  const reach = near.radius * scaleOf(particle, moment);
  // The dead are at NaN, which must stay in the box: `min` and `max` keep their first operand's.
  const path = {
    left: Math.min(x, fromX) - reach,
    top: Math.min(y, fromY) - reach,
    right: Math.max(x, fromX) + reach,
    bottom: Math.max(y, fromY) + reach,
  };
  let isNear = overlaps(path, near.first) || overlaps(path, near.second);
  isNear = isNear || overlaps(path, near.third) || overlaps(path, near.fourth);
  const walls = scrolled(near.walls, moment);
  isNear = isNear || isOutside(x - reach, y - reach, walls) || isOutside(x + reach, y + reach, walls);
  isNear = isNear || isOutside(x, y, scrolled(near.wraps, moment));
  if (near.sticks) isNear = isNear || (particle.stuckAge > 0 && path.left <= path.right);
  if (isNear) addToList(particle, List.near);
}
