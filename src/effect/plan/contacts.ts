import { snap } from '../../math/scalar.ts';
import { SIDES } from '../schema/contacts.ts';
import type { Layer } from '../schema/document.ts';
import { type Span, toSpan } from './span.ts';

export type EdgeMode = Layer['edges']['mode'];

/** A circle has no half-size, and a box no radius. */
export interface ObstaclePlan {
  x: number;
  y: number;
  halfWidth: number;
  halfHeight: number;
  radius: number;
  round: boolean;
  kills: boolean;
  restitution: number;
  friction: number;
}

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
  obstacles: ObstaclePlan[];
  /** A contact no faster than two ticks of gravity is a body at rest, not an impact. */
  restingSpeed: number;
}

export function planContacts({ edges, body, obstacles, gravity }: Layer, tickRate: number): ContactPlan {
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
    obstacles: obstacles.map((obstacle) => ({
      x: obstacle.position[0],
      y: obstacle.position[1],
      halfWidth: obstacle.type === 'box' ? obstacle.size[0] / 2 : 0,
      halfHeight: obstacle.type === 'box' ? obstacle.size[1] / 2 : 0,
      radius: obstacle.type === 'circle' ? obstacle.radius : 0,
      round: obstacle.type === 'circle',
      kills: obstacle.mode === 'kill',
      restitution: obstacle.restitution,
      friction: obstacle.friction,
    })),
    restingSpeed: (2 * Math.hypot(...gravity)) / tickRate ** 2,
  };
}
