import { formatCount } from '../../effect/messages.ts';
import { byId, element, setText } from '../dom.ts';
import type { Census } from '../scene.ts';

/** Means are taken over this many milliseconds, which is slow enough to read. */
const PERIOD = 500;
/** A count that changed in every frame would be a blur, and cost a layout each time. */
const COUNT_PERIOD = 100;
const NOTHING: Census = { count: 0 };

const show = (id: string, text: string): void => setText(byId(`readout-${id}`), text);

/** The figures in the top bar, and the note that explains them. */
export class Readout {
  private countedAt = -Infinity;
  /** When the frames that are being summed began. */
  private since: number | undefined;
  private frames = 0;
  private simulateTime = 0;
  private drawTime = 0;

  constructor() {
    // The time that a tab spends hidden is no frame's.
    document.addEventListener('visibilitychange', () => this.startOver());
  }

  /** Times are in milliseconds. */
  addFrame(now: number, census: Census | undefined, simulateTime: number, drawTime: number): void {
    if (now - this.countedAt > COUNT_PERIOD) {
      this.countedAt = now;
      showCensus(census ?? NOTHING);
    }
    if (this.since === undefined) {
      this.since = now;
      return;
    }
    this.frames++;
    this.simulateTime += simulateTime;
    this.drawTime += drawTime;
    if (now - this.since < PERIOD) return;
    const rate = (this.frames * 1000) / (now - this.since);
    show('rate', rate.toFixed(rate < 10 ? 1 : 0));
    show('simulate', (this.simulateTime / this.frames).toFixed(2));
    show('draw', (this.drawTime / this.frames).toFixed(2));
    this.startOver(now);
  }

  /** For a frame that could not be drawn, whose speed would flatter. */
  addBlank(): void {
    for (const id of ['rate', 'simulate', 'draw']) show(id, '–');
    this.startOver();
  }

  private startOver(now?: number): void {
    this.since = now;
    this.frames = this.simulateTime = this.drawTime = 0;
  }
}

function showCensus({ count, noun: [one, many] = ['particle', 'particles'], others = {} }: Census): void {
  const noun = count === 1 ? one : many;
  const more = Object.values(others).reduce((sum, each) => sum + each, 0);
  show('count', formatCount(count));
  show('noun', noun);
  show('others', more > 0 ? ` + ${formatCount(more)} more` : '');
  if (!byId('readout-note').matches(':popover-open')) return;
  const rows = [[noun, count] as const, ...Object.entries(others)].map(([name, each]) =>
    element('li', {}, element('b', {}, formatCount(each)), ` ${name}`),
  );
  byId('readout-census').replaceChildren(...rows);
}
