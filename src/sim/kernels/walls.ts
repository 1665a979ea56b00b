/** The world's sides that bounce. */
import { ageOf, type Moment, type Particle, scaleOf } from '../../effect/columns.ts';
import type { ContactPlan } from '../../effect/plan/contacts.ts';
import { draw } from '../../effect/plan/span.ts';
import { addToList } from '../../math/kernel-language.ts';
import { Stream } from '../../math/random.ts';
import { List } from '../memory/layout.ts';
import { ageAtRebound, clampedRebound, rebound } from './rebound.ts';
import { type Box, scrolled, shiftTo } from './solids.ts';

export interface WallSettings {
  contacts: ContactPlan;
  walls: Box;
  keepsBounceAge: boolean;
}

/** One axis of a body: its place, its velocity on this axis and on the other, and the impact and the rebound so far. */
interface Axis {
  place: number;
  into: number;
  along: number;
  impact: number;
  height: number;
  rebound: number;
}

/** Whether the largest body could touch a wall from here, give or take rounding. */
function mayTouch({ x, y }: Particle<'x' | 'y'>, walls: Box, { radius }: ContactPlan, scale: number): boolean {
  const nearest = Math.min(Math.min(x - walls.left, walls.right - x), Math.min(y - walls.top, walls.bottom - y));
  return nearest < (radius.min + radius.size) * scale + 0.01;
}

/**
 * Meets whichever of an axis's two walls is nearer. `low` and `high` are where the body's centre is when it touches them,
 * and `gravity` is along the axis.
 */
function meetWalls(
  { place, into, along }: Pick<Axis, 'place' | 'into' | 'along'>,
  low: number,
  high: number,
  gravity: number,
  contacts: ContactPlan,
): Axis {
  const { clamps, restitution, frictionAlong } = contacts;
  const outward = low - place > place - high ? -1 : 1;
  const wall = outward > 0 ? high : low;
  const overshoot = (place - wall) * outward;
  const speed = into * outward;
  const hits = (overshoot > 0 || (overshoot === 0 && clamps)) && speed >= 0;
  // What wind or a shrinking world added to the overshoot was not flown, so it is not mirrored.
  const depth = Math.min(overshoot, speed);
  const loss = contacts.frictionInto;
  // With no gravity across the wall, both rules come to this.
  let away = { height: clamps ? 0 : depth * restitution, speed: Math.max(0, speed - loss) * restitution };
  if (hits && gravity !== 0) {
    const arrival = { speed, pull: gravity * outward, depth, loss, restitution };
    if (clamps) away = clampedRebound(arrival);
    else away = rebound(arrival, true);
  }
  return {
    place: hits ? wall - outward * away.height : place,
    into: hits ? 0 - outward * away.speed : into,
    along: hits ? along - Math.max(Math.min(along, frictionAlong), -frictionAlong) : along,
    impact: hits ? -into : 0,
    height: away.height,
    rebound: hits ? away.speed : 0,
  };
}

function putInside(
  particle: Particle<never, 'x' | 'y' | 'step'>,
  x: number,
  y: number,
  radius: number,
  walls: Box,
): void {
  const insideX = Math.min(Math.max(x, walls.left + radius), walls.right - radius);
  shiftTo(particle, insideX, Math.min(Math.max(y, walls.top + radius), walls.bottom - radius));
}

/** @kernel @lanes 8 In a corner it meets two walls, and `impactX` and `impactY` are an impact each. */
export function bounceOffWalls(
  particle: Particle<'id' | 'born' | 'scale', 'x' | 'y' | 'vx' | 'vy' | 'step' | 'bounceAge' | 'impactX' | 'impactY'>,
  settings: WallSettings,
  moment: Moment,
): void {
  const { contacts } = settings;
  const walls = scrolled(settings.walls, moment);
  const scale = scaleOf(particle, moment);
  if (mayTouch(particle, walls, contacts, scale)) {
    const radius = draw(contacts.radius, moment.seed, Stream.bulk, particle.id) * scale;
    const across = { place: particle.x, into: particle.vx, along: particle.vy };
    const x = meetWalls(across, walls.left + radius, walls.right - radius, contacts.gravityX * scale, contacts);
    const down = { place: particle.y, into: x.along, along: x.into };
    const y = meetWalls(down, walls.top + radius, walls.bottom - radius, contacts.gravityY * scale, contacts);
    particle.vx = y.along;
    particle.vy = y.into;
    putInside(particle, x.place, y.place, radius, walls);
    if (settings.keepsBounceAge) {
      const age = ageOf(particle, moment);
      const sideways = ageAtRebound(age, { height: x.height, speed: x.rebound });
      const upright = ageAtRebound(age, { height: y.height, speed: y.rebound });
      particle.bounceAge = Math.max(particle.bounceAge, Math.max(sideways, upright));
    }
    const resting = contacts.restingSpeed * scale;
    particle.impactX = Math.abs(x.impact) > resting ? x.impact : 0;
    particle.impactY = Math.abs(y.impact) > resting ? y.impact : 0;
    if (Math.max(Math.abs(x.impact), Math.abs(y.impact)) > resting) addToList(particle, List.impact);
  }
}

/** @kernel Puts a particle back inside. Its velocity is left for the next tick's bounce. */
export function confineToWalls(
  particle: Particle<'id' | 'scale', 'x' | 'y' | 'step'>,
  settings: WallSettings,
  moment: Moment,
): void {
  const { contacts } = settings;
  const walls = scrolled(settings.walls, moment);
  const scale = scaleOf(particle, moment);
  const { x, y } = particle;
  if (mayTouch(particle, walls, contacts, scale))
    putInside(particle, x, y, draw(contacts.radius, moment.seed, Stream.bulk, particle.id) * scale, walls);
}
