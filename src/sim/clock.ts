/** One call runs at most this much time (or one tick), so that a stall costs bounded work and causes no flood. */
const LONGEST_FRAME_SECONDS = 0.25;
/** Ticks. Frame times that add up to a whole tick on paper must do so in floating point too. */
const ROUNDING = 1e-6;

/** Turns real time into whole ticks, and tells drawing where between two ticks the present is. */
export class Clock {
  /** How far behind the latest tick to draw, from 0 to 1 tick. */
  lag = 0;
  /** Ticks of real time not yet simulated. */
  private owed = 0;
  private running = false;
  /** Ticks of real time in the last frame. */
  private frame = 1;

  /** Adds real time and returns the ticks that are due. Time that is NaN or negative counts as none. */
  advance(seconds: number, tickRate: number): number {
    if (!(seconds > 0)) return 0;
    this.frame = Math.min(seconds * tickRate, Math.max(1, LONGEST_FRAME_SECONDS * tickRate));
    this.owed += this.frame;
    const ticks = Math.floor(this.owed + ROUNDING);
    this.owed -= ticks;
    // After `settle` the latest tick is on screen. It stays there until the next one, rather than jump back.
    this.running ||= ticks > 0;
    if (this.running) this.lag = Math.min(1, 1 - this.owed);
    return ticks;
  }

  /** The share of the last frame that had passed at the end of a tick, given how many more are due after it. */
  shareAt(ticksAfter: number): number {
    return 1 - (ticksAfter + (this.owed > ROUNDING ? this.owed : 0)) / this.frame;
  }

  /** Draws the latest tick itself, or a moment that much of a tick before it. */
  settle(lag = 0): void {
    this.lag = lag;
    this.owed = 0;
    this.frame = 1;
    this.running = false;
  }
}

export function wholeTicks(seconds: number, tickRate: number): number {
  return Math.floor(seconds * tickRate + ROUNDING);
}
