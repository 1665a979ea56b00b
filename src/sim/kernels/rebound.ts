/**
 * A bounce along a surface's normal, under gravity. Speeds and `pull`, which is gravity, count towards the surface.
 *
 * A tick adds gravity and then moves, so a stored velocity is the mean over the tick. The places lie exactly on a parabola
 * whose velocity is half a tick of gravity more than that. A bounce keeps its energy only if it turns that velocity round,
 * as it was at the surface.
 */

/** A rebound slower than this many ticks of gravity is rest. A body that already rests arrives with half of one. */
const SLOWEST_HOP = 0.75;
/** Pixels by which a stretched tail may reach into a surface, so that a graze does not cut it short. */
const TAIL_SLACK = 0.5;

export interface Arrival {
  speed: number;
  pull: number;
  /** How far past the surface it has flown. */
  depth: number;
  /** The speed that the surface takes, and the share of the rest that it gives back. */
  loss: number;
  restitution: number;
}

/** How far from the surface it ends the tick, and its stored velocity away from it. */
export interface Rebound {
  height: number;
  speed: number;
}

/** One that is not `mirrored` ends the tick on the surface. One that is flies on for the time that it spent past it. */
export function rebound({ speed, pull, depth, loss, restitution }: Arrival, mirrored: boolean): Rebound {
  const atEnd = speed + pull * 0.5;
  const atSurface = Math.sqrt(Math.max(0, atEnd * atEnd - 2 * pull * depth));
  const leaving = Math.max(0, atSurface - loss) * restitution;
  const time = mirrored ? Math.min(1, (2 * depth) / Math.max(atEnd + atSurface, 1e-20)) : 0;
  const rests = pull > 0 && leaving <= pull * SLOWEST_HOP;
  return {
    height: rests ? 0 : (leaving - pull * time * 0.5) * time,
    speed: rests ? 0 : leaving + pull * (0.5 - time),
  };
}

/**
 * The textbook's rule for `rebound: "clamp"`, which turns the stored velocity round and so loses energy on a floor. One that
 * could not leave the floor rests. At a ceiling the rule would gain energy, so there the true rebound stands in.
 */
export function clampedRebound(arrival: Arrival): Rebound {
  const { speed, pull, loss, restitution } = arrival;
  const turned = Math.max(0, speed - loss) * restitution;
  return { height: 0, speed: pull < 0 ? rebound(arrival, false).speed : turned > pull ? turned : 0 };
}

/** The age at which a rebound began, which is as far back as a stretched tail may reach. Rest cuts no tail. */
export function ageAtRebound(age: number, { height, speed }: Rebound): number {
  return speed > 0 ? age - (height + TAIL_SLACK) / Math.max(speed, 1e-6) : 0;
}

/**
 * The share k of a velocity v that has `gain` less energy than v, or as little as it can have. With `square` = v² and
 * `half` = v·g/2, it solves k²v²/2 + k·v·g/2 = v²/2 + v·g/2 - gain.
 */
export function shareThatPays(square: number, half: number, gain: number): number {
  const root = Math.sqrt(Math.max(0, (square + half) * (square + half) - 2 * square * gain));
  return Math.min(1, Math.max(0, (root - half) / square));
}
