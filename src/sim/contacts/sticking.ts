/** A particle that has stuck stays where it landed, and goes along with its obstacle, for as long as that is there. */
import { packStep, stepX, stepY } from '../../math/step-code.ts';
import { Answer } from '../kernels/answer.ts';
import { type Block, wayOut } from '../kernels/blocks.ts';
import { skinAt } from '../kernels/flight.ts';
import type { LayerState } from '../layer.ts';
import { radiusOf } from './body.ts';
import { Search } from './solid.ts';

/** A stuck particle keeps this share of its last step. That is too little to see, and keeps its picture turned as it was. */
const TRACE = 2 ** -20;
/** The age of one that sticks at birth, since 0 stands for free. */
const LEAST_AGE = 1e-6;
/** An obstacle holds what is within this many skins of it. A skin is the gap that a resting body keeps: see `flight.ts`. */
const GRIP = 4;

const search = new Search();
/** The nearest sticky surface so far, and where it takes the particle. */
const hold = { gap: 0.5, x: 0.5, y: 0.5, radius: 0.5, skin: 0.5 };

export function stick({ store: { columns }, moment }: LayerState, slot: number): void {
  const step = columns.step[slot];
  columns.stuckAge[slot] = Math.max(LEAST_AGE, moment.now - columns.born[slot]);
  columns.stuckStep[slot] = packStep(stepX(step) * TRACE, stepY(step) * TRACE);
}

function tryHold(block: Block): void {
  if (block.answer !== Answer.stick) return;
  const { cos, sin } = block;
  const x = search.fromX + block.shiftX;
  const y = search.fromY + block.shiftY;
  const way = wayOut((x - block.x) * cos + (y - block.y) * sin, (y - block.y) * cos - (x - block.x) * sin, block);
  const gap = way.gap - block.radius - hold.radius;
  if (gap >= hold.gap) return;
  // Rounding would otherwise walk it off a surface that keeps moving.
  const drift = gap > -hold.skin && (block.shiftX !== 0 || block.shiftY !== 0) ? gap - hold.skin : 0;
  hold.gap = gap;
  hold.x = x - (way.x * cos - way.y * sin) * drift;
  hold.y = y - (way.x * sin + way.y * cos) * drift;
}

/** Takes back the move of a particle that is stuck. False if it is free, or has just lost its hold. */
export function keepStuck(layer: LayerState, slot: number): boolean {
  const { x, y, vx, vy, step, fromX, fromY, stuckAge, stuckStep } = layer.store.columns;
  if (stuckAge[slot] === 0) return false;
  hold.x = fromX[slot];
  hold.y = fromY[slot];
  if (layer.level.hasChanged) {
    hold.radius = radiusOf(layer, slot);
    hold.skin = skinAt(hold.x, hold.y);
    hold.gap = hold.skin * GRIP;
    search.fromX = search.startX = search.endX = hold.x;
    search.fromY = search.startY = search.endY = hold.y;
    search.reachX = search.reachY = hold.radius + hold.gap;
    search.timeLeft = 1;
    layer.level.search(search, tryHold);
    if (hold.gap === hold.skin * GRIP) stuckAge[slot] = 0;
    if (stuckAge[slot] === 0) return false;
  }
  x[slot] = hold.x;
  y[slot] = hold.y;
  vx[slot] = hold.x - fromX[slot];
  vy[slot] = hold.y - fromY[slot];
  step[slot] = vx[slot] === 0 && vy[slot] === 0 ? stuckStep[slot] : packStep(vx[slot], vy[slot]);
  return true;
}
