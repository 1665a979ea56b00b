import type { Moment } from '../../effect/columns.ts';
import { runStep, type Step, stepOf } from '../../sim/kernel.ts';
import type { Batch } from '../../sim/kernels/launch.ts';
import { lineUp } from '../../sim/kernels.generated.ts';
import { allocateShared } from '../../sim/memory/heap.ts';
import { CHUNK } from '../../sim/memory/layout.ts';
import type { Routine } from '../../sim/routine.ts';
import { Store } from '../../sim/store.ts';

/** Ticks. A calendar of longer lives would take more memory than it is worth. */
export const LONGEST_CALENDAR = 2 ** 20;

interface Births {
  batch: Batch;
  count: number;
  launch: Step[];
  tick: number;
}

/**
 * The exact count of a layer on the GPU whose particles die only of age, without asking the GPU: the CPU draws the same
 * lifetimes, and notes how many end in each tick. It does so only when someone asks for the count.
 */
export class DeathCalendar {
  /** Deaths in each tick, as a ring buffer. */
  private readonly deaths: Int32Array;
  private tick = 0;
  private living = 0;
  private unentered: Births[] = [];

  constructor(longestLife: number) {
    this.deaths = new Int32Array(Math.ceil(longestLife) + 2);
  }

  advance(): void {
    const { deaths, unentered } = this;
    const today = ++this.tick % deaths.length;
    this.living -= deaths[today];
    deaths[today] = 0;
    while (unentered.length > 0 && unentered[0].tick + deaths.length <= this.tick) unentered.shift();
  }

  noteBirths(batch: Batch, count: number, { launch }: Routine): void {
    this.unentered.push({ batch: { ...batch }, count, launch, tick: this.tick });
  }

  /** Enters the first `count` slots of a store, as they were at `now` on their clock and at `tick` on this one. */
  enter({ columns: { born, life } }: Store, count: number, now: number, tick = this.tick): void {
    for (let i = 0; i < count; i++) {
      const end = tick + Math.ceil(life[i] - (now - born[i]));
      if (end <= this.tick) continue;
      this.deaths[end % this.deaths.length]++;
      this.living++;
    }
  }

  count(routine: Routine, layerMoment: Moment): number {
    if (this.unentered.length === 0) return this.living;
    const store = new Store(CHUNK, routine.columns, { allocateShared });
    const moment = { ...layerMoment, now: 0 };
    for (const { batch, count, launch, tick } of this.unentered.splice(0)) {
      for (let done = 0; done < count; done += CHUNK) {
        const length = Math.min(CHUNK, count - done);
        const part = { ...batch, serial: batch.serial + done, age: batch.age + batch.strideAge * done };
        for (const step of [stepOf(lineUp, part), ...launch]) runStep(step, store, moment, 0, length);
        this.enter(store, length, 0, tick);
      }
    }
    store.release();
    return this.living;
  }

  clear(): void {
    this.deaths.fill(0);
    this.living = 0;
    this.unentered = [];
  }
}
