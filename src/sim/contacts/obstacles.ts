/** Boxes and circles. A particle's whole step is tested, so a fast one cannot jump through a thin solid. */
import type { ObstaclePlan } from '../../effect/plan/contacts.ts';
import type { LayerState } from '../layer.ts';
import { stepX, stepY } from '../step-code.ts';
import { isReported, radiusOf } from './body.ts';

/** Pixels between a bounced particle and the surface, so that rounding cannot leave it inside. */
const SKIN = 0.01;
/** A stored step is this near to the true one. */
const STEP_ERROR = 0.004;

/** A particle's step relative to the obstacle's centre, the most of it that can have been flown, and the contact found. */
const probe = { x: 0.5, longest: 0.5, y: 0.5, dx: 0.5, dy: 0.5, radius: 0.5, normalX: 0.5, normalY: 0.5, depth: 0.5 };

/** Meets the particles from `from` on. Returns whether any died; those are left for a sweep. */
export function meetObstacles(layer: LayerState, from: number): boolean {
  const { x, y, vx, vy, step, life, age, count } = layer.store;
  const { obstacles, radius } = layer.plan.contacts;
  let killed = false;
  for (let index = 0; index < obstacles.length; index++) {
    const obstacle = obstacles[index];
    const reach = obstacle.radius + radius.min + radius.size;
    for (let i = from; i < count; i++) {
      // A newborn has flown only a part of its step.
      const flown = age[i] < 1 ? age[i] : 1;
      const dx = stepX(step[i]) * flown;
      const dy = stepY(step[i]) * flown;
      if (Math.abs(x[i] - obstacle.x) > obstacle.halfWidth + reach + Math.abs(dx)) continue;
      if (Math.abs(y[i] - obstacle.y) > obstacle.halfHeight + reach + Math.abs(dy)) continue;
      probe.x = x[i] - obstacle.x;
      probe.y = y[i] - obstacle.y;
      // Where velocity and wind account for the step, they give it exactly.
      const exactX = (vx[i] + layer.driftX) * flown;
      const exactY = (vy[i] + layer.driftY) * flown;
      const isExact =
        Math.abs(exactX - dx) <= Math.abs(dx) * STEP_ERROR && Math.abs(exactY - dy) <= Math.abs(dy) * STEP_ERROR;
      probe.dx = isExact ? exactX : dx;
      probe.dy = isExact ? exactY : dy;
      probe.longest = isExact ? 1.000_001 : 1 + STEP_ERROR;
      probe.radius = radiusOf(layer, i);
      if (!(obstacle.round ? hitCircle(obstacle) : hitBox(obstacle))) continue;
      rebound(layer, i, obstacle);
      if (obstacle.kills) life[i] = 0;
      killed ||= obstacle.kills;
    }
  }
  return killed;
}

function hitCircle(obstacle: ObstaclePlan): boolean {
  const { x, y, dx, dy } = probe;
  const reach = obstacle.radius + probe.radius;
  // Going back along the step by s, |p - s·d| = reach. The larger root is where the particle came in.
  const stepSquared = dx * dx + dy * dy;
  const half = x * dx + y * dy;
  const outside = x * x + y * y - reach * reach;
  const back = (half + Math.sqrt(half * half - stepSquared * outside)) / stepSquared;
  const crossed = back > 0 && back <= probe.longest;
  if (!crossed && outside >= 0) return false;

  const entryX = crossed ? x - dx * back : x;
  const entryY = crossed ? y - dy * back : y;
  const length = Math.sqrt(entryX * entryX + entryY * entryY);
  probe.normalX = length > 0 ? entryX / length : 0;
  probe.normalY = length > 0 ? entryY / length : -1;
  probe.depth = reach - (x * probe.normalX + y * probe.normalY);
  return true;
}

/** The box is grown by the particle's radius, and keeps its square corners. */
function hitBox(obstacle: ObstaclePlan): boolean {
  const { x, y, dx, dy } = probe;
  const halfWidth = obstacle.halfWidth + probe.radius;
  const halfHeight = obstacle.halfHeight + probe.radius;
  // How far back along the step the particle entered, and left, each axis's slab.
  const enteredX = dx === 0 ? Infinity : (x + Math.sign(dx) * halfWidth) / dx;
  const enteredY = dy === 0 ? Infinity : (y + Math.sign(dy) * halfHeight) / dy;
  const leftX = dx === 0 ? (Math.abs(x) < halfWidth ? -Infinity : Infinity) : (x - Math.sign(dx) * halfWidth) / dx;
  const leftY = dy === 0 ? (Math.abs(y) < halfHeight ? -Infinity : Infinity) : (y - Math.sign(dy) * halfHeight) / dy;
  const entered = Math.min(enteredX, enteredY);

  const crossed = entered > 0 && entered <= probe.longest && entered >= Math.max(leftX, leftY);
  if (!crossed && (Math.abs(x) >= halfWidth || Math.abs(y) >= halfHeight)) return false;

  // One that was inside all along leaves by the nearest face.
  const sideways = crossed ? enteredX < enteredY : halfWidth - Math.abs(x) < halfHeight - Math.abs(y);
  probe.normalX = sideways ? ((crossed ? -dx : x) > 0 ? 1 : -1) : 0;
  probe.normalY = sideways ? 0 : (crossed ? -dy : y) > 0 ? 1 : -1;
  probe.depth = sideways ? halfWidth - x * probe.normalX : halfHeight - y * probe.normalY;
  return true;
}

function rebound(layer: LayerState, index: number, obstacle: ObstaclePlan): void {
  const { store } = layer;
  const { normalX, normalY, depth } = probe;
  store.shiftTo(index, store.x[index] + normalX * (depth + SKIN), store.y[index] + normalY * (depth + SKIN));
  const speed = -(store.vx[index] * normalX + store.vy[index] * normalY);
  if (speed <= 0) return;
  const slide = 1 - obstacle.friction;
  store.vx[index] = (store.vx[index] + normalX * speed) * slide + normalX * speed * obstacle.restitution;
  store.vy[index] = (store.vy[index] + normalY * speed) * slide + normalY * speed * obstacle.restitution;
  if (isReported(layer, speed)) layer.impacts.add(store, index, speed, normalX, normalY);
}
