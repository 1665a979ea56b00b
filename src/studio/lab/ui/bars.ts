import { element } from '../../dom.ts';
import { PATH_IDS, PATHS, type PathId } from '../paths.ts';
import type { Bottleneck } from '../report/diagnosis.ts';
import { milliseconds, significant } from '../report/format.ts';
import type { Result } from '../report/results.ts';

const LIMITED_BY: Record<Bottleneck, string> = {
  simulation: 'limited by simulation',
  upload: 'limited by upload',
  draw: 'limited by drawing',
  pixels: 'limited by painting pixels',
  particles: 'limited by the renderer',
  stutter: 'limited by late frames',
  none: '',
};

function describe({ holds, atCeiling, p95Ms, bottleneck }: Result): string {
  const limit = atCeiling ? 'the most that this path takes' : bottleneck && LIMITED_BY[bottleneck];
  return [holds ? `p95 ${milliseconds(p95Ms ?? 0)} ms` : 'No count held', limit].filter(Boolean).join(', ');
}

/** One bar for each path, on a linear scale. It is a list of text, so it needs no description of its own. */
export class Bars {
  readonly element = element('ul', { className: 'lab-bars', ariaLabel: 'The limit of each path' });

  show(results: Map<PathId, Result>, running: PathId | undefined): void {
    const most = Math.max(1, ...Array.from(results.values(), ({ particles }) => particles));
    const rows = PATH_IDS.map((path) => {
      const result = path === running ? undefined : results.get(path);
      const count = result ? significant(result.particles, 3) : path === running ? 'searching…' : '–';
      const bar = element('div', { className: 'lab-bar' });
      bar.style.setProperty('--share', String((result?.particles ?? 0) / most));
      const row = element('li', {}, element('span', {}, PATHS[path].title), element('b', {}, count), bar);
      row.dataset.path = path;
      if (result) row.append(element('small', {}, describe(result)));
      if (result?.notes) row.append(element('small', { className: 'lab-detours' }, result.notes));
      return row;
    });
    this.element.replaceChildren(...rows);
  }
}
