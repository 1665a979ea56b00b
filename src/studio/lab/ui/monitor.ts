import { element } from '../../dom.ts';
import { memory, milliseconds, significant } from '../report/format.ts';
import { particleBytes } from '../report/record.ts';
import { heapBytes } from '../rig/device.ts';
import { summarise, type Timings } from '../search/frames.ts';
import type { Session } from '../session.ts';
import { Chart, type Line } from './chart.ts';
import { card, fact, setText } from './parts.ts';

const FIGURES = {
  p50: ['p50', 'Half of the frames come sooner than this.'],
  p95: ['p95', '19 frames in 20 come sooner than this. A limit is judged by it.'],
  p99: ['p99', '99 frames in 100 come sooner than this.'],
  overdraw: ['Overdraw', 'About how often each pixel is painted in a frame.'],
  state: ['Particle data', 'The particles’ state, on the CPU or the GPU.'],
  heap: ['JS heap', 'Everything in this page’s JavaScript. Only Chromium reports it.'],
};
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
  private readonly cells = new Map(Object.keys(FIGURES).map((key) => [key, element('span')]));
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
    const facts = Object.entries(FIGURES).map(([key, [term, title]]) => fact(term, this.cells.get(key) ?? '', title));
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
      [timings?.typical, goal.budget, timings?.gpu],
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
    const figures: Record<keyof typeof FIGURES, string | undefined> = {
      p50: timings && `${milliseconds(timings.p50)} ms`,
      p95: timings && `${milliseconds(timings.p95)} ms`,
      p99: timings && `${milliseconds(timings.p99)} ms`,
      overdraw: load && simulation && `${significant(load.overdraw(simulation.roughCount))}×`,
      state: simulation && memory(particleBytes(simulation)),
      heap: heap === undefined ? undefined : memory(heap),
    };
    for (const [key, cell] of this.cells) setText(cell, figures[key as keyof typeof FIGURES] ?? '–');
  }
}
