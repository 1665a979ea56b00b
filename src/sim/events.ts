import type { Columns } from '../effect/columns.ts';
import { LIMITS } from '../effect/limits.ts';

/** The fields of one event in `EventLog.data`. */
export const Event = {
  x: 0,
  y: 1,
  vx: 2,
  vy: 3,
  family: 4,
  emitter: 5,
  turn: 6,
  scale: 7,
  tint: 8,
  /** An impact's closing speed, or a death's place in `DEATH_CAUSES`. */
  speed: 9,
  cause: 9,
  normalX: 10,
  normalY: 11,
} as const;
export const EVENT_SIZE = 12;
export const DEATH_CAUSES = ['age', 'edge', 'obstacle'] as const;

/**
 * The deaths or the impacts of one layer in the current tick, and those of particles that were born since. It grows to fit,
 * and is then reused.
 */
export class EventLog {
  count = 0;
  /** The first that sub-emitters have not had, and the first that a program has had no chance to hear of. */
  unfed = 0;
  private untold = 0;
  data = new Float32Array(0);

  clear(): void {
    this.count = this.unfed = this.untold = 0;
  }

  /** Keeps only what has happened since the last tick, to be told with this one. */
  beginTick(): void {
    if (this.untold < this.count) this.data.copyWithin(0, this.untold * EVENT_SIZE, this.count * EVENT_SIZE);
    this.unfed = this.count -= this.untold;
    this.untold = 0;
  }

  /** After a tick, and again once a program has heard of it, since its listeners may add more. */
  endTick(): void {
    this.untold = this.count;
  }

  /** Before births between ticks. */
  beginBirths(): void {
    this.unfed = this.count;
  }

  /** Corrects the latest event. */
  setVelocity(vx: number, vy: number): void {
    if (this.count === LIMITS.eventsPerTick) return;
    this.data[(this.count - 1) * EVENT_SIZE + Event.vx] = vx;
    this.data[(this.count - 1) * EVENT_SIZE + Event.vy] = vy;
  }

  /** Notes a particle as it is now. An impact also has its closing speed and the surface's normal. */
  add(columns: Columns, index: number, speed: number, normalX: number, normalY: number): void {
    if (this.count === LIMITS.eventsPerTick) return;
    const at = this.count++ * EVENT_SIZE;
    if (at === this.data.length) {
      const grown = new Float32Array(Math.max(at * 2, 16 * EVENT_SIZE));
      grown.set(this.data);
      this.data = grown;
    }
    const { data } = this;
    data[at + Event.x] = columns.x[index];
    data[at + Event.y] = columns.y[index];
    data[at + Event.vx] = columns.vx[index];
    data[at + Event.vy] = columns.vy[index];
    data[at + Event.family] = columns.id[index] >>> 24;
    const hasPlays = columns.emitter.length > 0;
    data[at + Event.emitter] = hasPlays ? columns.emitter[index] : 0;
    data[at + Event.turn] = hasPlays ? columns.turn[index] : 0;
    data[at + Event.scale] = hasPlays ? columns.scale[index] : 1;
    data[at + Event.tint] = hasPlays ? columns.tint[index] : 0;
    data[at + Event.speed] = speed;
    data[at + Event.normalX] = normalX;
    data[at + Event.normalY] = normalY;
  }
}
