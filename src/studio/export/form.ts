import type { Pair } from '../../math/scalar.ts';
import { NumberField } from '../controls/number-field.ts';
import { type Choices, createSelect } from '../controls/plain.ts';
import { element } from '../dom.ts';
import { ICONS, iconButton } from '../icons.ts';
import { STUDIO_LIMITS } from '../shared/limits.ts';
import type { StageSettings } from '../shared/stage/stage-settings.ts';
import { EXPORT_LIMITS, type ExportSettings, FORMATS, fitSize } from './settings.ts';

const SHORTEST_LENGTH = 0.01;
const MOTIONS: Choices = [
  ['stays', 'Stays in place'],
  ['wanders', 'Wanders, as on the stage'],
];

function row(label: string, ...controls: HTMLElement[]): HTMLElement {
  return element('div', { className: 'export-row' }, element('span', {}, label), ...controls);
}

/** The rows for one format. They change `settings` in place. */
export function createRows(settings: ExportSettings, stage: StageSettings, onChange: () => void): HTMLElement[] {
  const { format } = settings;
  const info = FORMATS[format];
  const refreshers: (() => void)[] = [];
  const refresh = (): void => {
    for (const show of refreshers) show();
  };
  const change = (changes: Partial<ExportSettings>): void => {
    Object.assign(settings, changes);
    refresh();
    onChange();
  };
  const number = (
    label: string,
    unit: string,
    limits: Pair,
    get: () => number,
    set: (value: number) => void,
  ): HTMLElement => {
    const field = new NumberField(label, { limits, whole: unit !== 's' }, set);
    refreshers.push(() => field.show(get()));
    return field.withUnit(unit);
  };
  const timing = (label: string, unit: string, limits: Pair, key: 'start' | 'length' | 'rate'): HTMLElement => {
    const set = (value: number): void => change({ [key]: value });
    return row(
      label,
      number(label, unit, limits, () => settings[key], set),
    );
  };

  const lock = iconButton(ICONS.link, 'Keep the shape', () =>
    change({ shape: settings.shape ? undefined : settings.size }),
  );
  refreshers.push(() => {
    lock.ariaPressed = String(settings.shape !== undefined);
  });
  const side = (label: string, axis: 0 | 1): HTMLElement => {
    const set = (value: number): void => {
      const { shape } = settings;
      const other = shape ? (value * shape[1 - axis]) / shape[axis] : settings.size[1 - axis];
      change({ size: fitSize(axis === 0 ? [value, other] : [other, value], format) });
    };
    return number(label, 'px', [EXPORT_LIMITS.smallestSide, info.side[1]], () => settings.size[axis], set);
  };

  const backgrounds: Choices = [['color', 'Colour']];
  if (info.hasAlpha) backgrounds.unshift(['none', 'Transparent']);
  if (stage.picture) backgrounds.push(['image', 'The stage’s image']);
  const select = createSelect('Background', backgrounds, (choice) =>
    change({ background: choice as ExportSettings['background'] }),
  );
  const swatch = element('input', { type: 'color', className: 'flurry-swatch', ariaLabel: 'Background colour' });
  swatch.addEventListener('change', () => change({ color: swatch.value }));
  refreshers.push(() => {
    select.value = settings.background;
    swatch.value = settings.color;
    swatch.hidden = settings.background !== 'color';
  });

  const rows = [
    row('Size', side('Width', 0), lock, side('Height', 1)),
    row('Background', select, swatch),
    timing(format === 'png' ? 'Time' : 'Start', 's', [0, STUDIO_LIMITS.timelineSeconds], 'start'),
  ];
  if (format !== 'png') {
    rows.push(
      timing('Length', 's', [SHORTEST_LENGTH, EXPORT_LIMITS.seconds], 'length'),
      timing('Frame rate', '/s', [1, info.rate[1]], 'rate'),
    );
  }
  if (stage.follow) {
    const motion = createSelect('Emitter', MOTIONS, (choice) => change({ wanders: choice === 'wanders' }));
    motion.value = settings.wanders ? 'wanders' : 'stays';
    rows.push(row('Emitter', motion));
  }
  refresh();
  return rows;
}
