/** The bodies of one layer and their contacts, while a tick solves them. */

/**
 * Where a body's fields lie, and in `BODY` how many there are: they fill one cache line. `LIGHTNESS` is one over the mass.
 * A surface that a body touches is a body too, which nothing can move.
 */
export const BODY_FIELDS = {
  X: 0,
  Y: 1,
  VX: 2,
  VY: 3,
  FROM_X: 4,
  FROM_Y: 5,
  RADIUS: 6,
  LIGHTNESS: 7,
  BODY: 8,
} as const;

/** The same for a contact. The normal points from its lower body to its upper one, which is never a surface. */
export const CONTACT_FIELDS = {
  NORMAL_X: 0,
  NORMAL_Y: 1,
  /** The distance along the normal that the two are kept at. */
  APART: 2,
  /** The impulse that takes one unit off their closing speed. */
  MASS: 3,
  RESTITUTION: 4,
  /** The impulse that has held them apart in this tick. */
  LOAD: 5,
  /** How fast they may close without overlapping. */
  LEEWAY: 6,
  /** Half a tick of the gravity that presses a body on a surface: see `kernels/rebound.ts`. */
  HALF_PULL: 7,
  CONTACT: 8,
} as const;

const { BODY } = BODY_FIELDS;
const { CONTACT } = CONTACT_FIELDS;

/** What is known about a body. One that is `held` stands on a surface, or on others that do. */
export const Mark = { touches: 1, held: 2, nearSolid: 4, loaded: 8 } as const;

function grown<Values extends Float64Array | Int32Array | Uint8Array>(values: Values, length: number): Values {
  const larger = new (values.constructor as new (length: number) => Values)(length);
  larger.set(values);
  return larger;
}

/** Scratch that the layers take turns with. It grows to the largest crowd. Bodies are numbered by their rank in the grid. */
export class Crowd {
  /** The particles, and those together with the surfaces, which come after them. */
  particles = 0;
  count = 0;
  bodies = new Float64Array(0);
  marks = new Uint8Array(0);
  /** A particle's id, or for a surface a number made from its normal. */
  keys = new Int32Array(0);
  /** Its height against gravity, in quarters of the largest radius. */
  levels = new Int32Array(0);
  /** Each body's first contact as the upper one, and each contact's next, or -1. */
  firsts = new Int32Array(0);
  nexts = new Int32Array(0);

  contactCount = 0;
  contacts = new Float64Array(0);
  /** Each contact's lower and upper body. */
  pairs = new Int32Array(0);
  /** The contacts that the present pass works on. */
  chosen = new Int32Array(0);

  /** Gravity in one tick, its size, and the unit vector against it. */
  gravityX = 0.5;
  gravityY = 0.5;
  gravity = 0.5;
  upX = 0.5;
  upY = 0.5;
  /** A contact that closes no faster is at rest. */
  restingSpeed = 0.5;
  /** The largest radius, and how far apart two bodies may be and still have a contact. */
  radius = 0.5;
  margin = 0.5;
  /** The bodies that can move, before each rank and in all. */
  awakeBefore = new Int32Array(0);
  /** Each slot's body. Going by slots reads the store's many columns in order, which a large crowd needs to stay in the cache. */
  ranks = new Int32Array(0);

  /** Makes room for this many more bodies, and returns the number of the first. */
  addBodies(added: number): number {
    const first = this.count;
    this.count += added;
    if (this.count > this.marks.length) {
      const length = Math.ceil(this.count * 1.25) + 16;
      this.bodies = grown(this.bodies, length * BODY);
      this.marks = grown(this.marks, length);
      this.keys = grown(this.keys, length);
      this.levels = grown(this.levels, length);
      this.firsts = grown(this.firsts, length);
      this.ranks = grown(this.ranks, length);
      this.awakeBefore = grown(this.awakeBefore, length + 1);
    }
    return first;
  }

  /** Returns where its fields start. */
  addContact(lower: number, upper: number): number {
    const contact = this.contactCount++;
    if (contact === this.nexts.length) {
      const length = Math.ceil(contact * 1.5) + 64;
      this.contacts = grown(this.contacts, length * CONTACT);
      this.pairs = grown(this.pairs, length * 2);
      this.nexts = grown(this.nexts, length);
      this.chosen = new Int32Array(length);
    }
    this.pairs[contact * 2] = lower;
    this.pairs[contact * 2 + 1] = upper;
    this.nexts[contact] = this.firsts[upper];
    this.firsts[upper] = contact;
    this.marks[lower] |= Mark.touches;
    this.marks[upper] |= Mark.touches;
    return contact * CONTACT;
  }
}

export const crowd = new Crowd();
