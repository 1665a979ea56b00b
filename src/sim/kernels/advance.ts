/** The end of every tick: the move itself, and what it leads to. */
import { ageOf, type Moment, type Particle, scaleOf } from '../../effect/columns.ts';
import { fall, type GravitySettings } from '../../effect/forces/gravity.ts';
import { addToList } from '../../math/kernel-language.ts';
import { packStep, stepX, stepY } from '../../math/step-code.ts';
import { List } from '../memory/layout.ts';
import { type Box, isLeaving, isOutside, scrolled } from './solids.ts';

export interface AdvanceSettings {
  /** Gravity acts here where no later force needs its result, which saves a pass. */
  gravity: GravitySettings;
  isCarried: boolean;
  movesOrigin: boolean;
  edges: EdgeSettings;
}

export interface EdgeSettings {
  diesOfAge: boolean;
  /** The sides that kill, wrap and respawn, and all of those together. */
  hasEdges: boolean;
  kill: Box;
  wrap: Box;
  respawn: Box;
  edges: Box;
  /** Every side of the world, whatever it does. */
  world: Box;
}

/** The step is left alone, so the particle is drawn coming in from outside, not flying across the world. */
function wrapped(place: number, low: number, high: number, worldLow: number, worldHigh: number): number {
  const span = Math.max(1, worldHigh - worldLow);
  return place < low || place > high ? place - Math.floor((place - worldLow) / span) * span : place;
}

/** @kernel @lanes 16 */
export function advance(
  particle: Particle<
    'born' | 'life' | 'carryX' | 'carryY' | 'scale',
    'x' | 'y' | 'vx' | 'vy' | 'step' | 'originX' | 'originY'
  >,
  settings: AdvanceSettings,
  moment: Moment,
): void {
  fall(particle, settings.gravity, moment);
  const scale = scaleOf(particle, moment);
  let moveX = particle.vx + moment.driftX * scale;
  let moveY = particle.vy + moment.driftY * scale;
  if (settings.isCarried) {
    moveX += particle.carryX;
    moveY += particle.carryY;
  }
  const x = particle.x + moveX;
  const y = particle.y + moveY;
  particle.x = x;
  particle.y = y;
  particle.step = packStep(moveX, moveY);
  if (settings.movesOrigin) {
    particle.originX += moment.movedX;
    particle.originY += moment.movedY;
  }
  meetEdges(particle, moveX, moveY, settings.edges, moment);
}

type Mortal = Particle<'born' | 'life', 'x' | 'y'>;

function meetEdges(particle: Mortal, moveX: number, moveY: number, settings: EdgeSettings, moment: Moment): void {
  const { x, y } = particle;
  let dies = false;
  if (settings.diesOfAge) dies = ageOf(particle, moment) >= particle.life;
  if (settings.hasEdges) {
    if (isOutside(x, y, scrolled(settings.edges, moment))) {
      const wrap = scrolled(settings.wrap, moment);
      const world = scrolled(settings.world, moment);
      dies = dies || isLeaving(x, y, moveX, moveY, scrolled(settings.kill, moment));
      particle.x = wrapped(x, wrap.left, wrap.right, world.left, world.right);
      particle.y = wrapped(y, wrap.top, wrap.bottom, world.top, world.bottom);
      if (!dies && isLeaving(x, y, moveX, moveY, scrolled(settings.respawn, moment))) addToList(particle, List.respawn);
    }
  }
  if (dies) addToList(particle, List.dead);
}

/** @kernel The end of `advance`, for a layer whose obstacles must be met first. */
export function meetEdgesLate(particle: Mortal & Particle<'step'>, settings: EdgeSettings, moment: Moment): void {
  meetEdges(particle, stepX(particle.step), stepY(particle.step), settings, moment);
}

/** @kernel Finds the dead among the newborn. */
export function findDead(particle: Particle<'born' | 'life'>, _settings: undefined, moment: Moment): void {
  if (ageOf(particle, moment) >= particle.life) addToList(particle, List.dead);
}
