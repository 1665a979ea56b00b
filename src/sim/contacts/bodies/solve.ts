/** The passes over a crowd's contacts. Each treats the two bodies alike, so all of them keep the momentum. */
import { BODY_FIELDS, CONTACT_FIELDS, crowd } from './crowd.ts';

const { X, Y, VX, VY, LIGHTNESS, BODY } = BODY_FIELDS;
const { NORMAL_X, NORMAL_Y, APART, MASS, RESTITUTION, LOAD, LEEWAY, HALF_PULL, CONTACT } = CONTACT_FIELDS;

const BOUNCE_PASSES = 3;
const REST_PASSES = 4;
const PARTING_PASSES = 2;

/** The closing speed of the contact that `bounce` has just reported. */
export const blow = { speed: 0.5 };

/**
 * Bounces the bodies that touch and close faster than rest, pair by pair, which never adds energy. Later passes hand a
 * blow on to the neighbours. Only the first is reported. Returns how many contacts it has `chosen`.
 */
export function bounce(report: ((contact: number) => void) | undefined): number {
  const { bodies, contacts, pairs, chosen, contactCount, restingSpeed } = crowd;
  const tolerance = crowd.gravity / 4;
  let count = 0;
  for (let contact = 0; contact < contactCount; contact++) {
    const at = contact * CONTACT;
    const a = pairs[contact * 2] * BODY;
    const b = pairs[contact * 2 + 1] * BODY;
    const x = contacts[at + NORMAL_X];
    const y = contacts[at + NORMAL_Y];
    const gap = (bodies[b + X] - bodies[a + X]) * x + (bodies[b + Y] - bodies[a + Y]) * y - contacts[at + APART];
    const closing = (bodies[a + VX] - bodies[b + VX]) * x + (bodies[a + VY] - bodies[b + VY]) * y;
    contacts[at + LEEWAY] = gap < tolerance && closing > restingSpeed ? 0 : Math.max(0, gap + closing);
    if (gap < tolerance) chosen[count++] = contact;
  }
  for (let pass = 0, hasBounced = true; pass < BOUNCE_PASSES && hasBounced; pass++) {
    hasBounced = false;
    for (let index = 0; index < count; index++) {
      const contact = chosen[index];
      const at = contact * CONTACT;
      const a = pairs[contact * 2] * BODY;
      const b = pairs[contact * 2 + 1] * BODY;
      const x = contacts[at + NORMAL_X];
      const y = contacts[at + NORMAL_Y];
      const closing = (bodies[a + VX] - bodies[b + VX]) * x + (bodies[a + VY] - bodies[b + VY]) * y;
      if (closing <= restingSpeed) continue;
      const restitution = contacts[at + RESTITUTION];
      const impulse = (closing + restitution * (closing + 2 * contacts[at + HALF_PULL])) * contacts[at + MASS];
      bodies[a + VX] -= x * impulse * bodies[a + LIGHTNESS];
      bodies[a + VY] -= y * impulse * bodies[a + LIGHTNESS];
      bodies[b + VX] += x * impulse * bodies[b + LIGHTNESS];
      bodies[b + VY] += y * impulse * bodies[b + LIGHTNESS];
      hasBounced = true;
      blow.speed = closing;
      if (pass === 0) report?.(contact);
    }
  }
  return count;
}

/** Moves both bodies as well, since this tick's move was made with the velocities that it corrects. */
function shiftByVelocity(sign: number): void {
  const { bodies, particles } = crowd;
  for (let at = 0; at < particles * BODY; at += BODY) {
    bodies[at + X] += bodies[at + VX] * sign;
    bodies[at + Y] += bodies[at + VY] * sign;
  }
}

/** Finds the impulses that stop the bodies from closing any further, starting from the loads that the contacts have. */
export function rest(): void {
  const { bodies, contacts, pairs, chosen, contactCount, restingSpeed } = crowd;
  let count = 0;
  for (let contact = 0; contact < contactCount; contact++) {
    const at = contact * CONTACT;
    const a = pairs[contact * 2] * BODY;
    const b = pairs[contact * 2 + 1] * BODY;
    const closing =
      (bodies[a + VX] - bodies[b + VX]) * contacts[at + NORMAL_X] +
      (bodies[a + VY] - bodies[b + VY]) * contacts[at + NORMAL_Y];
    // A bounce that is still to come is left for the next tick, and one that has just been must not be pushed further.
    const bounces = contacts[at + RESTITUTION] > 0 && Math.abs(closing) >= restingSpeed;
    if (bounces && (contacts[at + LOAD] === 0 || contacts[at + RESTITUTION] === 1)) contacts[at + LOAD] = 0;
    else chosen[count++] = contact;
  }
  if (count === 0) return;
  shiftByVelocity(-1);
  for (let index = 0; index < count; index++) {
    const contact = chosen[index];
    const at = contact * CONTACT;
    const a = pairs[contact * 2] * BODY;
    const b = pairs[contact * 2 + 1] * BODY;
    const x = contacts[at + NORMAL_X] * contacts[at + LOAD];
    const y = contacts[at + NORMAL_Y] * contacts[at + LOAD];
    bodies[a + VX] -= x * bodies[a + LIGHTNESS];
    bodies[a + VY] -= y * bodies[a + LIGHTNESS];
    bodies[b + VX] += x * bodies[b + LIGHTNESS];
    bodies[b + VY] += y * bodies[b + LIGHTNESS];
  }
  for (let pass = 0; pass < REST_PASSES; pass++) {
    for (let index = 0; index < count; index++) {
      const contact = chosen[index];
      const at = contact * CONTACT;
      const a = pairs[contact * 2] * BODY;
      const b = pairs[contact * 2 + 1] * BODY;
      const x = contacts[at + NORMAL_X];
      const y = contacts[at + NORMAL_Y];
      const closing = (bodies[a + VX] - bodies[b + VX]) * x + (bodies[a + VY] - bodies[b + VY]) * y;
      const load = contacts[at + LOAD];
      const wanted = load + (closing - contacts[at + LEEWAY]) * contacts[at + MASS];
      // The larger of that and 0, without a branch that could not be predicted: a contact only pushes.
      const next = (wanted + Math.abs(wanted)) / 2;
      const impulse = next - load;
      contacts[at + LOAD] = next;
      bodies[a + VX] -= x * impulse * bodies[a + LIGHTNESS];
      bodies[a + VY] -= y * impulse * bodies[a + LIGHTNESS];
      bodies[b + VX] += x * impulse * bodies[b + LIGHTNESS];
      bodies[b + VY] += y * impulse * bodies[b + LIGHTNESS];
    }
  }
  shiftByVelocity(1);
}

/** Moves apart the bodies that overlap, and leaves their velocities alone. Each gives way by the other's share of the mass. */
export function part(): void {
  const { bodies, contacts, pairs, contactCount } = crowd;
  for (let pass = 0; pass < PARTING_PASSES; pass++) {
    for (let contact = 0; contact < contactCount; contact++) {
      const at = contact * CONTACT;
      const a = pairs[contact * 2] * BODY;
      const b = pairs[contact * 2 + 1] * BODY;
      const x = contacts[at + NORMAL_X];
      const y = contacts[at + NORMAL_Y];
      const overlap = contacts[at + APART] - (bodies[b + X] - bodies[a + X]) * x - (bodies[b + Y] - bodies[a + Y]) * y;
      const push = ((overlap + Math.abs(overlap)) / 2) * contacts[at + MASS];
      bodies[a + X] -= x * push * bodies[a + LIGHTNESS];
      bodies[a + Y] -= y * push * bodies[a + LIGHTNESS];
      bodies[b + X] += x * push * bodies[b + LIGHTNESS];
      bodies[b + Y] += y * push * bodies[b + LIGHTNESS];
    }
  }
}
