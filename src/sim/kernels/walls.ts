/** The world's sides that bounce. */
import { type Moment, type Particle, scaleOf } from '../../effect/columns.ts';
import type { ContactPlan } from '../../effect/plan/contacts.ts';
import { draw } from '../../effect/plan/span.ts';
import { addToList } from '../../math/kernel-language.ts';
import { Stream } from '../../math/random.ts';
import { List } from '../memory/layout.ts';
import { type Box, scrolled, shiftTo } from './solids.ts';

export interface WallSettings {
  contacts: ContactPlan;
  walls: Box;
}

/** One axis of a body: its place, its velocity on this axis and on the other, and the impact so far. */
interface Axis {
  place: number;
  into: number;
  along: number;
  impact: number;
}

/** Whether the largest body could touch a wall from here, give or take rounding. */
function mayTouch({ x, y }: Particle<'x' | 'y'>, walls: Box, { radius }: ContactPlan, scale: number): boolean {
  const nearest = Math.min(Math.min(x - walls.left, walls.right - x), Math.min(y - walls.top, walls.bottom - y));
  return nearest < (radius.min + radius.size) * scale + 0.01;
}

/** `outward` is 1 or -1, and `wall` is where the body's centre is when it touches. */
function meetWall({ place, into, along, impact }: Axis, wall: number, outward: number, contacts: ContactPlan): Axis {
  const { clamps, restitution, frictionAlong } = contacts;
  const overshoot = (place - wall) * outward;
  const speed = into * outward;
  const hits = (overshoot > 0 || (overshoot === 0 && clamps)) && speed >= 0;
  // What wind or a shrinking world added to the overshoot was not flown, so it is not mirrored.
  const mirrored = clamps ? 0 : Math.min(overshoot, speed) * restitution;
  return {
    place: hits ? wall - outward * mirrored : place,
    into: hits ? 0 - outward * Math.max(0, speed - contacts.frictionInto) * restitution : into,
    along: hits ? along - Math.max(Math.min(along, frictionAlong), -frictionAlong) : along,
    impact: hits && speed > contacts.restingSpeed ? -into : impact,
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
  particle: Particle<'id' | 'scale', 'x' | 'y' | 'vx' | 'vy' | 'step' | 'impactX' | 'impactY'>,
  settings: WallSettings,
  moment: Moment,
): void {
  const { contacts } = settings;
  const walls = scrolled(settings.walls, moment);
  const scale = scaleOf(particle, moment);
  if (mayTouch(particle, walls, contacts, scale)) {
    const radius = draw(contacts.radius, moment.seed, Stream.bulk, particle.id) * scale;
    const across = { place: particle.x, into: particle.vx, along: particle.vy, impact: 0 };
    const x = meetWall(meetWall(across, walls.left + radius, -1, contacts), walls.right - radius, 1, contacts);
    const down = { place: particle.y, into: x.along, along: x.into, impact: 0 };
    const y = meetWall(meetWall(down, walls.top + radius, -1, contacts), walls.bottom - radius, 1, contacts);
    particle.vx = y.along;
    particle.vy = y.into;
    putInside(particle, x.place, y.place, radius, walls);
    particle.impactX = x.impact;
    particle.impactY = y.impact;
    if (x.impact !== 0 || y.impact !== 0) addToList(particle, List.impact);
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
