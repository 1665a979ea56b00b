/** Particles born together, or nearly. Ticks are the ring's own. */
interface BirthGroup {
  slots: number;
  firstDeath: number;
  lastDeath: number;
}

/**
 * The GPU's slots, used in order of birth, so that the draw order is stable and nothing is ever packed.
 * The CPU cannot see particles die. So it lists each group of births with the tick by which all of them must be dead,
 * and frees the group's slots then.
 */
export class Ring {
  readonly length: number;
  /** The oldest slot in use, and how many follow it. Some of them hold the dead. */
  first = 0;
  used = 0;
  private tick = 0;
  private groups: BirthGroup[] = [];

  constructor(length: number) {
    this.length = length;
  }

  /** The next slot to fill. */
  get end(): number {
    return (this.first + this.used) % this.length;
  }

  /** An estimate from lifetimes alone. They are spread evenly, so each group shrinks at a steady rate. */
  get living(): number {
    let living = 0;
    for (const { slots, firstDeath, lastDeath } of this.groups) {
      if (this.tick < firstDeath) living += slots;
      else if (this.tick < lastDeath) living += (slots * (lastDeath - this.tick)) / (lastDeath - firstDeath);
    }
    return Math.ceil(living);
  }

  /** Takes slots for particles that die between these numbers of ticks from now. */
  add(slots: number, soonest: number, latest: number): void {
    // Deaths happen on whole ticks, so births within one tick share a group.
    const firstDeath = this.tick + Math.ceil(soonest);
    const lastDeath = this.tick + Math.ceil(latest);
    const last = this.groups.at(-1);
    if (last?.firstDeath === firstDeath && last.lastDeath === lastDeath) last.slots += slots;
    else this.groups.push({ slots, firstDeath, lastDeath });
    this.used += slots;
  }

  advance(): void {
    this.tick++;
    while (this.groups.length > 0 && this.groups[0].lastDeath <= this.tick) this.dropOldest(this.groups[0].slots);
  }

  dropOldest(slots: number): void {
    this.first = (this.first + slots) % this.length;
    this.used -= slots;
    for (let left = slots; left > 0; ) {
      const dropped = Math.min(left, this.groups[0].slots);
      left -= dropped;
      this.groups[0].slots -= dropped;
      if (this.groups[0].slots === 0) this.groups.shift();
    }
  }

  clear(): void {
    this.first = this.used = 0;
    this.groups = [];
  }

  /** Calls back for `count` slots from `first`: once, or twice if they wrap. `done` counts those of the first call. */
  forRuns(first: number, count: number, visit: (first: number, count: number, done: number) => void): void {
    const head = Math.min(count, this.length - first);
    if (head > 0) visit(first, head, 0);
    if (count > head) visit(0, count - head, head);
  }
}
