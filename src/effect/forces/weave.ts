import { bakeCurve, isConstant, readTable, TABLE_SIZE } from '../../math/curve.ts';
import { HUGE, type Table } from '../../math/kernel-language.ts';
import { ageOf, type Moment, type Particle } from '../columns.ts';
import { curve, group, number } from '../param.ts';
import { COORDINATE, LENGTH } from '../schema/quantities.ts';
import type { Force } from './force.ts';
import { speedOverLife } from './speed-over-life.ts';

/** Finer than a life's table, because one length may hold many waves. */
const OFFSETS = 1024;

const params = {
  weave: group('A sideways course that repeats along the way travelled.', {
    offset: curve(
      0,
      { ...COORDINATE, slider: [-100, 100] },
      'The offset to the right of the heading, over one `length`.',
    ),
    length: number(200, { ...LENGTH, limits: [1, 1e6], slider: [10, 1000] }, 'The distance after which it repeats.'),
  }),
};

export interface Settings {
  offsets: Table;
  repeatsPerPixel: number;
  /** Speed over life: whether there is any, its value at birth, and its integral from birth. */
  changesSpeed: boolean;
  firstFactor: number;
  travelled: Table;
}

export const weave: Force<typeof params, Settings, typeof speedOverLife.params> = {
  params,
  phase: 'carry',
  plan(layer, context) {
    if (isConstant(layer.weave.offset)) return [];
    const factors = speedOverLife.plan(layer, context).at(0)?.factors;
    const travelled = new Float32Array(TABLE_SIZE);
    for (let i = 1; factors && i < TABLE_SIZE; i++)
      travelled[i] = travelled[i - 1] + (factors[i - 1] + factors[i]) / 2 / (TABLE_SIZE - 1);
    return [
      {
        offsets: bakeCurve(layer.weave.offset, OFFSETS),
        repeatsPerPixel: 1 / layer.weave.length,
        changesSpeed: factors !== undefined,
        firstFactor: factors?.[0] ?? 1,
        travelled,
      },
    ];
  },
  work: (layer) => (isConstant(layer.weave.offset) ? 0 : 4),
};

/** The offset at an age. The distance is speed × time, with time weighted by speed over life. */
function offsetAt(age: number, speed: number, particle: Particle<'life'>, settings: Settings): number {
  let time = age;
  if (settings.changesSpeed) {
    const { life } = particle;
    time = life < HUGE ? readTable(settings.travelled, TABLE_SIZE, age / life) * life : age * settings.firstFactor;
  }
  const repeats = time * (speed * settings.repeatsPerPixel);
  return readTable(settings.offsets, OFFSETS, repeats - Math.floor(repeats));
}

/** @kernel Moves sideways by this tick's change of offset. That is exact on a straight flight, and needs no column. */
export function swerve(
  particle: Particle<'vx' | 'vy' | 'born' | 'life' | 'scale', 'carryX' | 'carryY'>,
  settings: Settings,
  moment: Moment,
): void {
  const { vx, vy } = particle;
  // As the document has it. The velocity that the offset is measured against keeps the play's scale.
  let speed = Math.sqrt(vx * vx + vy * vy);
  if (moment.hasPlays) speed /= particle.scale;
  const age = ageOf(particle, moment);
  // A particle born inside the last tick has flown straight so far, and catches up now.
  const before = offsetAt(age < 2 ? 0 : age - 1, speed, particle, settings);
  const share = (offsetAt(age, speed, particle, settings) - before) / Math.max(speed, 1e-18);
  particle.carryX -= vy * share;
  particle.carryY += vx * share;
}
