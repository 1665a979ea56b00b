/** Flies the particles that are near something through their tick, by the steps of `kernels/flight.ts`. */
import { BLOCK_COST, FLIGHT_COST } from '../../effect/workload.ts';
import { runStep, stepOf } from '../kernel.ts';
import { Answer } from '../kernels/answer.ts';
import { type Block, NO_HIT, seekBlock } from '../kernels/blocks.ts';
import {
  answerHit,
  beginFlight,
  closingSpeed,
  endFlight,
  type Flight,
  type FlightSettings,
  flyToHit,
  MOST_LEGS,
  seekSides,
  slide,
  stopAtLeg,
} from '../kernels/flight.ts';
import type { LedgeSettings } from '../kernels/ledge.ts';
import type { NearSettings } from '../kernels/near.ts';
import { listNear, slideOnLedge } from '../kernels.generated.ts';
import type { LayerState } from '../layer.ts';
import { List } from '../memory/layout.ts';
import { forgetLedges } from '../store.ts';
import { largestRadius } from './body.ts';
import { die, ticksPastLife } from './deaths.ts';
import { wantsImpacts } from './impacts.ts';
import { renewLedge } from './ledges.ts';
import { Search, type Solid } from './solid.ts';
import { keepStuck, stick } from './sticking.ts';

/** Every field starts as a fraction, so that the engine keeps them all as plain doubles. */
const flight: { -readonly [Field in keyof Flight]: number } = {
  x: 0.5,
  y: 0.5,
  vx: 0.5,
  vy: 0.5,
  step: 0.5,
  born: 0.5,
  id: 0.5,
  scale: 0.5,
  life: 0.5,
  fromX: 0.5,
  fromY: 0.5,
  bounceAge: 0.5,
  legX: 0.5,
  legY: 0.5,
  legs: 0.5,
  timeLeft: 0.5,
  radius: 0.5,
  skin: 0.5,
  energy: 0.5,
  lastX: 0.5,
  lastY: 0.5,
  lastDepth: 0.5,
  surfaceX: 0.5,
  surfaceY: 0.5,
  hitTime: 0.5,
  hitDepth: 0.5,
  hitX: 0.5,
  hitY: 0.5,
  hitAnswer: 0.5,
  hitRestitution: 0.5,
  hitFriction: 0.5,
};
const search = new Search();
/** The obstacle that the present leg hits, if it moves. */
let mover: Solid | undefined;
/** Where the last moving surface that was hit ends the tick. */
const refuge = { x: 0.5, y: 0.5 };

const near = {} as NearSettings;
const LIST_NEAR = stepOf(listNear, near);
const sliding = {} as LedgeSettings;
const SLIDE = stepOf(slideOnLedge, sliding);

/** As `flyChunk`, for those that were just born. */
export function flyNewborn(layer: LayerState, settings: FlightSettings, from: number, to: number): void {
  forgetLedges(layer.store.columns, from, to);
  flyChunk(layer, settings, from, to);
}

/** The slots [from, to) are one chunk. */
export function flyChunk(layer: LayerState, settings: FlightSettings, from: number, to: number): void {
  const { store, level, routine } = layer;
  const { lists, listLengths } = store.workspace;
  const { groups } = level;
  const { answers } = settings;
  level.refresh();
  near.first = groups[0];
  near.second = groups[1];
  near.third = groups[2];
  near.fourth = groups[3];
  near.walls = routine.contacts.walls;
  near.wraps = routine.contacts.wraps;
  near.hasSides = Math.max(answers.left, answers.top, answers.right, answers.bottom) > Answer.leave;
  near.turn = level.turn;
  near.radius = largestRadius(layer) / layer.world.largestScale;
  near.sticks = store.columns.stuckAge.length > 0;
  near.hasLedges = store.columns.ledgeX.length > 0;
  if (near.hasLedges) {
    if (level.hasChanged) forgetLedges(store.columns, from, to);
    sliding.contacts = settings.contacts;
    sliding.walls = near.walls;
    sliding.wraps = near.wraps;
    runStep(SLIDE, store, layer.moment, from, to);
  }
  runStep(LIST_NEAR, store, layer.moment, from, to);
  if (layer.plan.contacts.collides) layer.code.bodies?.unlistInOpenAir(layer);
  const slots = lists[List.near];
  const count = listLengths[List.near];
  listLengths[List.near] = search.visits = 0;
  for (let index = 0; index < count; index++)
    if (!near.sticks || !keepStuck(layer, slots[index])) fly(layer, settings, slots[index]);
  layer.world.work += count * FLIGHT_COST + search.visits * BLOCK_COST;
}

function load({ store: { columns }, moment }: LayerState, slot: number): void {
  flight.x = columns.x[slot];
  flight.y = columns.y[slot];
  flight.vx = columns.vx[slot];
  flight.vy = columns.vy[slot];
  flight.fromX = search.fromX = columns.fromX[slot];
  flight.fromY = search.fromY = columns.fromY[slot];
  flight.born = columns.born[slot];
  flight.id = columns.id[slot];
  flight.step = columns.step[slot];
  flight.scale = moment.hasPlays ? columns.scale[slot] : 1;
  flight.bounceAge = 0;
}

function tryBlock(block: Block, solid: Solid): void {
  const { hitTime, hitDepth } = flight;
  seekBlock(flight, block);
  if (flight.hitTime !== hitTime || flight.hitDepth !== hitDepth) mover = solid.isMoving ? solid : undefined;
}

function tryStillBlock(block: Block, solid: Solid): void {
  if (!solid.isMoving) seekBlock(flight, block);
}

function seekObstacles({ level }: LayerState, visit: typeof tryBlock): void {
  search.startX = flight.legX;
  search.startY = flight.legY;
  search.endX = flight.x;
  search.endY = flight.y;
  search.reachX = search.reachY = flight.radius + flight.skin;
  search.timeLeft = flight.timeLeft;
  mover = undefined;
  level.search(search, visit);
}

/** Notes how the surface that is about to be hit moves. */
function followMover(): void {
  flight.surfaceX = flight.surfaceY = 0;
  if (!mover) return;
  const { hitTime, legX, legY, timeLeft } = flight;
  const startX = legX + mover.carryX(search.fromX, search.fromY) * timeLeft;
  const startY = legY + mover.carryY(search.fromX, search.fromY) * timeLeft;
  refuge.x = startX + (flight.x - startX) * hitTime;
  refuge.y = startY + (flight.y - startY) * hitTime;
  flight.surfaceX = mover.carryX(refuge.x, refuge.y);
  flight.surfaceY = mover.carryY(refuge.x, refuge.y);
}

function fly(layer: LayerState, settings: FlightSettings, slot: number): void {
  const { moment, store } = layer;
  const { columns } = store;
  load(layer, slot);
  // One whose life ends in this tick flies only until then.
  const pastLife = ticksPastLife(layer, slot);
  if (pastLife > 0) {
    const share = 1 - pastLife / Math.min(moment.now - flight.born, 1);
    flight.x = flight.fromX + (flight.x - flight.fromX) * share;
    flight.y = flight.fromY + (flight.y - flight.fromY) * share;
  }
  beginFlight(flight, settings, moment);
  let isPushed = false;
  let answer: number = Answer.leave;
  do {
    seekSides(flight, settings, moment);
    seekObstacles(layer, tryBlock);
    if (flight.hitTime === NO_HIT) break;
    followMover();
    isPushed ||= mover !== undefined;
    answer = flight.hitAnswer;
    const speed = closingSpeed(flight);
    answerHit(flight, settings, moment);
    // One that sticks or is killed makes one impact, however slow it is.
    const isImpact =
      answer >= Answer.stick || (answer >= Answer.wall && speed > settings.contacts.restingSpeed * flight.scale);
    if (isImpact && wantsImpacts(layer)) {
      columns.x[slot] = flight.legX;
      columns.y[slot] = flight.legY;
      layer.impacts.add(columns, slot, Math.max(0, speed), flight.hitX, flight.hitY);
      layer.impacts.setVelocity(flight.vx, flight.vy);
    }
  } while (flight.hitTime !== NO_HIT);
  if (flight.legs === 0) return;

  if (isPushed) {
    // A moving obstacle may add energy.
    flight.energy = Infinity;
    const isCarried =
      answer === Answer.stick ? mover !== undefined : answer !== Answer.kill && flight.legs >= MOST_LEGS;
    if (isCarried) goToRefuge(layer);
  }
  if (answer === Answer.stick) stick(layer, slot);
  endFlight(flight, settings, moment);
  columns.x[slot] = flight.x;
  columns.y[slot] = flight.y;
  columns.vx[slot] = answer === Answer.stick ? 0 : flight.vx;
  columns.vy[slot] = answer === Answer.stick ? 0 : flight.vy;
  columns.fromX[slot] = flight.fromX;
  columns.fromY[slot] = flight.fromY;
  columns.step[slot] = flight.step;
  if (columns.bounceAge.length > 0) columns.bounceAge[slot] = Math.max(columns.bounceAge[slot], flight.bounceAge);
  if (near.hasLedges)
    renewLedge(layer, slot, flight, flight.legs === 1 && flight.lastDepth > 0 && answer === Answer.bounce && !isPushed);
  if (answer === Answer.kill) die(layer, slot, 'obstacle');
  else if (pastLife >= 0) die(layer, slot, 'life');
}

/** A flight that has stopped goes along with what pushes it, as far as the obstacles that stand still allow. */
function goToRefuge(layer: LayerState): void {
  flight.x = refuge.x;
  flight.y = refuge.y;
  flight.hitTime = NO_HIT;
  seekObstacles(layer, tryStillBlock);
  if (flight.hitTime === NO_HIT) return;
  flyToHit(flight);
  stopAtLeg(flight);
}

/** Changes a place that other bodies have pushed a body to, into the nearest that it can slide to. */
export function limitPush(layer: LayerState, slot: number, place: { x: number; y: number }): void {
  load(layer, slot);
  flight.fromX = flight.x;
  flight.fromY = flight.y;
  flight.x = place.x;
  flight.y = place.y;
  beginFlight(flight, layer.routine.contacts.flight as FlightSettings, layer.moment);
  flight.timeLeft = 0;
  while (flight.legs < MOST_LEGS) {
    flight.hitTime = NO_HIT;
    seekObstacles(layer, tryBlock);
    if (flight.hitTime === NO_HIT) break;
    flyToHit(flight);
    slide(flight, 0, false, false);
  }
  if (flight.legs === MOST_LEGS) stopAtLeg(flight);
  place.x = flight.x;
  place.y = flight.y;
}
