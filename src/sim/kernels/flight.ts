/**
 * One particle's tick among obstacles, as up to `MOST_LEGS` straight legs. Each ends at the earliest thing that it meets,
 * be that an obstacle or a side of the world, and the next starts there. The path is never left, so nothing leaks.
 * `contacts/fly.ts` calls these on a plain object, and the GPU back end in a shader.
 */
import { ageOf, type Moment, type Particle, scaleOf } from '../../effect/columns.ts';
import type { ContactPlan } from '../../effect/plan/contacts.ts';
import { draw } from '../../effect/plan/span.ts';
import { Stream } from '../../math/random.ts';
import { packStep } from '../../math/step-code.ts';
import { Answer } from './answer.ts';
import { type HitField, NO_HIT, offer } from './blocks.ts';
import { ageAtRebound, clampedRebound, rebound, shareThatPays } from './rebound.ts';
import type { Box } from './solids.ts';

export const MOST_LEGS = 6;
/** Pixels between a body and the surface that it rests on. Far from (0, 0) it grows, to stay above a Float32's rounding. */
const SKIN = 0.01;
const SKIN_PER_PIXEL = 1e-6;
/** The squared sine of an angle between two surfaces that is too sharp to find their corner. */
const SHARPEST_CORNER = 1e-4;

/** x and y are where the present leg is heading. */
export type Flight = Particle<
  'born' | 'id' | 'scale',
  | HitField
  | ('x' | 'y' | 'vx' | 'vy' | 'step' | 'life' | 'fromX' | 'fromY' | 'bounceAge')
  | ('legX' | 'legY' | 'legs' | 'timeLeft' | 'radius' | 'skin' | 'energy')
  | ('lastX' | 'lastY' | 'lastDepth' | 'surfaceX' | 'surfaceY')
>;

export interface FlightSettings {
  contacts: ContactPlan;
  /** Every side of the world, and the `Answer` of each, or -1 where it does nothing. */
  world: Box;
  answers: Box;
}

export function skinAt(x: number, y: number): number {
  return Math.max(SKIN, (Math.abs(x) + Math.abs(y)) * SKIN_PER_PIXEL);
}

/** Kinetic energy, less what the fall in this tick has given, for each unit of mass. See `rebound.ts` for the half tick. */
function energyOf(flight: Flight, gravityX: number, gravityY: number): number {
  const vx = flight.vx + gravityX / 2;
  const vy = flight.vy + gravityY / 2;
  return (vx * vx + vy * vy) / 2 - gravityX * (flight.x - flight.fromX) - gravityY * (flight.y - flight.fromY);
}

/** @kernel gpu */
export function beginFlight(flight: Flight, { contacts }: FlightSettings, moment: Moment): void {
  const scale = scaleOf(flight, moment);
  flight.legX = flight.fromX;
  flight.legY = flight.fromY;
  flight.legs = 0;
  flight.timeLeft = Math.min(ageOf(flight, moment), 1);
  flight.radius = draw(contacts.radius, moment.seed, Stream.bulk, flight.id) * scale;
  flight.skin = skinAt(flight.x, flight.y);
  flight.energy = energyOf(flight, contacts.gravityX * scale, contacts.gravityY * scale);
  flight.lastX = 0;
  flight.lastY = 0;
  flight.lastDepth = 0;
  flight.surfaceX = 0;
  flight.surfaceY = 0;
}

/** (x, y) is the side's normal, and `place` how far along that the side lies. A wrap's depth is how far it carries. */
function seekSide(flight: Flight, x: number, y: number, place: number, answer: number, span: number): void {
  const isWall = answer === Answer.wall;
  const surface = place + (isWall ? flight.radius : 0);
  const slack = isWall ? flight.skin / 2 : 0;
  const start = flight.legX * x + flight.legY * y - surface;
  const end = flight.x * x + flight.y * y - surface;
  if (answer < 0 || end >= -slack || (answer === Answer.leave && end > start)) return;
  const time = start > 0 ? start / (start - end) : 0;
  offer(flight, { time, depth: answer === Answer.wrap ? span : -end, x, y, answer, restitution: 0, friction: 0 });
}

/** @kernel gpu Starts the search for the end of a leg, with the sides of the world. */
export function seekSides(flight: Flight, settings: FlightSettings, moment: Moment): void {
  const { left, top, right, bottom } = settings.world;
  const { answers } = settings;
  const { radius } = flight;
  const x = flight.x - moment.scrollX;
  const y = flight.y - moment.scrollY;
  flight.hitTime = NO_HIT;
  const isBeside = (x - radius < left && answers.left >= 0) || (x + radius > right && answers.right >= 0);
  if (isBeside || (y - radius < top && answers.top >= 0) || (y + radius > bottom && answers.bottom >= 0))
    seekEachSide(flight, settings, moment);
}

function seekEachSide(flight: Flight, { world, answers }: FlightSettings, moment: Moment): void {
  const width = Math.max(1, world.right - world.left);
  const height = Math.max(1, world.bottom - world.top);
  seekSide(flight, 1, 0, world.left + moment.scrollX, answers.left, width);
  seekSide(flight, 0, 1, world.top + moment.scrollY, answers.top, height);
  seekSide(flight, -1, 0, -world.right - moment.scrollX, answers.right, width);
  seekSide(flight, 0, -1, -world.bottom - moment.scrollY, answers.bottom, height);
}

/** Ends the leg at its hit. */
export function flyToHit(flight: Flight): void {
  const { hitTime } = flight;
  flight.legX += (flight.x - flight.legX) * hitTime;
  flight.legY += (flight.y - flight.legY) * hitTime;
  flight.timeLeft *= 1 - hitTime;
  flight.legs += 1;
}

export function stopAtLeg(flight: Flight): void {
  flight.x = flight.legX;
  flight.y = flight.legY;
}

/**
 * Heads for the surface that was hit. Where sliding along it would press into the one before, it heads for their corner.
 * It stops dead in a corner where it rests on both, or is wedged and too slow to bounce.
 */
export function slide(flight: Flight, height: number, rests: boolean, isSlow: boolean): void {
  const { hitX, hitY, hitDepth, lastX, lastY, lastDepth } = flight;
  const cosine = hitX * lastX + hitY * lastY;
  const sineSquared = 1 - cosine * cosine;
  const push = hitDepth / Math.max(sineSquared, SHARPEST_CORNER);
  const isHeld =
    (rests || (isSlow && cosine < 0)) && lastDepth > 0 && lastDepth >= push * cosine && sineSquared > SHARPEST_CORNER;
  const isCornered = isHeld || cosine < 0;
  flight.x += isCornered ? (hitX - lastX * cosine) * push : hitX * (hitDepth + height);
  flight.y += isCornered ? (hitY - lastY * cosine) * push : hitY * (hitDepth + height);
  if (cosine < 0 && sineSquared <= SHARPEST_CORNER) stopAtLeg(flight);
  if (isHeld) {
    flight.vx = flight.surfaceX;
    flight.vy = flight.surfaceY;
  }
  flight.lastX = hitX;
  flight.lastY = hitY;
  flight.lastDepth = rests || isSlow ? hitDepth : 0;
}

/** How fast it closes on the surface that it has hit. */
export function closingSpeed(flight: Flight): number {
  return (flight.surfaceX - flight.vx) * flight.hitX + (flight.surfaceY - flight.vy) * flight.hitY;
}

function bounce(flight: Flight, contacts: ContactPlan, moment: Moment): void {
  const { hitX, hitY, surfaceX, surfaceY, timeLeft } = flight;
  const isWall = flight.hitAnswer === Answer.wall;
  const speed = closingSpeed(flight);
  const scale = scaleOf(flight, moment);
  const arrival = {
    speed,
    pull: -(contacts.gravityX * hitX + contacts.gravityY * hitY) * scale,
    // What wind or a birth inside has added to the depth was not flown.
    depth: Math.min(flight.hitDepth, speed),
    loss: isWall ? contacts.frictionInto : 0,
    restitution: isWall ? contacts.restitution : flight.hitRestitution,
  };
  const exact = rebound(arrival, isWall && !contacts.clamps);
  const away = { height: exact.height, speed: isWall && contacts.clamps ? clampedRebound(arrival).speed : exact.speed };
  if (speed > 0) {
    // Along the surface, which is (-hitY, hitX).
    const along = (flight.vy - surfaceY) * hitX - (flight.vx - surfaceX) * hitY;
    const { frictionAlong } = contacts;
    const lost = isWall ? Math.max(Math.min(along, frictionAlong), -frictionAlong) : along * flight.hitFriction;
    flight.vx = surfaceX + hitX * away.speed - hitY * (along - lost);
    flight.vy = surfaceY + hitY * away.speed + hitX * (along - lost);
    const aheadX = flight.x - flight.legX - surfaceX * timeLeft;
    const aheadY = flight.y - flight.legY - surfaceY * timeLeft;
    // Friction also takes back the way through the outer half of the skin, by which a body at rest would creep.
    const share = Math.max(Math.max(1 - flight.skin / 2 / flight.hitDepth, 1 - flight.hitTime), 1e-6);
    const held = ((aheadY * hitX - aheadX * hitY) * flight.hitFriction) / share;
    flight.x += hitY * held;
    flight.y -= hitX * held;
    flight.bounceAge = Math.max(flight.bounceAge, ageAtRebound(ageOf(flight, moment), away));
  }
  slide(
    flight,
    speed > 0 ? away.height : 0,
    speed >= 0 && away.speed === 0,
    speed >= 0 && speed <= contacts.restingSpeed * scale,
  );
}

/** @kernel gpu Flies to the hit, and aims the next leg. `hitTime` is `NO_HIT` afterwards if the flight is over. */
export function answerHit(flight: Flight, { contacts }: FlightSettings, moment: Moment): void {
  const { hitAnswer } = flight;
  if (hitAnswer === Answer.leave) flight.hitTime = NO_HIT;
  if (flight.hitTime === NO_HIT) return;
  flyToHit(flight);
  if (hitAnswer === Answer.wrap) {
    const acrossX = flight.hitX * flight.hitDepth;
    const acrossY = flight.hitY * flight.hitDepth;
    flight.x += acrossX;
    flight.y += acrossY;
    flight.legX += acrossX;
    flight.legY += acrossY;
    flight.fromX += acrossX;
    flight.fromY += acrossY;
  } else bounce(flight, contacts, moment);
  if (hitAnswer === Answer.kill) flight.life = 0;
  if (hitAnswer >= Answer.stick || flight.legs >= MOST_LEGS) {
    stopAtLeg(flight);
    flight.hitTime = NO_HIT;
  }
}

/** @kernel gpu A single bounce conserves energy. Several in a tick can raise a body, and that energy is taken from its speed. */
export function endFlight(flight: Flight, { contacts }: FlightSettings, moment: Moment): void {
  if (flight.legs === 0) return;
  const gravityX = contacts.gravityX * scaleOf(flight, moment);
  const gravityY = contacts.gravityY * scaleOf(flight, moment);
  const gain = energyOf(flight, gravityX, gravityY) - flight.energy;
  const square = flight.vx * flight.vx + flight.vy * flight.vy;
  if (flight.legs > 1 && gain > 0 && square > 0) {
    const kept = shareThatPays(square, (flight.vx * gravityX + flight.vy * gravityY) / 2, gain);
    flight.vx *= kept;
    flight.vy *= kept;
  }
  // A newborn has flown only a part of its step.
  const flown = Math.min(ageOf(flight, moment), 1);
  if (flown > 0) flight.step = packStep((flight.x - flight.fromX) / flown, (flight.y - flight.fromY) / flown);
}
