import { contacts, crowd, grow } from './crowd.ts';

/**
 * The impulses that held a layer's bodies apart in the last tick. A few passes cannot carry a pile's weight to the floor,
 * but passes that start from these can.
 */
export class Loads {
  /** By the upper body's slot in that tick, its first contact, or -1. */
  private firsts = new Int32Array(0);
  /** By that tick's contacts: the next, the lower body's key, and the impulse. */
  private readonly last = { nexts: new Int32Array(0), keys: new Int32Array(0), impulses: new Float32Array(0) };

  recall(lastSlots: Int32Array): void {
    const { slots, keys: bodyKeys } = crowd;
    const { count, lower, upper, load } = contacts;
    const { firsts } = this;
    const { nexts, keys, impulses } = this.last;
    for (let contact = 0; contact < count; contact++) {
      const was = lastSlots[slots[upper[contact]]];
      const key = bodyKeys[lower[contact]];
      let entry = was >= 0 && was < firsts.length ? firsts[was] : -1;
      while (entry >= 0 && keys[entry] !== key) entry = nexts[entry];
      load[contact] = entry >= 0 ? impulses[entry] : 0;
      // Two surfaces may share a key.
      if (entry >= 0) keys[entry] = ~key;
    }
  }

  /** `count` is the layer's, since the crowd may be only a part of it. */
  remember(lastSlots: Int32Array, count: number): void {
    const { slots, keys: bodyKeys, particles } = crowd;
    const { count: contactCount, lower, load } = contacts;
    if (this.firsts.length < count) this.firsts = new Int32Array(lastSlots.length);
    if (this.last.keys.length < contactCount) grow(this.last, contactCount);
    const { firsts } = this;
    const { nexts, keys, impulses } = this.last;
    for (let slot = 0; slot < count; slot++) lastSlots[slot] = slot;
    firsts.fill(-1, 0, count);
    for (let body = 0; body < particles; body++) firsts[slots[body]] = crowd.firsts[body];
    for (let contact = 0; contact < contactCount; contact++) {
      nexts[contact] = contacts.nexts[contact];
      keys[contact] = bodyKeys[lower[contact]];
      impulses[contact] = load[contact];
    }
  }
}
