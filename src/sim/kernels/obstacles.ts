/** Boxes and circles. A particle's whole step is tested, so a fast one cannot jump through a thin solid. */
import { ageOf, type Moment, type Particle, scaleOf } from '../../effect/columns.ts';
import type { ContactPlan, ObstaclePlan } from '../../effect/plan/contacts.ts';
import { draw } from '../../effect/plan/span.ts';
import { addToList } from '../../math/kernel-language.ts';
import { Stream } from '../../math/random.ts';
import { stepX, stepY } from '../../math/step-code.ts';
import { List } from '../memory/layout.ts';
import { shiftTo } from './solids.ts';

/** Pixels between a bounced particle and the surface, so that rounding cannot leave it inside. */
const SKIN = 0.01;
/** A stored step is this near to the true one, and a step worked out from the velocity this near. */
const STEP_ERROR = 0.004;
const ROUNDING = 1e-4;

export interface ObstacleSettings {
  obstacle: ObstaclePlan;
  contacts: ContactPlan;
}

type Body = Particle<'born' | 'id' | 'scale', 'x' | 'y' | 'vx' | 'vy' | 'step' | 'life' | 'impactX' | 'impactY'>;

/** Where a body ended, from the obstacle's centre; the way that it came; and the most of that it can have flown. */
interface Flight {
  x: number;
  y: number;
  dx: number;
  dy: number;
  longest: number;
  radius: number;
}

interface Contact {
  hits: boolean;
  normalX: number;
  normalY: number;
  depth: number;
}

const NO_CONTACT: Contact = { hits: false, normalX: 0, normalY: 0, depth: 0 };

function hitCircle({ x, y, dx, dy, longest, radius }: Flight, obstacle: ObstaclePlan): Contact {
  const reach = obstacle.radius + radius;
  // Going back along the step by s, |p - s·d| = reach. The larger root is where the particle came in.
  const stepSquared = dx * dx + dy * dy;
  const half = x * dx + y * dy;
  const outside = x * x + y * y - reach * reach;
  const discriminant = half * half - stepSquared * outside;
  const back = (half + Math.sqrt(Math.max(discriminant, 0))) / Math.max(stepSquared, 1e-30);
  const crossed = discriminant >= 0 && back > 0 && back <= longest;
  const entryX = crossed ? x - dx * back : x;
  const entryY = crossed ? y - dy * back : y;
  const length = Math.sqrt(entryX * entryX + entryY * entryY);
  const normalX = length > 0 ? entryX / length : 0;
  const normalY = length > 0 ? entryY / length : -1;
  return { hits: crossed || outside < 0, normalX, normalY, depth: reach - (x * normalX + y * normalY) };
}

/** How far back along the step the particle entered, and left, one axis's slab. */
function crossSlab(place: number, move: number, halfSize: number): { entered: number; left: number } {
  // A move of almost nothing puts both far away on the right sides, so standing still needs no case of its own.
  const way = Math.abs(move) < 1e-20 ? 1e-20 : move;
  const side = way > 0 ? halfSize : -halfSize;
  return { entered: (place + side) / way, left: (place - side) / way };
}

/** The box is grown by the particle's radius, and keeps its square corners. */
function hitBox({ x, y, dx, dy, longest, radius }: Flight, obstacle: ObstaclePlan): Contact {
  const halfWidth = obstacle.halfWidth + radius;
  const halfHeight = obstacle.halfHeight + radius;
  const across = crossSlab(x, dx, halfWidth);
  const down = crossSlab(y, dy, halfHeight);
  const entered = Math.min(across.entered, down.entered);
  const crossed = entered > 0 && entered <= longest && entered >= Math.max(across.left, down.left);
  const insideX = halfWidth - Math.abs(x);
  const insideY = halfHeight - Math.abs(y);
  // One that was inside all along leaves by the nearest face.
  const sideways = crossed ? across.entered < down.entered : insideX < insideY;
  const normalX = sideways ? ((crossed ? -dx : x) > 0 ? 1 : -1) : 0;
  const normalY = sideways ? 0 : (crossed ? -dy : y) > 0 ? 1 : -1;
  const depth = sideways ? halfWidth - x * normalX : halfHeight - y * normalY;
  return { hits: crossed || Math.min(insideX, insideY) > 0, normalX, normalY, depth };
}

function rebound(
  body: Body,
  { hits, normalX, normalY, depth }: Contact,
  { obstacle, contacts }: ObstacleSettings,
): void {
  if (!hits) return;
  shiftTo(body, body.x + normalX * (depth + SKIN), body.y + normalY * (depth + SKIN));
  if (obstacle.kills) body.life = 0;
  const speed = -(body.vx * normalX + body.vy * normalY);
  if (speed <= 0) return;
  const impactX = normalX * speed;
  const impactY = normalY * speed;
  body.vx = (body.vx + impactX) * (1 - obstacle.friction) + impactX * obstacle.restitution;
  body.vy = (body.vy + impactY) * (1 - obstacle.friction) + impactY * obstacle.restitution;
  body.impactX = impactX;
  body.impactY = impactY;
  if (speed > contacts.restingSpeed) addToList(body, List.impact);
}

/** @kernel One that it kills gets a life of 0, for `findDead`. */
export function meetObstacle(body: Body, settings: ObstacleSettings, moment: Moment): void {
  const { obstacle, contacts } = settings;
  const scale = scaleOf(body, moment);
  const reach = obstacle.radius + (contacts.radius.min + contacts.radius.size) * scale;
  const x = body.x - obstacle.x;
  const y = body.y - obstacle.y;
  const isNearX = Math.abs(x) <= obstacle.halfWidth + reach + Math.abs(stepX(body.step));
  if (isNearX && Math.abs(y) <= obstacle.halfHeight + reach + Math.abs(stepY(body.step))) {
    // Where velocity and wind account for the step, they give it exactly.
    const exactX = body.vx + moment.driftX * scale;
    const exactY = body.vy + moment.driftY * scale;
    const isExact = isWithinError(exactX, stepX(body.step)) && isWithinError(exactY, stepY(body.step));
    // A newborn has flown only a part of its step.
    const flown = Math.min(ageOf(body, moment), 1);
    const flight = {
      x,
      y,
      dx: (isExact ? exactX : stepX(body.step)) * flown,
      dy: (isExact ? exactY : stepY(body.step)) * flown,
      longest: isExact ? 1 + ROUNDING : 1 + STEP_ERROR,
      radius: draw(contacts.radius, moment.seed, Stream.bulk, body.id) * scale,
    };
    let contact = NO_CONTACT;
    if (obstacle.round) contact = hitCircle(flight, obstacle);
    else contact = hitBox(flight, obstacle);
    rebound(body, contact, settings);
  }
}

function isWithinError(exact: number, stored: number): boolean {
  return Math.abs(exact - stored) <= Math.abs(stored) * STEP_ERROR;
}
