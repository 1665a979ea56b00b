/** Particles born together, or nearly. Ticks are the ring's own. */
interface Cohort {
  slots: number;
  firstDeath: number;
  lastDeath: number;
}

/**
 * The GPU's slots, used in order of birth, so that the draw order is stable and nothing is ever packed.
 * A slot is free again once the longest life of its cohort has passed. The CPU keeps only this ledger.
 */
export class Ring {
  readonly length: number;
  /** The oldest slot in use, and how many follow it. Some of them hold the dead. */
  first = 0;
  used = 0;
  private tick = 0;
  private cohorts: Cohort[] = [];

  constructor(length: number) {
    this.length = length;
  }

  /** The next slot to fill. */
  get end(): number {
    return (this.first + this.used) % this.length;
  }

  /** The particles that lifetimes alone leave alive. Lifetimes are uniform, so a cohort dwindles in a straight line. */
  get living(): number {
    let living = 0;
    for (const { slots, firstDeath, lastDeath } of this.cohorts) {
      if (this.tick < firstDeath) living += slots;
      else if (this.tick < lastDeath) living += (slots * (lastDeath - this.tick)) / (lastDeath - firstDeath);
    }
    return Math.ceil(living);
  }

  /** Takes slots for particles that die between these numbers of ticks from now. */
  add(slots: number, soonest: number, latest: number): void {
    // Deaths happen on whole ticks, so births within one tick share a cohort.
    const firstDeath = this.tick + Math.ceil(soonest);
    const lastDeath = this.tick + Math.ceil(latest);
    const last = this.cohorts.at(-1);
    if (last?.firstDeath === firstDeath && last.lastDeath === lastDeath) last.slots += slots;
    else this.cohorts.push({ slots, firstDeath, lastDeath });
    this.used += slots;
  }

  advance(): void {
    this.tick++;
    while (this.cohorts.length > 0 && this.cohorts[0].lastDeath <= this.tick) this.dropOldest(this.cohorts[0].slots);
  }

  dropOldest(slots: number): void {
    this.first = (this.first + slots) % this.length;
    this.used -= slots;
    for (let left = slots; left > 0; ) {
      const dropped = Math.min(left, this.cohorts[0].slots);
      left -= dropped;
      this.cohorts[0].slots -= dropped;
      if (this.cohorts[0].slots === 0) this.cohorts.shift();
    }
  }

  clear(): void {
    this.first = this.used = 0;
    this.cohorts = [];
  }

  /** Visits `count` slots from `first` as one run, or two where they wrap. `done` is the slots before the run. */
  forRuns(first: number, count: number, visit: (first: number, count: number, done: number) => void): void {
    const head = Math.min(count, this.length - first);
    if (head > 0) visit(first, head, 0);
    if (count > head) visit(0, count - head, head);
  }
}
