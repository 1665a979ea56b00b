import { bakeCurve, isConstant, readTable, TABLE_SIZE } from '../../math/curve.ts';
import type { Table } from '../../math/kernel-language.ts';
import { ageOf, type Moment, type Particle } from '../columns.ts';
import { curve } from '../param.ts';
import { FACTOR } from '../schema/quantities.ts';
import type { Force } from './force.ts';

const params = {
  speedOverLife: curve(
    1,
    { ...FACTOR, limits: [-1000, 1000], slider: [0, 2] },
    'Scales how far the velocity carries a particle.',
  ),
};

export interface Settings {
  factors: Table;
}

export const speedOverLife: Force<typeof params, Settings> = {
  params,
  phase: 'carry',
  plan: (layer) =>
    layer.speedOverLife.every((stop) => stop[1] === 1) ? [] : [{ factors: bakeCurve(layer.speedOverLife) }],
  work: (layer) => (isConstant(layer.speedOverLife) ? 0 : 4),
};

/** @kernel Moves by v × curve(middle of the tick). The velocity is left alone, so a curve may pass through 0. */
export function scaleSpeed(
  particle: Particle<'vx' | 'vy' | 'born' | 'life', 'carryX' | 'carryY'>,
  settings: Settings,
  moment: Moment,
): void {
  const extra = readTable(settings.factors, TABLE_SIZE, (ageOf(particle, moment) - 0.5) / particle.life) - 1;
  particle.carryX += particle.vx * extra;
  particle.carryY += particle.vy * extra;
}
