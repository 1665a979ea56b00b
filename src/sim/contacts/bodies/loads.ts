import { CONTACT_FIELDS, crowd } from './crowd.ts';

const { MASS, LOAD, CONTACT } = CONTACT_FIELDS;

/** A load is remembered as growing by at most this factor and this many resting speeds, so that a blow is not taken for weight. */
const GROWTH = 1.25;
const HEADSTART = 2;

/**
 * The impulses that held a layer's bodies apart in the last tick. A few passes cannot carry a pile's weight to the floor,
 * but passes that start from these can.
 */
export class Loads {
  private bodies = 0;
  /** By the upper body's rank in that tick, where its entries start. Each has the lower body's key, and the impulse. */
  private starts = new Int32Array(1);
  private keys = new Int32Array(0);
  private impulses = new Float32Array(0);
  /** By contact, what it started from in this tick. */
  private recalled = new Float32Array(0);

  /** `ranks` are by slot, and `slots` by the present rank. */
  recall(ranks: Int32Array, slots: Int32Array): void {
    const { firsts, nexts, pairs, contacts, keys: bodyKeys, particles } = crowd;
    if (this.recalled.length < crowd.contactCount) this.recalled = new Float32Array(nexts.length);
    const { starts, keys, impulses, recalled } = this;
    for (let body = 0; body < particles; body++) {
      if (firsts[body] < 0) continue;
      const rank = ranks[slots[body]];
      const isKnown = rank >= 0 && rank < this.bodies;
      const end = isKnown ? starts[rank + 1] : 0;
      for (let contact = firsts[body]; contact >= 0; contact = nexts[contact]) {
        const key = bodyKeys[pairs[contact * 2]];
        let entry = isKnown ? starts[rank] : 0;
        while (entry < end && (keys[entry] !== key || impulses[entry] === 0)) entry++;
        contacts[contact * CONTACT + LOAD] = recalled[contact] = entry < end ? impulses[entry] : 0;
        // Two surfaces may share a key.
        if (entry < end) impulses[entry] = 0;
      }
    }
  }

  remember(ranks: Int32Array, slots: Int32Array): void {
    const { firsts, nexts, pairs, contacts, keys: bodyKeys, particles } = crowd;
    if (this.starts.length <= particles) this.starts = new Int32Array(firsts.length + 1);
    if (this.keys.length < crowd.contactCount) {
      this.keys = new Int32Array(nexts.length);
      this.impulses = new Float32Array(nexts.length);
    }
    const { starts, keys, impulses, recalled } = this;
    const headstart = crowd.restingSpeed * HEADSTART;
    let entry = 0;
    for (let body = 0; body < particles; body++) {
      starts[body] = entry;
      ranks[slots[body]] = body;
      for (let contact = firsts[body]; contact >= 0; contact = nexts[contact]) {
        const at = contact * CONTACT;
        if (contacts[at + LOAD] <= 0) continue;
        keys[entry] = bodyKeys[pairs[contact * 2]];
        impulses[entry++] = Math.min(contacts[at + LOAD], recalled[contact] * GROWTH + contacts[at + MASS] * headstart);
      }
    }
    starts[particles] = entry;
    this.bodies = particles;
  }
}
