/** Controls that the classic scenes share. */
import type { Controller, GUI } from 'lil-gui';
import type { Effect, Layer } from '../../../effect/schema/document.ts';
import type { Pair } from '../../../math/scalar.ts';
import type { Simulation } from '../../../sim/simulation.ts';
import type { Knob } from '../../controls/knobs.ts';

/** A knob on the first layer, whose typed values keep to its slider unless `more` sets limits. */
export function layerKnob(
  param: string,
  value: number,
  slider: Pair,
  apply: (layer: Layer, value: number) => void,
  more: Partial<Knob> = {},
): Knob {
  return { param, value, slider, limits: slider, apply: ({ layers }, next) => apply(layers[0], next), ...more };
}

export function worldKnobs({ size }: Effect): Knob[] {
  return ['Width', 'Height'].map((label, axis) => ({
    param: 'body.radius',
    label,
    description: `The world's ${label.toLowerCase()}. The walls follow it.`,
    value: size[axis],
    slider: [200, 2000],
    limits: [200, 2000],
    whole: true,
    apply(effect, value): void {
      effect.size[axis] = value;
    },
  }));
}

/** A checkbox. `onChange` is called at once too. */
export function addToggle(folder: GUI, label: string, on: boolean, onChange: (on: boolean) => void): Controller {
  onChange(on);
  return folder.add({ on }, 'on').name(label).onChange(onChange);
}

export function addReset(gui: GUI, restart: () => void): void {
  const reset = (): void => {
    gui.reset();
    restart();
  };
  gui.add({ reset }, 'reset').name('Reset to the classic values');
}

/** Tells the simulation that its columns were written to, so that they are drawn afresh and `seek` starts over. */
export function markChanged(simulation: Simulation): void {
  simulation.jumpTo(0, 0);
}

/** Up to this many flakes or stars keep their size. */
export const FULL_SIZE_COUNT = 200;
export const CROWD_NOTE = `Past ${FULL_SIZE_COUNT} they are drawn smaller, and leave the grid of whole pixels.`;

/** Keeps a large count from covering the stage, or from piling up on the same whole pixels. Returns the shrinkage. */
export function shrinkForCount(layer: Layer, count: number): number {
  if (count <= FULL_SIZE_COUNT) return 1;
  const shrink = (FULL_SIZE_COUNT / count) ** 0.38;
  const { look } = layer;
  const size = look.size[0] * shrink;
  layer.wholePixels = false;
  look.size = [size, size];
  look.sizeFactor = [0.5, 1.3];
  if (size < 5) look.texture = ['soft'];
  const opacity = Math.min(1, 0.15 + size / 4);
  look.alpha = look.alpha.map(([time, alpha]) => [time, alpha * opacity]);
  return shrink;
}

/** The knobs that flakes and stars have in common. */
export function lookKnobs({ layers: [{ look }] }: Effect): Knob[] {
  return [
    layerKnob('look.size', look.size[0], [2, 120], (layer, size) => {
      layer.look.size = [size, size];
    }),
    layerKnob(
      'look.spin',
      look.spin[1],
      [0, 720],
      (layer, spin) => {
        layer.look.spin = [-spin, spin];
      },
      { description: 'The fastest turning speed, either way.' },
    ),
  ];
}
