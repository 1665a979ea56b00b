/**
 * Lets the quiet parts of a pile sleep, and count as solid ground. A sleeper stirs if its own move is not that of the tick
 * before, or if it is gone. So an impulse, a force, a death and a program's own writes all wake a pile by one rule.
 */
import { type Int, int } from '../../../math/kernel-language.ts';
import { cellMarks } from './cell-marks.ts';
import { crowd } from './crowd.ts';
import { stored } from './stored.ts';

/** A body that leans on something sleeps once it and its neighbours have stayed in place for this long. */
const SECONDS_TO_SLEEP = 0.25;
/** In place is within this share of the largest radius, and of the way that it would fall in that time. */
const PLACE_IN_RADII = 1 / 3;
const PLACE_IN_FALLS = 1 / 25;

/** These follow the counts of `Sleep.calm`. */
const DOZING = 0xfffe;
const ASLEEP = 0xffff;

class Sleep {
  count: Int = 0;
  /** By slot, after a body's own move: its place when it last stirred or fell asleep, and its velocity. */
  private x = new Float32Array(0);
  private y = new Float32Array(0);
  private vx = new Float32Array(0);
  private vy = new Float32Array(0);
  /** Ticks that each has stayed in place. */
  private calm = new Uint16Array(0);
  private ticksToSleep: Int = 0;

  /** Call it while the bodies still have their last slots. Packing keeps the order, so the records move down in place. */
  observe(): void {
    const { count, x, y, vx, vy, lastSlot } = stored;
    const { count: known, x: oldX, y: oldY, vx: oldVx, vy: oldVy, calm } = this;
    const ticksToSleep = int(Math.ceil(SECONDS_TO_SLEEP * crowd.tickRate));
    const fall = (crowd.restingSpeed / 4) * ticksToSleep ** 2;
    const placeSquared = Math.min(crowd.radius * PLACE_IN_RADII, fall * PLACE_IN_FALLS) ** 2;
    const restingSquared = crowd.restingSpeed ** 2;
    cellMarks.reset(count, 2 * crowd.radius + crowd.margin);
    let staying = 0;
    let next = 0;
    for (let slot = 0; slot < count; slot++) {
      const was = lastSlot[slot];
      const isKnown = was >= slot && was >= next && was < known;
      // The records that are passed over are of those that have left a gap.
      for (const end = isKnown ? was : Math.min(slot + 1, known); next < end; next++)
        cellMarks.mark(oldX[next], oldY[next]);
      let ticks = 0;
      if (isKnown) {
        const before = calm[next];
        next++;
        const movedSquared = (x[slot] - oldX[was]) ** 2 + (y[slot] - oldY[was]) ** 2;
        if (before === ASLEEP) {
          if (movedSquared === 0 && vx[slot] === oldVx[was] && vy[slot] === oldVy[was]) ticks = ASLEEP;
        } else if (movedSquared < placeSquared) {
          if (before !== DOZING) ticks = Math.min(before + 1, ticksToSleep);
          else if (vx[slot] ** 2 + vy[slot] ** 2 <= restingSquared) ticks = ASLEEP;
        }
        // A body that was already moving has woken its old neighbours before now.
        if (ticks === 0 && before > 0) cellMarks.mark(oldX[was], oldY[was]);
      }
      if (ticks === 0) cellMarks.mark(x[slot], y[slot]);
      else staying++;
      const keepsPlace = ticks > 0 && ticks < ASLEEP;
      oldX[slot] = keepsPlace ? oldX[was] : x[slot];
      oldY[slot] = keepsPlace ? oldY[was] : y[slot];
      oldVx[slot] = vx[slot];
      oldVy[slot] = vy[slot];
      calm[slot] = ticks;
    }
    for (; next < known; next++) cellMarks.mark(oldX[next], oldY[next]);
    this.count = count;
    this.ticksToSleep = ticksToSleep;
    if (staying > 0 && staying < Math.max(count, known)) this.wakeNearMarks(x, y);
  }

  /** How far a body is on its way to sleep, from 0 to 1. */
  drowsiness(slot: number): number {
    return Math.min(this.calm[slot], this.ticksToSleep) / this.ticksToSleep;
  }

  isAsleep(slot: number): boolean {
    return this.calm[slot] === ASLEEP;
  }

  wake(slot: number): void {
    this.calm[slot] = 0;
  }

  /** For a body that has ended the tick leaning on something. True if it now goes to sleep, and must be stopped. */
  dozesOff(slot: number): boolean {
    const { calm } = this;
    if (calm[slot] === this.ticksToSleep) calm[slot] = DOZING;
    return calm[slot] === DOZING;
  }

  private wakeNearMarks(x: Float32Array, y: Float32Array): void {
    const { calm, count } = this;
    cellMarks.spread();
    for (let slot = 0; slot < count; slot++) calm[slot] &= cellMarks.at(x[slot], y[slot]) - 1;
  }
}

export const sleep = new Sleep();
