import { element, setText } from '../../dom.ts';
import { memory, milliseconds, significant } from '../report/format.ts';
import { particleBytes } from '../report/record.ts';
import { heapBytes } from '../rig/device.ts';
import { summarise, type Timings } from '../search/frames.ts';
import type { Session } from '../session.ts';
import { Chart, type Line } from './chart.ts';
import { MEANINGS } from './glossary.ts';
import { card, fact } from './parts.ts';

const FIGURES = ['p50', 'p95', 'p99', 'Overdraw', 'Particle data', 'JS heap'] as const;
type Figure = (typeof FIGURES)[number];
const MAIN_THREAD: Line[] = [
  { label: 'Simulate', color: '#6cc4ff', style: 'area' },
  { label: 'Upload', color: '#ffd27d', style: 'area' },
  { label: 'Draw', color: '#b79bff', style: 'area' },
];
/** Fewer frames than this say too little. */
const FEWEST_FRAMES = 3;

/** The live figures: charts, percentiles, memory, and the bottleneck. */
export class Monitor {
  readonly element: HTMLElement;
  private readonly session: Session;
  private readonly headline = element('h2');
  private readonly detail = element('p');
  /** A long text scrolls, and a keyboard must be able to do that. */
  private readonly verdict = element('div', { className: 'lab-verdict', tabIndex: 0 }, this.headline, this.detail);
  private readonly cells = new Map(FIGURES.map((term) => [term, element('span')]));
  private readonly frames: Chart;
  private readonly mainThread: Chart;

  constructor(session: Session, signal: AbortSignal) {
    this.session = session;
    const gpu: Line[] = session.rig.gpuTimer.isAvailable ? [{ label: 'GPU', color: '#7fe3b8' }] : [];
    const lines: Line[] = [
      { label: 'Frame', color: '#eaf0ff' },
      { label: 'Target', color: '#ff9d9d', style: 'dashed' },
      ...gpu,
    ];
    this.frames = new Chart('Frame time, ms', lines, signal);
    this.mainThread = new Chart('Main thread, ms', MAIN_THREAD, signal);
    const facts = Array.from(this.cells, ([term, cell]) => fact(term, cell, MEANINGS[term]));
    this.element = card(
      'lab-monitor',
      'Live figures',
      this.verdict,
      element('dl', { className: 'lab-figures' }, ...facts),
      element('div', { className: 'lab-charts' }, this.frames.element, this.mainThread.element),
    );
    this.show();
  }

  show(): void {
    const { rig, load, goal, activity } = this.session;
    const { history } = rig;
    const timings = history.length >= FEWEST_FRAMES ? summarise(history) : undefined;
    this.showFigures(timings);
    const diagnosis = load && timings && this.session.diagnose(load, timings);
    this.verdict.dataset.bottleneck = diagnosis?.bottleneck ?? '';
    setText(this.headline, diagnosis?.headline ?? (activity.kind === 'idle' ? 'Nothing to measure' : 'Warming up'));
    setText(this.detail, diagnosis?.detail ?? 'Frames are timed once the count is level.');
    // The last picture stays up between two trials, rather than blink.
    if (!timings && activity.kind !== 'idle') return;

    this.frames.show(
      [history.map(({ interval }) => interval), history.map(() => goal.budget), history.map(({ gpu }) => gpu)],
      [timings?.interval, goal.budget, timings?.gpu],
    );
    this.mainThread.show(
      [
        history.map(({ simulate }) => simulate),
        history.map(({ simulate, upload }) => simulate + upload),
        history.map(({ simulate, upload, draw }) => simulate + upload + draw),
      ],
      [timings?.simulate, timings?.upload, timings?.draw],
    );
  }

  private showFigures(timings: Timings | undefined): void {
    const { rig, load } = this.session;
    const simulation = rig.drawing?.simulation;
    const heap = heapBytes();
    const figures: Record<Figure, string | undefined> = {
      p50: timings && `${milliseconds(timings.p50)} ms`,
      p95: timings && `${milliseconds(timings.p95)} ms`,
      p99: timings && `${milliseconds(timings.p99)} ms`,
      Overdraw: load && timings && `${significant(load.overdraw(timings.particles))}×`,
      'Particle data': simulation && memory(particleBytes(simulation)),
      'JS heap': heap === undefined ? undefined : memory(heap),
    };
    for (const [term, cell] of this.cells) setText(cell, figures[term] ?? '–');
  }
}
