import Chart from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { element } from '../../../dom.ts';
import type { Box } from '../../../scene.ts';
import { placeElement } from '../framing.ts';
import '../classics.css';
import { PIXELS_PER_METRE } from './energy.ts';

const SECONDS_SHOWN = 10;
const SERIES = [
  { label: 'Height', scale: 'px', stroke: '#8fd3ff', width: 2 },
  { label: 'Energy', scale: 'J/kg', stroke: '#ffd27d', width: 2 },
  { label: 'Kinetic', scale: 'J/kg', stroke: '#ff9db8', width: 1 },
];
const AXIS = { font: '10px "Inter Variable", sans-serif', ticks: { show: false }, gap: 3 };

/** The followed bird's height and energy over the last seconds. */
export class Plot {
  readonly element: HTMLElement;
  private readonly legend = SERIES.map(() => element('span'));
  /** Times, and then each series. */
  private readonly data: [number[], ...number[][]] = [[], ...SERIES.map(() => [])];
  private readonly chart: Chart;
  private isStale = false;

  constructor(signal: AbortSignal) {
    for (const [index, { stroke }] of SERIES.entries()) this.legend[index].style.color = stroke;
    this.element = element(
      'figure',
      {
        className: 'classic-plot glass',
        ariaLabel: 'Height and energy over time',
        title: `Energy is kinetic plus potential, with ${PIXELS_PER_METRE} px to a metre.`,
      },
      element('figcaption', {}, ...this.legend),
    );
    const fromZero: Chart.Scale = { range: (_, min, max) => [Math.min(0, min), Math.max(1, max * 1.1)] };
    const upright = { ...AXIS, size: 34, space: 22 };
    this.chart = new Chart(
      {
        width: 300,
        height: 100,
        padding: [6, 0, 0, 0],
        legend: { show: false },
        cursor: { show: false },
        scales: {
          x: { time: false, range: (_, min) => [min, min + SECONDS_SHOWN] },
          px: fromZero,
          // More headroom, so that the energy's line does not lie on the height's peaks.
          'J/kg': { range: (_, min, max) => [Math.min(0, min), Math.max(1, max * 1.25)] },
        },
        axes: [
          { ...AXIS, size: 18, stroke: '#a9b6d9', grid: { show: false }, values: (_, at) => at.map((t) => `${t} s`) },
          { ...upright, scale: 'px', stroke: SERIES[0].stroke, grid: { stroke: '#a0beff1c', width: 1 } },
          { ...upright, scale: 'J/kg', stroke: SERIES[1].stroke, side: 1, grid: { show: false } },
        ],
        series: [{}, ...SERIES.map((series) => ({ ...series, points: { show: false } }))],
      },
      this.data,
      this.element,
    );
    signal.addEventListener('abort', () => this.chart.destroy());
  }

  place(box: Box | undefined): void {
    placeElement(this.element, box);
    if (box) this.chart.setSize({ width: box.width - 10, height: box.height - 28 });
  }

  add(time: number, values: number[]): void {
    const isFull = time - this.data[0][0] > SECONDS_SHOWN;
    for (const [index, value] of [time, ...values].entries()) {
      this.data[index].push(value);
      if (isFull) this.data[index].shift();
    }
    this.isStale = true;
  }

  clear(): void {
    for (const column of this.data) column.length = 0;
  }

  draw(): void {
    if (!this.isStale || this.element.hidden) return;
    this.isStale = false;
    this.chart.setData(this.data);
    for (const [index, { label, scale }] of SERIES.entries()) {
      const value = this.data[index + 1].at(-1) ?? 0;
      this.legend[index].textContent = `${label} ${Math.round(value) + 0} ${scale}`;
    }
  }
}
