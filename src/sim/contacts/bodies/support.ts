/**
 * One climb up through a pile, from the surfaces that it stands on. Each body in turn loses whatever motion would take it
 * into those below it, which no longer give way. So a pile of any depth stands after one climb. Standing still is always
 * allowed, so the climb only ever takes motion away.
 */
import { HUGE } from '../../../math/kernel-language.ts';
import { positive } from '../../../math/scalar.ts';
import { contacts, crowd, Mark } from './crowd.ts';
import { sleep } from './sleep.ts';
import { along } from './solve.ts';

/** A held body that moves by less than this many ticks of gravity stays exactly where it was. */
const STILL = 0.1;
/** It takes this many more to move one that has long been in place, or a deep pile would go on settling for a minute. */
const STILL_WHEN_DROWSY = 1;
/** A body that has sunk in is lifted off a contact whose normal has this much of the upward direction. */
const LEAST_RISE = 0.25;
/** It is lifted off a level one too, if they overlap by this share of their distance: a row that is too full must buckle. */
const JAMMED = 0.1;
/** It is lifted by at most this many radii a tick. */
const FASTEST_LIFT = 0.25;

/** A limit is a normal n, and the least that n·m may be for the move and for the velocity. Both are 0 or less. */
const LIMIT = 4;
const limits = new Float64Array(8 * LIMIT);

/**
 * Replaces the move and the velocity that each body wishes for by the nearest that keep every limit. Where one breaks a limit,
 * the answer lies on that limit's line, as near to the wish as the earlier limits allow. Choices are made by multiplying,
 * since branches on them could not be predicted. It is one function, since a call for each body would cost a third more.
 */
export function support(): void {
  const { touching, touchingCount, slots, firsts, x, y, vx, vy, marks, upX, upY, gravity, restingSpeed } = crowd;
  const { lower, nexts, apart, restitution } = contacts;
  if (gravity === 0) return;
  const { held } = Mark;
  const deepest = Math.min(gravity / 2, crowd.radius / 10);
  for (let index = 0; index < touchingCount; index++) {
    const body = touching[index];
    const fromX = crowd.fromX[body];
    const fromY = crowd.fromY[body];
    const wishX = x[body] - fromX;
    const wishY = y[body] - fromY;
    const wishVx = vx[body];
    const wishVy = vy[body];
    let moveX = wishX;
    let moveY = wishY;
    let newVx = wishVx;
    let newVy = wishVy;
    let isHeld = 0;
    let isSunk = 0;
    for (let contact = firsts[body], end = 0; contact >= 0 && end < limits.length; contact = nexts[contact]) {
      const other = lower[contact];
      if ((marks[other] & held) === 0) continue;
      const normalX = contacts.normalX[contact];
      const normalY = contacts.normalY[contact];
      const gapBefore = (fromX - x[other]) * normalX + (fromY - y[other]) * normalY - apart[contact];
      const touches = Number(gapBefore + wishX * normalX + wishY * normalY < gravity);
      const yields = vx[other] * normalX + vy[other] * normalY;
      const bounces = restitution[contact] === 1 && yields - wishVx * normalX - wishVy * normalY > restingSpeed;
      isSunk |= Number(gapBefore < -deepest);
      isHeld |= touches & Number(normalX * upX + normalY * upY > 0.05);

      const leastMove = -positive(gapBefore);
      const leastSpeed = bounces ? -HUGE : -positive(gapBefore * (1 - touches) - yields * touches);
      let moveAlong = wishY * normalX - wishX * normalY;
      let speedAlong = wishVy * normalX - wishVx * normalY;
      for (let at = 0; at < end; at += LIMIT) {
        const sine = limits[at + 1] * normalX - limits[at] * normalY;
        const cosine = limits[at] * normalX + limits[at + 1] * normalY;
        if (Math.abs(sine) < 1e-6) continue;
        moveAlong += positive(limits[at + 2] - leastMove * cosine - moveAlong * sine) / sine;
        speedAlong += positive(limits[at + 3] - leastSpeed * cosine - speedAlong * sine) / sine;
      }
      const moveBreaks = Number(moveX * normalX + moveY * normalY < leastMove);
      const speedBreaks = Number(newVx * normalX + newVy * normalY < leastSpeed);
      moveX += (normalX * leastMove - normalY * moveAlong - moveX) * moveBreaks;
      moveY += (normalY * leastMove + normalX * moveAlong - moveY) * moveBreaks;
      newVx += (normalX * leastSpeed - normalY * speedAlong - newVx) * speedBreaks;
      newVy += (normalY * leastSpeed + normalX * speedAlong - newVy) * speedBreaks;
      limits[end] = normalX;
      limits[end + 1] = normalY;
      limits[end + 2] = leastMove;
      limits[end + 3] = leastSpeed;
      end += LIMIT;
    }
    if (isHeld === 0) continue;
    marks[body] |= held;
    if (isSunk) {
      x[body] = fromX + moveX;
      y[body] = fromY + moveY;
      liftOut(body, deepest);
      moveX = x[body] - fromX;
      moveY = y[body] - fromY;
    }
    const still = (gravity * (STILL + STILL_WHEN_DROWSY * sleep.drowsiness(slots[body]))) ** 2;
    const moves = Number(moveX * moveX + moveY * moveY >= still) | Number(newVx * newVx + newVy * newVy >= still);
    x[body] = fromX + moveX * moves;
    y[body] = fromY + moveY * moves;
    // Adding 0 leaves no -0.
    vx[body] = newVx * moves + 0;
    vy[body] = newVy * moves + 0;
  }
}

/** Straight up, which cannot wedge it between its neighbours. */
function liftOut(body: number, deepest: number): void {
  const { x, y, marks, upX, upY } = crowd;
  const { lower, nexts, normalX, normalY, apart } = contacts;
  let lift = 0;
  for (let contact = crowd.firsts[body]; contact >= 0; contact = nexts[contact]) {
    const overlap = apart[contact] - along(x, y, contact);
    if (overlap <= deepest || (marks[lower[contact]] & Mark.held) === 0) continue;
    const rise = normalX[contact] * upX + normalY[contact] * upY;
    if (rise > (overlap > apart[contact] * JAMMED ? -LEAST_RISE : LEAST_RISE))
      lift = Math.max(lift, (overlap - deepest / 2) / Math.max(rise, LEAST_RISE));
  }
  lift = Math.min(lift, crowd.radius * FASTEST_LIFT);
  x[body] += upX * lift;
  y[body] += upY * lift;
}
