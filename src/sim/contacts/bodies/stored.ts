/** A copy of one layer's columns, by slot. The compiled passes cannot reach the store, which is in another memory. */
import type { Int } from '../../../math/kernel-language.ts';
import type { Store } from '../../store.ts';
import { reserve } from './scratch.ts';

class Stored {
  count: Int = 0;
  x = new Float32Array(0);
  y = new Float32Array(0);
  vx = new Float32Array(0);
  vy = new Float32Array(0);
  step = new Int32Array(0);
  lastSlot = new Int32Array(0);
  fromX = new Float32Array(0);
  fromY = new Float32Array(0);
  id = new Int32Array(0);
  /** Each of these is there only if its flag is set. */
  stuckAge = new Float32Array(0);
  sticks = false;
  scale = new Float32Array(0);
  hasPlays = false;
}

export const stored = new Stored();

const CHANGED = ['x', 'y', 'vx', 'vy', 'step', 'lastSlot'] as const;
const READ = [...CHANGED, 'fromX', 'fromY', 'id', 'stuckAge', 'scale'] as const;

/** The store must be packed. */
export function copyFrom({ count, columns }: Store): void {
  reserve(stored, count);
  stored.count = count;
  stored.sticks = columns.stuckAge.length > 0;
  stored.hasPlays = columns.scale.length > 0;
  for (const name of READ) stored[name].set(columns[name].subarray(0, count));
}

export function copyBackTo({ count, columns }: Store): void {
  for (const name of CHANGED) columns[name].set(stored[name].subarray(0, count));
}
