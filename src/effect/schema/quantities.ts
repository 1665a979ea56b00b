/** Units and limits that several parameters share. The limits keep every Float32 in the store finite. */
import { LIMITS } from '../limits.ts';
import type { Quantity } from '../param.ts';

export const COORDINATE: Quantity = { unit: 'px', limits: [-1e6, 1e6], slider: [-200, 1200] };
export const OFFSET: Quantity = { ...COORDINATE, slider: [-500, 500] };
export const LENGTH: Quantity = { unit: 'px', limits: [0, 1e6], slider: [0, 1000] };
export const SPEED: Quantity = { unit: 'px/s', limits: [0, 1e6], slider: [0, 1000] };
export const VELOCITY: Quantity = { unit: 'px/s', limits: [-1e6, 1e6], slider: [-1000, 1000] };
export const ACCELERATION: Quantity = { unit: 'px/s²', limits: [-1e7, 1e7], slider: [-2000, 2000] };
export const ANGLE: Quantity = { unit: '°', limits: [-1e6, 1e6], slider: [-360, 360] };
export const TURN_RATE: Quantity = { unit: '°/s', limits: [-1e6, 1e6], slider: [-720, 720] };
export const TIME: Quantity = { unit: 's', limits: [0, 1e6], slider: [0, 10] };
export const FREQUENCY: Quantity = { unit: 'Hz', limits: [0, 1000], slider: [0, 4] };
export const FRACTION: Quantity = { unit: '', limits: [0, 1], slider: [0, 1] };
export const FACTOR: Quantity = { unit: '×', limits: [0, 1000], slider: [0, 4] };
export const COUNT: Quantity = { unit: '', limits: [0, LIMITS.capacity], slider: [0, 1e6], log: true, whole: true };
