/** What is done for every particle of a layer with contacts, so that only a few need the search in `contacts/`. */
import { type Moment, type Particle, scaleOf } from '../../effect/columns.ts';
import { addToList, HUGE } from '../../math/kernel-language.ts';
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
  lastSlot: boolean;
}

/** @kernel A newborn has met nothing yet. */
export function clearMarks(
  particle: Particle<never, 'bounceAge' | 'stuckAge' | 'stuckStep' | 'lastSlot'>,
  kept: MarkSettings,
): void {
  if (kept.bounceAge) particle.bounceAge = 0;
  if (kept.stuckAge) {
    particle.stuckAge = 0;
    particle.stuckStep = 0;
  }
  if (kept.lastSlot) particle.lastSlot = -1;
}

/** What lies within a box about (x, y), and if it `isRound` within the circle that fills that. */
export interface Group {
  isUsed: boolean;
  x: number;
  y: number;
  halfWidth: number;
  halfHeight: number;
  isRound: boolean;
}

export interface NearSettings {
  /** These hold every obstacle between them, wherever it is during the tick. */
  first: Group;
  second: Group;
  third: Group;
  fourth: Group;
  /** The sides that bounce, and those that wrap. */
  walls: Box;
  wraps: Box;
  hasSides: boolean;
  /** The largest body's radius. */
  radius: number;
  sticks: boolean;
  /** `slideOnLedge` has run, and given `legs` to those that need no flight. */
  hasLedges: boolean;
  /** See `Level.turn`. */
  turn: number;
}

/** From its middle: half of the way, one over the square of that, and the body's radius. */
interface Path {
  x: number;
  y: number;
  halfX: number;
  halfY: number;
  perSquare: number;
  reach: number;
}

/** The dead are at NaN, for which every comparison fails. */
function mayMeet({ x, y, halfX, halfY, perSquare, reach }: Path, group: Group): boolean {
  const dx = group.x - x;
  const dy = group.y - y;
  const isAcross = Math.abs(dx) <= group.halfWidth + Math.abs(halfX) + reach;
  const isDown = Math.abs(dy) <= group.halfHeight + Math.abs(halfY) + reach;
  let meets = isAcross && isDown;
  if (group.isRound) {
    const nearest = Math.min(Math.max((dx * halfX + dy * halfY) * perSquare, -1), 1);
    const gapX = dx - halfX * nearest;
    const gapY = dy - halfY * nearest;
    meets = meets && gapX * gapX + gapY * gapY <= (group.halfWidth + reach) * (group.halfWidth + reach);
  }
  return meets;
}

/** Whether a body of that radius has met a side that bounces, or crossed one that wraps. */
export function isAtSide(x: number, y: number, radius: number, walls: Box, wraps: Box): boolean {
  const isBeside = x - radius < walls.left || x + radius > walls.right;
  return isBeside || y - radius < walls.top || y + radius > walls.bottom || isOutside(x, y, wraps);
}

/** @kernel cpu Lists those that may have met something, and those that are stuck. */
export function listNear(
  particle: Particle<'x' | 'y' | 'fromX' | 'fromY' | 'scale' | 'stuckAge' | 'legs'>,
  near: NearSettings,
  moment: Moment,
): void {
  const { x, y, fromX, fromY } = particle;
  const reach = near.radius * scaleOf(particle, moment);
  const halfX = (x - fromX) * 0.5;
  const halfY = (y - fromY) * 0.5;
  const perSquare = 1 / Math.max(halfX * halfX + halfY * halfY, 1e-30);
  // A long way has a large rounding error.
  const slack = (Math.abs(halfX) + Math.abs(halfY)) * (1e-5 + 2 * near.turn);
  const path = { x: fromX + halfX, y: fromY + halfY, halfX, halfY, perSquare, reach: reach + slack };
  let isNear = mayMeet(path, near.first);
  if (near.second.isUsed) isNear = isNear || mayMeet(path, near.second);
  if (near.third.isUsed) isNear = isNear || mayMeet(path, near.third);
  if (near.fourth.isUsed) isNear = isNear || mayMeet(path, near.fourth);
  if (near.hasLedges) isNear = isNear && particle.legs === 0;
  if (near.hasSides)
    isNear = isNear || isAtSide(x, y, reach, scrolled(near.walls, moment), scrolled(near.wraps, moment));
  if (near.sticks) isNear = isNear || (particle.stuckAge > 0 && x > -HUGE);
  if (isNear) addToList(particle, List.near);
}
