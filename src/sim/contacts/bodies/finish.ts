/** Takes the solved crowd back to its slots. */
import { packStep } from '../../../math/step-code.ts';
import { shareThatPays } from '../../kernels/rebound.ts';
import { contacts, crowd, Mark } from './crowd.ts';
import { rememberLoads } from './loads.ts';
import { sleep } from './sleep.ts';
import { stored } from './stored.ts';

const LEANS = Mark.held | Mark.loaded;

/** @pass */
export function finish(): void {
  if (crowd.isPressed) payForGain();
  scatter();
  if (crowd.isPressed) rememberLoads();
}

/**
 * Lifting bodies out of each other, and a load that is no longer needed, can add energy. Those that lean on something pay
 * for it out of their speed. An obstacle that moves may add as much as it likes.
 */
function payForGain(): void {
  const { vx, vy, lightness, energies, marks, touching, touchingCount, gravityX, gravityY } = crowd;
  for (let surface = crowd.particles; crowd.isDriven && surface < crowd.count; surface++)
    if (vx[surface] !== 0 || vy[surface] !== 0) return;
  const { count, lower, upper, load } = contacts;
  for (let contact = 0; contact < count; contact++) {
    const mark = Number(load[contact] !== 0) * Mark.loaded;
    marks[lower[contact]] |= mark;
    marks[upper[contact]] |= mark;
  }
  let gain = 0;
  let square = 0;
  let half = 0;
  for (let index = 0; index < touchingCount; index++) {
    const body = touching[index];
    const mass = 1 / lightness[body];
    gain += mass * (crowd.energyOf(body) - energies[body]);
    if ((marks[body] & LEANS) === 0) continue;
    square += mass * (vx[body] * vx[body] + vy[body] * vy[body]);
    half += (mass * (vx[body] * gravityX + vy[body] * gravityY)) / 2;
  }
  if (gain <= 0 || square === 0) return;
  const kept = shareThatPays(square, half, gain);
  for (let index = 0; index < touchingCount; index++) {
    const body = touching[index];
    if ((marks[body] & LEANS) === 0) continue;
    vx[body] *= kept;
    vy[body] *= kept;
  }
}

/** Copies the crowd back. A body is moved as part of this tick's motion, so that it is drawn on its way there. */
function scatter(): void {
  const { slots, marks, fromX, fromY, touching, touchingCount } = crowd;
  const { x, y, vx, vy, step } = stored;
  for (let index = 0; index < touchingCount; index++) {
    const body = touching[index];
    const slot = slots[body];
    const stops = crowd.isPressed && (marks[body] & LEANS) !== 0 && sleep.dozesOff(slot);
    x[slot] = crowd.x[body];
    y[slot] = crowd.y[body];
    vx[slot] = stops ? 0 : crowd.vx[body];
    vy[slot] = stops ? 0 : crowd.vy[body];
    step[slot] = packStep(x[slot] - fromX[body], y[slot] - fromY[body]);
  }
}
