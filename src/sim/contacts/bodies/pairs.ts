/** Works out the contacts between the bodies that `neighbours.ts` has paired. */
import { hash, random } from '../../../math/random.ts';
import { positive } from '../../../math/scalar.ts';
import { cosOfTurns, sinOfTurns } from '../../../math/trig.ts';
import { enterCircle } from '../../kernels/blocks.ts';
import { contacts, crowd, Mark } from './crowd.ts';

/** Under gravity two bodies may stay this share of their distance inside each other, so that a pile need not be perfect. */
const SLACK = 0.01;

/** The sine by which a body that rests on another leans at least. Balanced exactly, they would stand in towers. */
const LEAST_LEAN = 0.15;
const UPRIGHT = Math.sqrt(1 - LEAST_LEAN * LEAST_LEAN);

const lesser = (one: number, other: number): number => one - positive(one - other);

function luckOf(lower: number, upper: number): number {
  return random(crowd.contactSeed, crowd.keys[lower] ^ hash(crowd.keys[upper]));
}

/** @pass */
export function makePairs(): void {
  measurePairs();
  linkPairs();
}

/** The normal is taken where the two first touched, so that a fast body is turned back on the side that it came from. */
function measurePairs(): void {
  const { x: endX, y: endY, fromX, fromY, radii, lightness, upX, upY, gravity } = crowd;
  const { count, lower, upper, normalX, normalY, apart, mass } = contacts;
  const slowSquared = crowd.margin ** 2;
  const restingSquared = gravity > 0 ? crowd.restingSpeed ** 2 : 0;
  for (let contact = 0; contact < count; contact++) {
    const a = lower[contact];
    const b = upper[contact];
    const touching = radii[a] + radii[b];
    let x = fromX[b] - fromX[a];
    let y = fromY[b] - fromY[a];
    const dx = endX[b] - endX[a] - x;
    const dy = endY[b] - endY[a] - y;
    const isCoincident = x === 0 && y === 0;
    const movedSquared = dx * dx + dy * dy;
    if (isCoincident || movedSquared > slowSquared) {
      const time = isCoincident ? 1 : Math.min(1, enterCircle(x, y, dx, dy, touching));
      x += dx * time;
      y += dy * time;
    }
    const distance = Math.sqrt(x * x + y * y);
    let kept = touching - lesser(positive(touching - distance), lesser(touching * SLACK, gravity));
    if (distance === 0) {
      // Coincident centres have no line between them, so the pair draws one.
      const turns = luckOf(a, b);
      normalX[contact] = cosOfTurns(turns);
      normalY[contact] = sinOfTurns(turns);
    } else if (x * upX + y * upY > distance * UPRIGHT && movedSquared < restingSquared) {
      const aside = y * upX - x * upY;
      const lean = (Number((aside === 0 ? luckOf(a, b) - 0.5 : aside) > 0) * 2 - 1) * LEAST_LEAN;
      normalX[contact] = upX * UPRIGHT - upY * lean;
      normalY[contact] = upY * UPRIGHT + upX * lean;
      kept -= distance - x * normalX[contact] - y * normalY[contact];
    } else {
      normalX[contact] = x / distance;
      normalY[contact] = y / distance;
    }
    apart[contact] = kept;
    mass[contact] = 1 / (lightness[a] + lightness[b]);
  }
  contacts.restitution.fill(crowd.restitution, 0, count);
  contacts.load.fill(0, 0, count);
}

/** Gives each body its contacts as the upper one, and lists the bodies that touch any. */
function linkPairs(): void {
  const { particles, marks, firsts, touching, lightness } = crowd;
  const { count, lower, upper, nexts } = contacts;
  const { touches } = Mark;
  firsts.fill(-1, 0, particles);
  for (let contact = 0; contact < count; contact++) {
    const body = upper[contact];
    nexts[contact] = firsts[body];
    firsts[body] = contact;
    marks[body] |= touches;
    marks[lower[contact]] |= touches;
  }
  let listed = 0;
  for (let body = 0; body < particles; body++) {
    touching[listed] = body;
    listed += Number(marks[body] !== 0) & Number(lightness[body] > 0);
  }
  crowd.touchingCount = listed;
}
