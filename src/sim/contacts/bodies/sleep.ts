import type { CellGrid } from '../../cell-grid.ts';
import type { LayerState } from '../../layer.ts';
import { crowd } from './crowd.ts';

/** A body that leans on something sleeps once it and its neighbours have stayed in place for this long. */
const SECONDS_TO_SLEEP = 0.75;
/** In place is within this share of the largest radius, and of the way that it would fall in that time. */
const PLACE_IN_RADII = 1 / 3;
const PLACE_IN_FALLS = 1 / 25;
/** Whatever stirs wakes the bodies within this many cells. */
const WAKING_CELLS = 2;
/** x, y, vx and vy after a body's own move: when it last stirred, or when it fell asleep. */
const STATE = 4;

/** These follow the counts of `Sighting.calm`. */
const DOZING = 0xfffe;
const ASLEEP = 0xffff;

/** What is known of the bodies, by their ranks in one tick. */
class Sighting {
  count = 0;
  states = new Float32Array(0);
  /** Ticks that each has stayed in place. */
  calm = new Uint16Array(0);
}

/** Cells in which something stirs, and then cells near those. The layers take turns with it. */
let cellMarks = new Uint8Array(0);
const STIRS = 1;
const WOKEN = 2;

/**
 * Lets the quiet parts of a pile sleep, and count as solid ground. A sleeper stirs if its own move is not that of the tick
 * before, or if it is gone. So an impulse, a force, a death and a program's own writes all wake a pile by one rule.
 */
export class Sleep {
  private now = new Sighting();
  private before = new Sighting();
  private ticksToSleep = 0;
  /** All wake when one of these changes, since a wall can leave a pile without touching any body. */
  private routine: unknown;
  private revision = 0;
  private scrollX = 0;
  private scrollY = 0;

  /** Call it once the grid is sorted, while the bodies still have their last ranks. */
  observe(layer: LayerState, grid: CellGrid): void {
    const { now: before, before: now } = this;
    const { count } = grid;
    const { ranks } = crowd;
    const { x, y, vx, vy, rank } = layer.store.columns;
    if (!this.isSameWorld(layer)) before.count = 0;
    if (now.calm.length < count) {
      now.states = new Float32Array(x.length * STATE);
      now.calm = new Uint16Array(x.length);
    }
    if (cellMarks.length < grid.cells) cellMarks = new Uint8Array(grid.cells);
    cellMarks.fill(0, 0, grid.cells);
    this.ticksToSleep = Math.ceil(SECONDS_TO_SLEEP * layer.plan.tickRate);
    const fall = (crowd.restingSpeed / 4) * this.ticksToSleep ** 2;
    const placeSquared = Math.min(crowd.radius * PLACE_IN_RADII, fall * PLACE_IN_FALLS) ** 2;
    const restingSquared = crowd.restingSpeed ** 2;
    const { states, calm } = now;
    const old = before.states;
    let hasCalm = false;
    for (let slot = 0; slot < count; slot++) {
      const body = ranks[slot];
      const at = body * STATE;
      const was = rank[slot] * STATE;
      const ticks = was >= 0 && rank[slot] < before.count ? before.calm[rank[slot]] : -1;
      const movedSquared = ticks < 0 ? Infinity : (x[slot] - old[was]) ** 2 + (y[slot] - old[was + 1]) ** 2;
      let stays = movedSquared < placeSquared;
      if (ticks === DOZING) stays &&= vx[slot] ** 2 + vy[slot] ** 2 <= restingSquared;
      if (ticks === ASLEEP) stays = movedSquared === 0 && vx[slot] === old[was + 2] && vy[slot] === old[was + 3];
      const keepsPlace = stays && ticks < DOZING;
      states[at] = keepsPlace ? old[was] : x[slot];
      states[at + 1] = keepsPlace ? old[was + 1] : y[slot];
      states[at + 2] = vx[slot];
      states[at + 3] = vy[slot];
      calm[body] = keepsPlace ? Math.min(ticks + 1, this.ticksToSleep) : stays ? ASLEEP : 0;
      hasCalm ||= stays;
      if (stays) old[was] = Number.NaN;
      else cellMarks[grid.cellAt(x[slot], y[slot])] = STIRS;
    }
    if (hasCalm) wakeAroundStirs(grid, before, calm);
    now.count = count;
    this.now = now;
    this.before = before;
  }

  /** How far a body is on its way to sleep, from 0 to 1. */
  drowsiness(body: number): number {
    return Math.min(1, this.now.calm[body] / this.ticksToSleep);
  }

  isAsleep(body: number): boolean {
    return this.now.calm[body] === ASLEEP;
  }

  /** For a body that has ended the tick leaning on something. True if it now goes to sleep, and must be stopped. */
  dozesOff(body: number): boolean {
    const { calm } = this.now;
    if (calm[body] === this.ticksToSleep) calm[body] = DOZING;
    return calm[body] === DOZING;
  }

  private isSameWorld({ routine, level: { revision }, moment: { scrollX, scrollY } }: LayerState): boolean {
    const isSame =
      routine === this.routine && revision === this.revision && scrollX === this.scrollX && scrollY === this.scrollY;
    this.routine = routine;
    this.revision = revision;
    this.scrollX = scrollX;
    this.scrollY = scrollY;
    return isSame;
  }
}

function wakeAroundStirs(grid: CellGrid, { states, count }: Sighting, calm: Uint16Array): void {
  const { cells, starts } = grid;
  // Those that were found in place are at NaN. The others have left a gap.
  for (let at = 0; at < count * STATE; at += STATE)
    if (!Number.isNaN(states[at])) cellMarks[grid.cellAt(states[at], states[at + 1])] = STIRS;
  for (let cell = 0; cell < cells; cell++) {
    if ((cellMarks[cell] & STIRS) === 0) continue;
    for (let row = -WAKING_CELLS; row <= WAKING_CELLS; row++)
      for (let column = -WAKING_CELLS; column <= WAKING_CELLS; column++)
        cellMarks[grid.neighbour(cell, column, row)] |= WOKEN;
  }
  for (let cell = 0; cell < cells; cell++)
    if (cellMarks[cell] !== 0) for (let body = starts[cell]; body < starts[cell + 1]; body++) calm[body] = 0;
}
