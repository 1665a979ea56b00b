import type { Fields } from '../param.ts';
import { fields } from './fields.ts';
import type { Force } from './force.ts';
import { gravity } from './gravity.ts';
import { jitter } from './jitter.ts';
import { orbit } from './orbit.ts';
import { radial } from './radial.ts';
import { repel } from './repel.ts';
import { speedLimit } from './speed-limit.ts';
import { speedOverLife } from './speed-over-life.ts';
import { turbulence } from './turbulence.ts';
import { weave } from './weave.ts';
import { windParams } from './wind.ts';

/** In the order of their keys in a layer, and so in the studio's panel. */
const LISTED = [gravity, jitter, speedOverLife, speedLimit, radial, orbit, turbulence, weave, repel, fields] as const;

export type AnyForce = Force<Fields, object>;
export const FORCES: readonly AnyForce[] = LISTED;

type ParamsOf<List> = List extends readonly [{ params: infer Own }, ...infer Rest] ? Own & ParamsOf<Rest> : unknown;

export const motionFields: typeof windParams & ParamsOf<typeof LISTED> = Object.assign(
  { ...gravity.params, ...windParams },
  ...LISTED.map(({ params }) => params),
);
