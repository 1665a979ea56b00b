import type { Simulation } from '../../../../sim/simulation.ts';

/** The scale that turns the world's figures into joules. */
export const PIXELS_PER_METRE = 100;

/** A bird's height above the floor in pixels, and its total and kinetic energy in J/kg. */
export function measure(simulation: Simulation, index: number): [height: number, total: number, kinetic: number] {
  const { x, y, vx, vy } = simulation.layers[0];
  const { tickRate, layers } = simulation.effect;
  const { gravity, body } = layers[0];
  const [radius] = body.radius;
  let kinetic = 0;
  let potential = 0;
  for (const [axis, pull] of gravity.entries()) {
    const place = (axis ? y : x)[index];
    // The store holds the mean velocity of the last tick. Half a tick on is the velocity at this place, with which
    // the total stays level in flight.
    const stored = (axis ? vy : vx)[index];
    const lowest = pull > 0 ? (axis ? simulation.height : simulation.width) - radius : radius;
    const rests = stored === 0 && Math.abs(place - lowest) < 1e-3;
    const velocity = rests ? 0 : stored * tickRate + pull / tickRate / 2;
    kinetic += velocity ** 2 / 2;
    potential += pull * (lowest - place);
  }
  const perJoule = PIXELS_PER_METRE ** 2;
  return [simulation.height - radius - y[index], (kinetic + potential) / perJoule, kinetic / perJoule];
}
