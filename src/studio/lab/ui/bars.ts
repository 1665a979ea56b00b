import { element } from '../../dom.ts';
import { PATH_IDS, PATHS, type PathId } from '../paths.ts';
import type { Bottleneck } from '../report/diagnosis.ts';
import { formatLimit } from '../report/format.ts';
import { canvasOf, type Result } from '../report/results.ts';
import { type Canvas, isAlike } from '../rig/canvas.ts';

const LIMITED_BY: Record<Bottleneck, string> = {
  simulation: 'limited by simulation',
  upload: 'limited by upload',
  draw: 'limited by drawing',
  pixels: 'limited by painting pixels',
  particles: 'limited by the renderer',
  stutter: 'limited by late frames',
  none: '',
};

function describe({ holds, atCeiling, rangeLow, rangeHigh, bottleneck }: Result): string {
  if (atCeiling) return 'Held at the most that this path takes';
  const range = [rangeLow, rangeHigh].flatMap((count) => (count === null ? [] : formatLimit(count))).join('–');
  return [holds ? `Edge ${range}` : 'No count held', bottleneck && LIMITED_BY[bottleneck]].filter(Boolean).join(', ');
}

/** Reasons not to take a result at its word. */
function caveats(result: Result, canvas: Canvas | undefined): string {
  const { notes, liveMisses, canvasWidth, canvasHeight } = result;
  const isElsewhere = canvas && !isAlike(canvasOf(result), canvas);
  return [
    isElsewhere && `Found on another canvas, of ${canvasWidth} × ${canvasHeight} px.`,
    liveMisses > 0 && 'It missed when left running.',
    notes,
  ]
    .filter(Boolean)
    .join(' ');
}

/** One bar for each path, on a linear scale. It is a list of text, so it needs no description of its own. */
export class Bars {
  readonly element = element('ul', { className: 'lab-bars', ariaLabel: 'The limit of each path' });

  show(results: Map<PathId, Result>, running: PathId | undefined, canvas: Canvas | undefined): void {
    const most = Math.max(1, ...Array.from(results.values(), ({ particles }) => particles));
    const rows = PATH_IDS.map((path) => {
      const result = path === running ? undefined : results.get(path);
      const count = result ? formatLimit(result.particles) : path === running ? 'searching…' : '–';
      const bar = element('div', { className: 'lab-bar' });
      bar.style.setProperty('--share', String((result?.particles ?? 0) / most));
      const row = element('li', {}, element('span', {}, PATHS[path].title), element('b', {}, count), bar);
      row.dataset.path = path;
      if (result) row.append(element('small', {}, describe(result)));
      const warning = result && caveats(result, canvas);
      if (warning) row.append(element('small', { className: 'lab-detours' }, warning));
      return row;
    });
    this.element.replaceChildren(...rows);
  }
}
