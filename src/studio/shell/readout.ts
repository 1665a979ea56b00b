import { formatCount } from '../../effect/messages.ts';
import { byId } from '../dom.ts';

/** Means are taken over this many milliseconds, which is slow enough to read. */
const PERIOD = 500;

/** The figures in the top bar. */
export class Readout {
  private readonly countCell = byId('readout-count');
  private count = -1;
  private countShownAt = 0;
  private since = performance.now();
  private frames = 0;
  private simulateTime = 0;
  private drawTime = 0;

  /** Times are in milliseconds. */
  addFrame(now: number, count: number, simulateTime: number, drawTime: number): void {
    // A count that changes in every frame would be a blur, and cost a layout each time.
    if (count !== this.count && now - this.countShownAt > PERIOD / 5) {
      this.countCell.textContent = formatCount(count);
      if (count === 1 || this.count === 1) byId('readout-noun').textContent = count === 1 ? 'particle' : 'particles';
      this.count = count;
      this.countShownAt = now;
    }
    this.frames++;
    this.simulateTime += simulateTime;
    this.drawTime += drawTime;
    if (now - this.since < PERIOD) return;
    const rate = (this.frames * 1000) / (now - this.since);
    byId('readout-rate').textContent = rate.toFixed(rate < 10 ? 1 : 0);
    byId('readout-simulate').textContent = (this.simulateTime / this.frames).toFixed(2);
    byId('readout-draw').textContent = (this.drawTime / this.frames).toFixed(2);
    this.since = now;
    this.frames = this.simulateTime = this.drawTime = 0;
  }
}
