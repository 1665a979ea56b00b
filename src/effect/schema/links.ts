import { color, flag, group, number, optional, type Quantity } from '../param.ts';
import { FRACTION, LENGTH } from './quantities.ts';

/** For one layer in one frame. Past these it draws fewer links, since no document foresees plays or a program's bursts. */
export const LINK_LIMITS = {
  /** The oldest this many particles are linked. */
  particles: 250_000,
  /** `perParticle` is lowered as far as it takes to keep the lines between particles within this. */
  lines: 1_000_000,
} as const;

const DISTANCE: Quantity = { ...LENGTH, slider: [0, 400] };

export const linksParam = optional(
  'none',
  group('Lines between near particles, and to the pointer. They are drawn under the particles.', {
    distance: number(150, DISTANCE, 'A line fades to nothing at this length; 0 leaves only those to the pointer.'),
    width: number(1, { ...LENGTH, limits: [0, 1000], slider: [0, 10] }, 'How thick a line is.'),
    color: color('#ffffff', { label: 'Colour', description: "The lines' colour." }),
    opacity: number(1, FRACTION, 'Of the shortest lines between particles.'),
    perParticle: number(
      32,
      { unit: '', limits: [1, 256], slider: [1, 64], whole: true },
      { label: 'Most for each', description: 'In a crowd, a particle reaches only as far as this many neighbours.' },
    ),
    followColor: flag(false, { label: 'Follow colour', description: "Tints each end by its particle's colour." }),
    followAlpha: flag(true, 'A line is as faint as the fainter of its particles.'),
    pointer: group('Lines from particles to the pointer, while there is one.', {
      distance: number(0, DISTANCE, 'A line fades to nothing at this length; 0 draws none.'),
      opacity: number(1, FRACTION, 'Of the shortest lines to the pointer.'),
      color: optional('same', color('#ffffff', { label: 'Colour', description: 'Their own colour.' })),
    }),
  }),
);

export type Links = Exclude<typeof linksParam.default, 'none'>;

/** The cap for each of that many particles. Each line has two ends. */
export function linkCap({ perParticle }: Links, particles: number): number {
  return Math.min(perParticle, Math.floor((2 * LINK_LIMITS.lines) / Math.min(particles, LINK_LIMITS.particles)));
}
