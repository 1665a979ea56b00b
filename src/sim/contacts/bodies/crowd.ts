/** The bodies of one layer and their contacts, while a tick solves them. Both are tables of `scratch.ts`. */
import type { Int } from '../../../math/kernel-language.ts';

/** What is known about a body. One that is `held` stands on a surface, or on others that do. */
export const Mark = { touches: 1, held: 2, nearSolid: 4, loaded: 8, asleep: 16 } as const;

/**
 * Bodies are numbered from the lowest up, by where they began the tick. A surface that a body touches is a body too, which
 * comes after the particles.
 */
class Crowd {
  particles: Int = 0;
  count: Int = 0;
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
  touchingCount: Int = 0;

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
  /** Something presses them together. Otherwise they carry no load from tick to tick, and make no pile. */
  isPressed = false;
  /** They fall, and something takes their energy, so they will end in a pile. */
  piles = false;
  /** A program moves an obstacle that they may touch. */
  isDriven = false;
  wraps = false;
  /** From the layer's plan. `bulkSeed` picks a body's radius and its mass from their ranges. */
  tickRate = 0.5;
  restitution = 0.5;
  bulkSeed: Int = 0;
  contactSeed: Int = 0;
  leastRadius = 0.5;
  radiusRange = 0.5;
  leastMass = 0.5;
  massRange = 0.5;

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
  count: Int = 0;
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
  /** The contacts that touch, and so may bounce. */
  chosen = new Int32Array(0);
}

/** The bounces that are reported as impacts: the contact, its closing speed, and the upper body's velocity afterwards. */
class Blows {
  areWanted = false;
  count: Int = 0;
  contacts = new Int32Array(0);
  speeds = new Float32Array(0);
  vx = new Float32Array(0);
  vy = new Float32Array(0);
}

export const crowd = new Crowd();
export const contacts = new Contacts();
export const blows = new Blows();
