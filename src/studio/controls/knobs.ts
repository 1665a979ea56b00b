import type { Controller, GUI } from 'lil-gui';
import type { Effect } from '../../effect/schema/document.ts';
import { quantityAt } from './declarations.ts';
import { SliderController, type SliderOptions } from './slider.ts';

/** One slider of a scene. Its name, unit, scale and tooltip come from a parameter's declaration, unless given here. */
export interface Knob extends Partial<Omit<SliderOptions, 'resetTo'>> {
  /** The parameter's path in a layer, such as `emit.count`. */
  param: string;
  /** The preset's own value. */
  value: number;
  /** Writes a value into a fresh copy of the preset. Knobs are applied in the order in which they were added. */
  apply: (effect: Effect, value: number) => void;
}

/** A preset with sliders on it. Each change makes a new effect from the preset and every moved slider. */
export class Knobs {
  private readonly preset: Effect;
  private readonly onEffect: (effect: Effect) => void;
  private readonly settings: { knob: Knob; value: number }[] = [];

  constructor(preset: Effect, onEffect: (effect: Effect) => void) {
    this.preset = preset;
    this.onEffect = onEffect;
  }

  get effect(): Effect {
    const effect = structuredClone(this.preset);
    for (const { knob, value } of this.settings) if (value !== knob.value) knob.apply(effect, value);
    return effect;
  }

  add(folder: GUI, knob: Knob): Controller {
    const setting = { knob, value: knob.value };
    this.settings.push(setting);
    const options = { ...quantityAt(knob.param), ...knob, resetTo: knob.value };
    return new SliderController(folder, setting, options).onChange(() => this.onEffect(this.effect));
  }
}
