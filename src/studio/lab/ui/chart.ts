import uPlot from 'uplot';
import { element, setText } from '../../dom.ts';
import { milliseconds, significant } from '../report/format.ts';

export interface Line {
  label: string;
  color: string;
  style?: 'area' | 'dashed';
}

const AXIS = { stroke: '#a9b6d9', font: '10px "Inter Variable", system-ui, sans-serif', ticks: { show: false } };

/** Milliseconds over the latest frames. Its legend carries the figures, so the picture is not needed to read it. */
export class Chart {
  readonly element: HTMLElement;
  private readonly plot: uPlot;
  private readonly values: HTMLElement[] = [];

  /** `lines` are drawn first on top. */
  constructor(title: string, lines: Line[], signal: AbortSignal) {
    const items = lines.map(({ label, color, style = '' }) => {
      const value = element('b', {}, '–');
      this.values.push(value);
      const item = element('li', { className: style }, `${label} `, value);
      item.style.setProperty('--color', color);
      return item;
    });
    const area = element('div', { className: 'lab-plot', role: 'img', ariaLabel: `Chart of ${title}` });
    const caption = element('figcaption', {}, element('h3', {}, title), element('ul', {}, ...items));
    this.element = element('figure', { className: 'lab-chart' }, caption, area);

    const series = lines.toReversed().map(
      ({ color, style }): uPlot.Series => ({
        stroke: color,
        width: style ? 1 : 1.5,
        fill: style === 'area' ? color : undefined,
        dash: style === 'dashed' ? [4, 4] : undefined,
        points: { show: false },
        spanGaps: true,
      }),
    );
    const options: uPlot.Options = {
      width: 1,
      height: 1,
      padding: [8, 0, 8, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false }, y: { range: (_, __, most) => [0, (most || 1) * 1.15] } },
      axes: [
        { show: false },
        {
          ...AXIS,
          size: 34,
          gap: 4,
          space: 22,
          grid: { stroke: '#a0beff1c', width: 1 },
          values: (_, ticks) => ticks.map((tick) => significant(tick, 3)),
        },
      ],
      series: [{}, ...series],
    };
    this.plot = new uPlot(options, [[], ...lines.map(() => [])], area);
    const observer = new ResizeObserver(() =>
      this.plot.setSize({ width: area.clientWidth, height: area.clientHeight }),
    );
    observer.observe(area);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.plot.destroy();
    });
  }

  /** One column and one figure for each line. Any more are left out. */
  show(columns: (number | undefined)[][], figures: (number | undefined)[]): void {
    this.plot.setData([columns[0].map((_, index) => index), ...columns.slice(0, this.values.length).reverse()]);
    for (const [index, value] of this.values.entries()) {
      const figure = figures[index];
      setText(value, figure === undefined ? '–' : milliseconds(figure));
    }
  }
}
