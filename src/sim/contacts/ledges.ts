/** Finds the ledge under a particle that rests on an obstacle: see `kernels/ledge.ts`. */
import { clamp } from '../../math/scalar.ts';
import { Answer } from '../kernels/answer.ts';
import type { Block } from '../kernels/blocks.ts';
import type { Flight } from '../kernels/flight.ts';
import { RESTING_PLAY } from '../kernels/ledge.ts';
import type { LayerState } from '../layer.ts';
import { Search } from './solid.ts';

/** A particle looks once in this many ticks, so that ground with no flat stretches costs little more. */
const TICKS_BETWEEN_LOOKS = 8;
/** It looks as far ahead as it slides in so many ticks, up to `FURTHEST` pixels, and `SLACK` pixels more both ways. */
const TICKS_AHEAD = 120;
const FURTHEST = 256;
const SLACK = 4;
/** Other blocks keep this many skins from the body. */
const CLEARANCE = 2;

const search = new Search();
/** From the body's centre, along (cos, sin). `supports` counts the blocks that it rests on. */
const ledge = { cos: 0.5, sin: 0.5, back: 0.5, ahead: 0.5, radius: 0.5, skin: 0.5, friction: 0.5, supports: 0 };

/** After a flight that has met something. `rests` if that was one still obstacle, which has held it. */
export function renewLedge(
  { store: { columns }, moment, level }: LayerState,
  slot: number,
  flight: Flight,
  rests: boolean,
): void {
  columns.ledgeWayX[slot] = columns.ledgeWayY[slot] = 0;
  if (!rests || (Math.floor(moment.now - flight.born) + flight.id) % TICKS_BETWEEN_LOOKS !== 0) return;
  const { x, y, radius, skin } = flight;
  const cos = -flight.lastY;
  const sin = flight.lastX;
  const way = clamp((flight.vx * cos + flight.vy * sin) * TICKS_AHEAD, -FURTHEST, FURTHEST);
  ledge.cos = cos;
  ledge.sin = sin;
  ledge.back = Math.min(way, 0) - SLACK;
  ledge.ahead = Math.max(way, 0) + SLACK;
  ledge.radius = radius;
  ledge.skin = skin;
  ledge.supports = 0;
  search.timeLeft = 0;
  search.startX = x;
  search.startY = y;
  search.endX = x + cos * way;
  search.endY = y + sin * way;
  search.reachX = search.reachY = radius + SLACK + skin * CLEARANCE;
  level.search(search, narrowLedge);
  const { back, ahead } = ledge;
  if (ledge.supports !== 1 || ahead <= back) return;
  columns.ledgeX[slot] = x + cos * back - sin * (radius + skin);
  columns.ledgeY[slot] = y + sin * back + cos * (radius + skin);
  columns.ledgeWayX[slot] = cos * (ahead - back);
  columns.ledgeWayY[slot] = sin * (ahead - back);
  columns.ledgeFriction[slot] = ledge.friction;
}

/** Keeps the ledge on a block that the body rests on, and short of any other. Each is taken as its box along the ledge. */
function narrowLedge(block: Block): void {
  const { cos, sin, skin } = ledge;
  const along = (block.x - search.startX) * cos + (block.y - search.startY) * sin;
  const below = (block.y - search.startY) * cos - (block.x - search.startX) * sin;
  const cosine = block.cos * cos + block.sin * sin;
  const sine = block.sin * cos - block.cos * sin;
  const halfLength = block.halfWidth * Math.abs(cosine) + block.halfHeight * Math.abs(sine);
  const halfDepth = block.halfWidth * Math.abs(sine) + block.halfHeight * Math.abs(cosine);
  const reach = block.radius + ledge.radius;
  if (Math.abs(below) - halfDepth - reach > skin * CLEARANCE) return;
  const isLevel = Math.abs(cosine * sine) < 1e-9 && Math.abs(below - halfDepth - reach - skin) < skin * RESTING_PLAY;
  const holds = block.answer === Answer.bounce && (block.oneWay === 0 || cosine > 0);
  if (holds && isLevel && Math.abs(along) < halfLength) {
    ledge.supports++;
    ledge.friction = block.friction;
    ledge.back = Math.max(ledge.back, along - halfLength);
    ledge.ahead = Math.min(ledge.ahead, along + halfLength);
    return;
  }
  const room = Math.abs(along) - halfLength - reach - skin * CLEARANCE;
  if (room <= 0) ledge.ahead = -Infinity;
  else if (along > 0) ledge.ahead = Math.min(ledge.ahead, room);
  else ledge.back = Math.max(ledge.back, -room);
}
