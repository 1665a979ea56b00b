import type { GUI } from 'lil-gui';
import type { Pair } from '../../math/scalar.ts';
import { element } from '../dom.ts';
import { RowController, type RowOptions } from './row.ts';
import { Typing } from './typing.ts';

/** One path a line, as numbers in pairs with any spaces, commas or brackets between. Undefined if it is not that. */
export function parsePaths(text: string): Pair[][] | undefined {
  const lines = text
    .split('\n')
    .map((line) =>
      line
        .split(/[\s,;()[\]]+/)
        .filter(Boolean)
        .map(Number),
    )
    .filter((numbers) => numbers.length > 0);
  const isPath = (numbers: number[]): boolean =>
    numbers.length >= 4 && numbers.length % 2 === 0 && numbers.every(Number.isFinite);
  if (lines.length === 0 || !lines.every(isPath)) return undefined;
  return lines.map((numbers) =>
    Array.from({ length: numbers.length / 2 }, (_, at) => [numbers[at * 2], numbers[at * 2 + 1]]),
  );
}

/** Paths as text: there may be thousands of corners, too many for a slider each. */
export class PathsController extends RowController<Pair[][]> {
  private readonly box: HTMLTextAreaElement;
  private readonly typing: Typing;

  constructor(parent: GUI, holder: { value: Pair[][] }, options: RowOptions<Pair[][]>) {
    const advice = 'Type one path a line, each of two or more corners, as x,y x,y.';
    super(parent, holder, { ...options, description: `${advice} Or drag the corners on the stage.` }, 'flurry-text');
    this.box = element('textarea', { ariaLabel: options.label, rows: 3, spellcheck: false });
    const take = (): boolean => {
      const paths = parsePaths(this.box.value);
      if (paths) this.load(paths);
      else this.box.setCustomValidity(advice);
      return paths !== undefined;
    };
    this.typing = new Typing(this.box, take, () => this.updateDisplay());
    this.fill(this.box);
  }

  protected display(paths: Pair[][]): void {
    if (this.typing.isOn) return;
    this.box.value = this.box.defaultValue = paths.map((path) => path.join('  ')).join('\n');
    this.box.setCustomValidity('');
  }
}
