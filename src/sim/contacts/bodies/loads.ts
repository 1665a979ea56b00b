/**
 * The impulses that held a layer's bodies apart in the last tick. A few rounds cannot carry a pile's weight to the floor,
 * but rounds that start from these can.
 */
import type { Int } from '../../../math/kernel-language.ts';
import { contacts, crowd } from './crowd.ts';
import { stored } from './stored.ts';

/** By that tick's contacts: the upper body's next, the lower body's key, and the impulse. */
class Loads {
  count: Int = 0;
  nexts = new Int32Array(0);
  keys = new Int32Array(0);
  impulses = new Float32Array(0);
}

/** By the upper body's slot in that tick: its first contact, or -1. */
class FirstLoads {
  count: Int = 0;
  entries = new Int32Array(0);
}

export const loads = new Loads();
export const firstLoads = new FirstLoads();

export function recallLoads(): void {
  const { slots, keys: bodyKeys } = crowd;
  const { count, lower, upper, load } = contacts;
  const { nexts, keys, impulses } = loads;
  for (let contact = 0; contact < count; contact++) {
    const was = stored.lastSlot[slots[upper[contact]]];
    const key = bodyKeys[lower[contact]];
    let entry = was >= 0 && was < firstLoads.count ? firstLoads.entries[was] : -1;
    while (entry >= 0 && keys[entry] !== key) entry = nexts[entry];
    load[contact] = entry >= 0 ? impulses[entry] : 0;
    // Two surfaces may share a key.
    if (entry >= 0) keys[entry] = ~key;
  }
}

export function rememberLoads(): void {
  const { slots, keys: bodyKeys, particles } = crowd;
  const { count, lower, load } = contacts;
  const { nexts, keys, impulses } = loads;
  const { entries } = firstLoads;
  const { count: slotCount, lastSlot } = stored;
  for (let slot = 0; slot < slotCount; slot++) {
    lastSlot[slot] = slot;
    entries[slot] = -1;
  }
  for (let body = 0; body < particles; body++) entries[slots[body]] = crowd.firsts[body];
  for (let contact = 0; contact < count; contact++) {
    nexts[contact] = contacts.nexts[contact];
    keys[contact] = bodyKeys[lower[contact]];
    impulses[contact] = load[contact];
  }
  loads.count = count;
  firstLoads.count = slotCount;
}
