import { snap } from '../../math/scalar.ts';
import { planGravity } from '../forces/gravity.ts';
import { type Obstacle, SIDES } from '../schema/contacts.ts';
import type { Layer } from '../schema/document.ts';
import { type Span, toSpan } from './span.ts';

export type EdgeMode = Layer['edges']['mode'];

export interface ContactPlan {
  /** Left, top, right, bottom. */
  modes: EdgeMode[];
  margins: number[];
  restitution: number;
  clamps: boolean;
  frictionAlong: number;
  frictionInto: number;
  radius: Span;
  mass: Span;
  collides: boolean;
  bodyRestitution: number;
  /** Its own, and then the effect's if it meets those. */
  obstacles: readonly Obstacle[];
  meetsShared: boolean;
  /** The velocity that gravity adds in a tick. */
  gravityX: number;
  gravityY: number;
  /** A contact no faster than two ticks of the layer's accelerations is a body at rest, not an impact. */
  restingSpeed: number;
}

/** The keys of a layer that `planContacts` reads and that an input can drive. */
export const CONTACT_KEYS = ['edges', 'body', 'obstacles', 'gravity', 'drag', 'forces', 'radial', 'tangential'];

/** The most that can press a particle against a surface, in px/s². */
function strongestPull({ gravity, forces, radial, tangential }: Layer): number {
  const fields = Math.max(0, ...forces.map(({ strength }) => Math.abs(strength)));
  return Math.hypot(...gravity) + fields + Math.max(...[...radial, ...tangential].map(Math.abs));
}

export function planContacts(layer: Layer, shared: Obstacle[], tickRate: number): ContactPlan {
  const { edges, body, obstacles, sharedObstacles } = layer;
  const gravity = planGravity(layer, 1 / tickRate);
  return {
    modes: SIDES.map((side) => (edges[side] === 'same' ? edges.mode : edges[side])),
    margins: edges.margin,
    restitution: edges.restitution,
    clamps: edges.rebound === 'clamp',
    frictionAlong: snap(edges.friction[0] / tickRate),
    frictionInto: snap(edges.friction[1] / tickRate),
    radius: toSpan(body.radius),
    mass: toSpan(body.mass),
    collides: body.collide && body.radius.some(Boolean),
    bodyRestitution: body.restitution,
    obstacles: sharedObstacles ? [...obstacles, ...shared] : obstacles,
    meetsShared: sharedObstacles,
    gravityX: gravity.x,
    gravityY: gravity.y,
    restingSpeed: (2 * strongestPull(layer)) / tickRate ** 2,
  };
}
