import { TypedField } from '../controls/number-field.ts';
import { type Choices, createSelect } from '../controls/plain.ts';
import { formatValue, parseTyped } from '../controls/slider-scale.ts';
import { element } from '../dom.ts';
import { ICONS, iconButton } from '../icons.ts';
import type { StageSettings } from '../shared/stage/stage-settings.ts';
import {
  type ExportSettings,
  FORMATS,
  findLimitProblem,
  isAllowed,
  type NumberKey,
  type NumberSetting,
  numbersOf,
  sizeWith,
} from './settings.ts';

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
  const set = (key: NumberKey, value: number): void =>
    change(
      key === 'width' || key === 'height'
        ? { size: sizeWith(settings, Number(key === 'height'), value) }
        : { [key]: value },
    );
  const number = (key: NumberKey): HTMLElement => {
    const current = (): NumberSetting => numbersOf(settings).get(key) as NumberSetting;
    // It takes any text and keeps it on show. One that went back to its old value would have another file saved.
    const field = new TypedField(current().label, String, '', (text) => set(key, parseTyped(text)));
    const { input } = field;
    input.inputMode = 'decimal';
    // So that Export is enabled by the time that it is pressed.
    input.addEventListener('input', () => findLimitProblem(settings) && set(key, parseTyped(input.value)));
    refreshers.push(() => {
      const { value } = current();
      field.showText(Number.isFinite(value) ? formatValue(value) : input.value);
      input.ariaInvalid = String(!isAllowed(current()));
    });
    return element('label', { className: 'flurry-field' }, input, element('span', {}, current().unit));
  };

  const lock = iconButton(ICONS.link, 'Keep the shape', () =>
    change({ shape: settings.shape || !settings.size.every((side) => side > 0) ? undefined : settings.size }),
  );
  refreshers.push(() => {
    lock.ariaPressed = String(settings.shape !== undefined);
  });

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

  const rows = [row('Size', number('width'), lock, number('height')), row('Background', select, swatch)];
  for (const [key, { label, unit }] of numbersOf(settings)) if (unit !== 'px') rows.push(row(label, number(key)));
  if (stage.follow) {
    const motion = createSelect('Emitter', MOTIONS, (choice) => change({ wanders: choice === 'wanders' }));
    motion.value = settings.wanders ? 'wanders' : 'stays';
    rows.push(row('Emitter', motion));
  }
  refresh();
  return rows;
}
