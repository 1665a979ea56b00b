import type { Quantity } from '../../../effect/param.ts';
import { ColorField } from '../../controls/color-field.ts';
import { NumberField } from '../../controls/number-field.ts';
import { highlightTrack, SliderTrack } from '../../controls/slider-track.ts';
import { element } from '../../dom.ts';
import { ICONS, iconButton } from '../../icons.ts';
import { labelledButton } from '../../shared/ui/buttons.ts';
import { EDITOR_ICONS } from '../ui/editor-icons.ts';
import type { ShotOptions } from './shots.ts';

const PLAIN: ShotOptions = { angle: 0, scale: 1, tint: '#ffffff', intensity: 1 };
const DIALS: [key: 'angle' | 'scale' | 'intensity', name: string, quantity: Quantity][] = [
  ['angle', 'Angle', { unit: '°', limits: [-360, 360], slider: [-180, 180], whole: true }],
  ['scale', 'Scale', { unit: '×', limits: [0.01, 100], slider: [0.25, 4], log: true }],
  ['intensity', 'Intensity', { unit: '×', limits: [0.01, 100], slider: [0.25, 4], log: true }],
];

/** The options that the next click fires with. They are for trying, and are kept nowhere. */
export class FirePanel {
  readonly element = element('div', {
    className: 'fire-panel glass',
    role: 'group',
    ariaLabel: 'Firing options',
    hidden: true,
  });
  readonly button: HTMLButtonElement;
  options = PLAIN;
  private readonly displays: (() => void)[] = [];

  constructor() {
    const toggle = (): void => {
      this.element.hidden = !this.element.hidden;
      this.set({});
      this.button.focus();
    };
    this.button = labelledButton(EDITOR_ICONS.fire, 'Fire', 'Fire the effect by clicking the stage', toggle);
    const close = iconButton(ICONS.close, 'Close the firing options', toggle);
    this.button.classList.add('fire-button');
    const reset = iconButton(ICONS.restart, 'Reset the firing options', () => this.set(PLAIN));
    this.displays.push(() => {
      reset.disabled = JSON.stringify(this.options) === JSON.stringify(PLAIN);
      this.button.ariaExpanded = String(!this.element.hidden);
      this.button.classList.toggle('changed', !reset.disabled);
    });
    const verb = matchMedia('(pointer: coarse)').matches ? 'Tap' : 'Click';
    this.element.append(
      element('header', {}, element('p', {}, `${verb} the stage to fire the effect.`), reset, close),
      ...DIALS.map((dial) => this.dial(...dial)),
      this.tint(),
    );
    this.set({});
  }

  /** An effect that answers clicks itself is never fired. */
  offer(isOffered: boolean): void {
    if (this.button.hidden !== isOffered) return;
    this.button.hidden = !isOffered;
    this.element.hidden = true;
    this.set({});
  }

  private set(changes: Partial<ShotOptions>): void {
    this.options = { ...this.options, ...changes };
    for (const display of this.displays) display();
  }

  private dial(...[key, name, quantity]: (typeof DIALS)[0]): HTMLElement {
    const take = (value: number): void => this.set({ [key]: value });
    const track = new SliderTrack(`Firing ${key}`, quantity, take, () => {});
    const field = new NumberField(`Firing ${key} value`, quantity, take);
    this.displays.push(() => {
      const value = this.options[key];
      track.show(value);
      field.show(value);
      highlightTrack(track.input, [PLAIN[key], value], quantity);
    });
    return row(name, track.input, field.withUnit(quantity.unit));
  }

  private tint(): HTMLElement {
    const field = new ColorField(
      'Firing tint',
      (tint) => this.set({ tint }),
      () => {},
    );
    this.displays.push(() => field.show(this.options.tint));
    return row('Tint', ...field.parts);
  }
}

function row(name: string, ...parts: HTMLElement[]): HTMLElement {
  return element('div', { className: 'flurry-slider' }, element('span', { ariaHidden: 'true' }, name), ...parts);
}
