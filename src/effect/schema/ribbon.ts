import { choice, curve, flag, gradient, group, number, optional } from '../param.ts';
import { FACTOR, FRACTION, LENGTH } from './quantities.ts';

/** Over all layers. A document whose own emissions need more is refused. What goes past them later is not drawn. */
export const RIBBON_LIMITS = {
  /** Tails times their `points`. */
  tailPoints: 4_000_000,
  /** Particles that strips run through. */
  stripParticles: 250_000,
} as const;

/** The most tails of the dead that a layer of this capacity keeps. Past it, the oldest go at once. */
export const mostDeadTails = (capacity: number): number => Math.max(256, 3 * capacity);

export const ribbonParam = optional(
  'none',
  group("Draws strips in place of the particles, as wide as `size` is high. The texture's right side is at the head.", {
    mode: choice(
      ['layer', 'particle'],
      "One strip through an emitter's particles in order of birth, or a tail behind each particle.",
    ),
    length: number(
      0.3,
      { unit: 's', limits: [0, 60], slider: [0.02, 3], log: true },
      { label: 'Tail length', description: 'How far back in time a tail reaches.' },
    ),
    points: number(
      24,
      { unit: '', limits: [2, 128], slider: [2, 64], whole: true },
      { label: 'Tail points', description: 'The most places that a tail remembers. A curve joins them.' },
    ),
    width: curve(1, FACTOR, { label: 'Width along', description: 'Scales the width from the head to the end.' }),
    color: gradient('#ffffff', { label: 'Colour along', description: 'Tints the strip from the head to the end.' }),
    alpha: curve(1, FRACTION, { label: 'Alpha along', description: 'Opacity from the head to the end.' }),
    tile: optional(
      'stretch',
      number(
        64,
        { ...LENGTH, limits: [1, 1e6], slider: [4, 1000], log: true },
        'Repeats the texture at this length; `stretch` fits it once to the whole strip.',
      ),
    ),
    caps: choice(
      ['flat', 'round'],
      "A round end reaches half a width further, and bends the texture's last column around it.",
    ),
    smooth: flag(true, 'Curves from particle to particle, or runs straight. Tails always curve.'),
  }),
);
