import { bulkOf, radiusOf } from '../../../src/sim/contacts/body.ts';

/** Four boxes around the rectangle from (0, 0) to (width, height). */
export function room(width, height, thickness, rest = {}) {
  const [long, tall, out] = [width + 2 * thickness, height + 2 * thickness, thickness / 2];
  return [
    { type: 'box', position: [width / 2, -out], size: [long, thickness], ...rest },
    { type: 'box', position: [width / 2, height + out], size: [long, thickness], ...rest },
    { type: 'box', position: [-out, height / 2], size: [thickness, tall], ...rest },
    { type: 'box', position: [width + out, height / 2], size: [thickness, tall], ...rest },
  ];
}

export const line = (points, rest = {}) => ({ type: 'polyline', position: [0, 0], paths: [points], ...rest });

/** Particles spread over the middle of a rectangle that starts at (0, 0). */
export const spread = (burst, width, height, inset = 20) => ({
  position: [width / 2, height / 2],
  shape: { type: 'rect', size: [width - inset, height - inset] },
  burst,
});

export function bodies(simulation) {
  const { count, x, y, vx, vy } = simulation.layers[0];
  const layer = simulation.frames[0];
  const { mass } = layer.plan.contacts;
  return Array.from({ length: count }, (_, i) => ({
    x: x[i],
    y: y[i],
    vx: vx[i],
    vy: vy[i],
    mass: mass.min + mass.size * bulkOf(layer, i),
    radius: radiusOf(layer, i),
  }));
}

/** Kinetic and potential, in pixels and ticks, measured from the height `floor`. A stored velocity is half a tick old. */
export function energyOf(simulation, floor) {
  const { gravityX, gravityY } = simulation.frames[0].plan.contacts;
  return bodies(simulation).reduce((sum, { x, y, vx, vy, mass }) => {
    const kinetic = ((vx + gravityX / 2) ** 2 + (vy + gravityY / 2) ** 2) / 2;
    return sum + mass * (kinetic + gravityY * (floor - y) + gravityX * (floor - x));
  }, 0);
}

/** Copies of what a listener is told from now on. */
export function listen(simulation, listener) {
  const events = [];
  simulation[listener] = (event) => events.push({ ...event });
  return events;
}

export function deepestOverlap(balls) {
  const sorted = balls.toSorted((a, b) => a.x - b.x);
  let deepest = 0;
  for (const [index, a] of sorted.entries())
    for (const b of sorted.slice(index + 1, index + 80))
      deepest = Math.max(deepest, a.radius + b.radius - Math.hypot(a.x - b.x, a.y - b.y));
  return deepest;
}
