/** What the kernels for contacts share. */
import { type Moment, type Particle } from '../../effect/columns.ts';
import { packStep, stepX, stepY } from '../../math/step-code.ts';

/** A side that is open lies at ±`HUGE`. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A box of the world's sides, where the world has been scrolled to. */
export function scrolled({ left, top, right, bottom }: Box, { scrollX, scrollY }: Moment): Box {
  return { left: left + scrollX, top: top + scrollY, right: right + scrollX, bottom: bottom + scrollY };
}

export function isOutside(x: number, y: number, box: Box): boolean {
  return x < box.left || x > box.right || y < box.top || y > box.bottom;
}

/** Past a side, and not heading back: one born outside may still fly in. */
export function isLeaving(x: number, y: number, moveX: number, moveY: number, box: Box): boolean {
  const sideways = (x < box.left && moveX <= 0) || (x > box.right && moveX >= 0);
  return sideways || (y < box.top && moveY <= 0) || (y > box.bottom && moveY >= 0);
}

/** Moves a particle as part of this tick's motion, so that it is drawn on its way there. */
export function shiftTo(particle: Particle<never, 'x' | 'y' | 'step'>, x: number, y: number): void {
  particle.step = packStep(stepX(particle.step) + (x - particle.x), stepY(particle.step) + (y - particle.y));
  particle.x = x;
  particle.y = y;
}
