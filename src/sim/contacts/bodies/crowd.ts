/**
 * The bodies of one layer and their contacts, while a tick solves them. Both are scratch that the layers take turns with,
 * and grow to the largest crowd.
 */

/** What is known about a body. One that is `held` stands on a surface, or on others that do. */
export const Mark = { touches: 1, held: 2, nearSolid: 4, loaded: 8, asleep: 16 } as const;

/** Lengthens every array of a table, and keeps what they hold. */
export function grow(table: object, least: number): void {
  const length = Math.ceil(least * 1.25) + 64;
  for (const [name, values] of Object.entries(table)) {
    if (!ArrayBuffer.isView(values)) continue;
    const larger = new (values.constructor as new (length: number) => Float64Array)(length);
    larger.set(values as Float64Array);
    Object.assign(table, { [name]: larger });
  }
}

/**
 * Bodies are numbered from the lowest up, by where they began the tick. A surface that a body touches is a body too, which
 * comes after the particles.
 */
class Crowd {
  particles = 0;
  count = 0;
  slots = new Int32Array(0);
  x = new Float64Array(0);
  y = new Float64Array(0);
  vx = new Float64Array(0);
  vy = new Float64Array(0);
  fromX = new Float64Array(0);
  fromY = new Float64Array(0);
  radii = new Float64Array(0);
  /** One over the mass, or 0 for what nothing can move: a surface, a sleeper, or one that is stuck. */
  lightness = new Float64Array(0);
  /** What `energyOf` gave after its own move. */
  energies = new Float64Array(0);
  marks = new Uint8Array(0);
  /** A particle's id, or for a surface a number made from its normal. */
  keys = new Int32Array(0);
  /** Its first contact as the upper body, or -1. */
  firsts = new Int32Array(0);
  /** The particles that touch anything and can move, from the lowest up. */
  touching = new Int32Array(0);
  touchingCount = 0;

  /** Gravity in one tick, its size, and the unit vector against it. With none, up is up the screen. */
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
  /** See `levelOf`. */
  levelsPerPixel = 0.5;

  /** Makes room for this many more bodies, and returns the number of the first. */
  add(added: number): number {
    this.count += added;
    if (this.count > this.marks.length) grow(this, this.count);
    return this.count - added;
  }

  /** For each unit of mass, from the height at which it began the tick. See `kernels/rebound.ts` for the half tick. */
  energyOf(body: number): number {
    const { gravityX, gravityY } = this;
    const vx = this.vx[body] + gravityX / 2;
    const vy = this.vy[body] + gravityY / 2;
    const fall = gravityX * (this.x[body] - this.fromX[body]) + gravityY * (this.y[body] - this.fromY[body]);
    return (vx * vx + vy * vy) / 2 - fall;
  }
}

class Contacts {
  count = 0;
  /** The normal points from the lower body to the upper one, which is never a surface. */
  lower = new Int32Array(0);
  upper = new Int32Array(0);
  normalX = new Float64Array(0);
  normalY = new Float64Array(0);
  /** The distance along the normal that the two are kept at. */
  apart = new Float64Array(0);
  /** The impulse that takes one unit off their closing speed. */
  mass = new Float64Array(0);
  restitution = new Float64Array(0);
  /** The impulse that has held them apart in this tick. */
  load = new Float64Array(0);
  /** How fast they may close without overlapping. */
  leeway = new Float64Array(0);
  /** The upper body's next contact, or -1. */
  nexts = new Int32Array(0);
  /** The contacts that the present pass works on. */
  chosen = new Int32Array(0);

  reserve(more: number): void {
    if (this.count + more > this.lower.length) grow(this, this.count + more);
  }
}

export const crowd = new Crowd();
export const contacts = new Contacts();
