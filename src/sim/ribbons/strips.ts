import type { Emission } from '../emitter-state.ts';
import type { Store } from '../store.ts';

/** The source of a strip that is still growing: an emitter, or the parent of a trail. */
export class Lead {
  readonly emission: Emission;
  /** Tells it from its emitter's other leads. */
  readonly key: number;
  /** Its strip's number, and how many particles have joined that. */
  strip = 0;
  knots = 0;
  /** The slot and the knot of the newest that has been launched. The slot is -1 where there is none. */
  slot = -1;
  lastKnot = -1;
  /** The last tick in which it emitted, for how much of that tick it no longer did, and where it was by then. */
  tick = 0;
  early = 0;
  x = 0;
  y = 0;
  /** The strip runs on from its newest particle to that place. */
  isReached = false;
  /** Its time in its loop, and its emitter's `jumps`, in that tick. */
  loopTime = -1;
  jumps: number;

  constructor(emission: Emission, key: number) {
    this.emission = emission;
    this.key = key;
    this.jumps = emission.emitter.jumps;
  }
}

/** What a layer needs to tell which strip a newborn joins. A drawer needs only the particles' own columns. */
export class Strips {
  /** Strips so far. 0 is for particles that were in flight before the layer had any. */
  count = 0;
  readonly byStrip = new Map<number, Lead>();
  /** By the emitter's row, and the lead's key. */
  readonly byRow: Map<number, Lead>[] = [];
  /** The store, and its `layoutRevision`, in which the leads' slots are right. */
  located: { store?: Store; revision: number } = { revision: 0 };

  find(emission: Emission, key: number): Lead {
    const leads = (this.byRow[emission.emitter.row] ??= new Map());
    const known = leads.get(key);
    if (known?.emission === emission) return known;
    const lead = new Lead(emission, key);
    leads.set(key, lead);
    this.cut(lead);
    return lead;
  }

  /** The lead's next particle starts another strip. */
  cut(lead: Lead): void {
    this.byStrip.delete(lead.strip);
    lead.strip = this.next();
    lead.knots = 0;
    lead.slot = lead.lastKnot = -1;
    this.byStrip.set(lead.strip, lead);
  }

  next(): number {
    this.count = (this.count + 1) | 0;
    return this.count;
  }

  drop(lead: Lead): void {
    const leads = this.byRow[lead.emission.emitter.row];
    this.byStrip.delete(lead.strip);
    if (leads.get(lead.key) === lead) leads.delete(lead.key);
  }

  clear(): void {
    this.count = this.byRow.length = 0;
    this.byStrip.clear();
  }
}
