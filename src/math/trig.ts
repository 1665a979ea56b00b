/**
 * Angles in turns, as plain arithmetic. That gives the same bits in every JavaScript engine and in SIMD, and a GPU's own
 * sine may be wrong in the fourth digit, which an orbit would pile up. The coefficients are least-squares fits.
 */

/** The sine of up to a quarter turn either way, to within 1e-8. The last term makes it end at exactly 1. */
function sineOfSmall(turns: number): number {
  const square = turns * turns;
  const tail = 81.60248071239832 + square * (-76.58128384980387 + square * 39.7589666803157);
  return turns * (6.283185280260192 + square * (-41.34168066762437 + square * tail));
}

/** The same angle, from -1/2 to 1/2. A small one keeps all its digits. */
function withinHalfTurn(turns: number): number {
  return turns - Math.floor(turns + 0.5);
}

export function sinOfTurns(turns: number): number {
  const angle = withinHalfTurn(turns);
  // sin(1/2 - a) = sin(a), and likewise about -1/2.
  return sineOfSmall(Math.max(Math.min(angle, 0.5 - angle), -0.5 - angle));
}

export function cosOfTurns(turns: number): number {
  return sineOfSmall(0.25 - Math.abs(withinHalfTurn(turns)));
}

/** The angle of a vector, from -1/2 to 1/2 and to within 3e-8. It is 0 for the zero vector. */
export function turnsOf(x: number, y: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  const slope = Math.min(across, down) / Math.max(Math.max(across, down), 1e-30);
  const square = slope * slope;
  const tail = 0.01576604009 + square * (-0.009448563129 + square * (0.003846165119 - square * 0.0007430573365));
  const head = -0.05304946153 + square * (0.03178202511 + square * (-0.02230808708 + square * tail));
  const inOctant = slope * (0.1591549268 + square * head);
  const inQuadrant = down > across ? 0.25 - inOctant : inOctant;
  const inHalf = x < 0 ? 0.5 - inQuadrant : inQuadrant;
  return y < 0 ? -inHalf : inHalf;
}

/** Clockwise on a screen, where y points down. */
export function turnVector(x: number, y: number, turns: number): { x: number; y: number } {
  return { x: x * cosOfTurns(turns) - y * sinOfTurns(turns), y: x * sinOfTurns(turns) + y * cosOfTurns(turns) };
}
