/**
 * A ledge is a flat stretch of an obstacle with nothing else near it, which `contacts/ledges.ts` has found under a particle at
 * rest. While the particle stays on it, its flight is known without a search.
 */
import { type Moment, type Particle, scaleOf } from '../../effect/columns.ts';
import { DENORMAL_GUARD } from '../../effect/forces/gravity.ts';
import type { ContactPlan } from '../../effect/plan/contacts.ts';
import { draw } from '../../effect/plan/span.ts';
import { Stream } from '../../math/random.ts';
import { packStep } from '../../math/step-code.ts';
import { skinAt } from './flight.ts';
import { isAtSide } from './near.ts';
import { rebound } from './rebound.ts';
import { type Box, scrolled } from './solids.ts';

/** A body rests on a surface if its gap is a skin, give or take this share of one. */
export const RESTING_PLAY = 0.25;

export interface LedgeSettings {
  contacts: ContactPlan;
  /** The sides that bounce, and those that wrap. */
  walls: Box;
  wraps: Box;
}

type LedgeField = 'ledgeX' | 'ledgeY' | 'ledgeWayX' | 'ledgeWayY' | 'ledgeFriction';

/** @kernel cpu Sets `legs` to 1 where it has done the flight. Anything but a slide is left for `flight.ts`. */
export function slideOnLedge(
  particle: Particle<LedgeField | 'fromX' | 'fromY' | 'id' | 'scale', 'x' | 'y' | 'vx' | 'vy' | 'step' | 'legs'>,
  { contacts, walls, wraps }: LedgeSettings,
  moment: Moment,
): void {
  const { ledgeWayX, ledgeWayY } = particle;
  const square = ledgeWayX * ledgeWayX + ledgeWayY * ledgeWayY;
  particle.legs = 0;
  if (square === 0) return;
  const { x, y, vx, vy, fromX, fromY } = particle;
  const scale = scaleOf(particle, moment);
  const length = Math.sqrt(square);
  // Along the ledge is (cos, sin), and into it is (-sin, cos).
  const cos = ledgeWayX / length;
  const sin = ledgeWayY / length;
  const start = (fromX - particle.ledgeX) * cos + (fromY - particle.ledgeY) * sin;
  const height = (fromX - particle.ledgeX) * sin - (fromY - particle.ledgeY) * cos;
  const move = (x - fromX) * cos + (y - fromY) * sin;
  const depth = (y - fromY) * cos - (x - fromX) * sin;
  const speed = vy * cos - vx * sin;
  const pull = (contacts.gravityY * cos - contacts.gravityX * sin) * scale;
  const skin = skinAt(fromX, fromY);
  const radius = draw(contacts.radius, moment.seed, Stream.bulk, particle.id) * scale;
  // If it would rest on a wholly elastic surface, it rests on any.
  const away = rebound({ speed, pull, depth: Math.min(depth, speed), loss: 0, restitution: 1 }, false);
  const rests = Math.abs(height - radius - skin) < skin * RESTING_PLAY && depth > skin && speed > 0 && away.speed === 0;
  const staysOn = Math.min(start, start + move) > 0 && Math.max(start, start + move) < length;
  // A side makes a corner with the ledge, which only a flight deals with. The slide passes within `depth` of (x, y).
  if (rests && staysOn && !isAtSide(x, y, radius + depth, scrolled(walls, moment), scrolled(wraps, moment))) {
    const kept = 1 - particle.ledgeFriction;
    const along = (vx * cos + vy * sin) * kept + DENORMAL_GUARD - DENORMAL_GUARD;
    particle.x = fromX + cos * move * kept;
    particle.y = fromY + sin * move * kept;
    particle.vx = cos * along;
    particle.vy = sin * along;
    particle.step = packStep(particle.x - fromX, particle.y - fromY);
    particle.legs = 1;
  }
}
