/** Leads particles to their layer's target. */
import { ageOf, type Moment, type Particle, scaleOf } from '../../effect/columns.ts';
import { DENORMAL_GUARD } from '../../effect/forces/gravity.ts';
import type { TargetPlan } from '../../effect/plan/target.ts';
import { HUGE } from '../../math/kernel-language.ts';
import { turnVector } from '../../math/trig.ts';

export interface HomingSettings {
  target: TargetPlan;
  /** Particles have places of their own. */
  hasHomes: boolean;
  stretchX: number;
  stretchY: number;
}

type Seeker = Particle<'homeX' | 'homeY' | 'goalX' | 'goalY' | 'turn' | 'scale' | 'anchorX' | 'anchorY'>;

function findGoal(particle: Seeker, settings: HomingSettings, moment: Moment): { x: number; y: number } {
  const { target, stretchX, stretchY } = settings;
  let givenX = moment.targetX;
  let givenY = moment.targetY;
  if (moment.hasPlays) {
    givenX = particle.goalX;
    givenY = particle.goalY;
  }
  const isGiven = givenX < HUGE;
  let x = isGiven ? 0 : target.x * stretchX;
  let y = isGiven ? 0 : target.y * stretchY;
  if (settings.hasHomes) {
    x += particle.homeX * stretchX;
    y += particle.homeY * stretchY;
  }
  if (moment.hasPlays) {
    const turned = turnVector(x * particle.scale, y * particle.scale, particle.turn);
    x = turned.x + (isGiven ? 0 : particle.anchorX);
    y = turned.y + (isGiven ? 0 : particle.anchorY);
  }
  return { x: x + (isGiven ? givenX : 0), y: y + (isGiven ? givenY : 0) };
}

function wayLeft({ linear, square, cube }: TargetPlan, timeLeft: number): number {
  const time = Math.min(Math.max(timeLeft, 0), 1);
  return time * (linear + time * (square + time * cube));
}

/**
 * @kernel @lanes 8 The last force of a tick. Wherever the others would take the particle, its distance from the goal and its
 * velocity are then scaled by the easing's step towards 0. So it arrives, whatever has happened before.
 */
export function headForTarget(
  particle: Seeker & Particle<'x' | 'y' | 'born' | 'life', 'vx' | 'vy' | 'carryX' | 'carryY'>,
  settings: HomingSettings,
  moment: Moment,
): void {
  const { target } = settings;
  const { vx, vy } = particle;
  const life = particle.life < HUGE ? Math.max(particle.life, 1e-6) : target.endlessLife;
  const age = ageOf(particle, moment);
  const ticksLeft = target.until * life - age;
  const perTick = target.pace / life;
  const before = wayLeft(target, (ticksLeft + 1) * perTick);
  const pull = before > 0 ? 1 - wayLeft(target, ticksLeft * perTick) / before : 0;
  const goal = findGoal(particle, settings, moment);
  const dx = goal.x - particle.x;
  const dy = goal.y - particle.y;
  const scale = scaleOf(particle, moment);
  particle.carryX += (dx - moment.driftX * scale - particle.carryX) * pull;
  particle.carryY += (dy - moment.driftY * scale - particle.carryY) * pull;

  const isHeld = before === 0 && age <= target.release * life;
  particle.vx = isHeld ? (vx + dx * target.stiffness) * target.kept + DENORMAL_GUARD - DENORMAL_GUARD : vx - vx * pull;
  particle.vy = isHeld ? (vy + dy * target.stiffness) * target.kept + DENORMAL_GUARD - DENORMAL_GUARD : vy - vy * pull;
}

/** @kernel Keeps the place that a target's shape has just drawn. */
export function keepHome(particle: Particle<'offsetX' | 'offsetY', 'homeX' | 'homeY'>): void {
  particle.homeX = particle.offsetX;
  particle.homeY = particle.offsetY;
}
