import type { Effect, Layer, Shape } from '../effect/schema/document.ts';
import type { Pair } from '../math/scalar.ts';

// Subtracting from 0 never gives -0, which JSON cannot hold.
const negate = ([min, max]: Pair): Pair => [0 - max, 0 - min];
const mirrorOffset = ([x, y]: Pair): Pair => [x, 0 - y];
const mirrorPoint = ([x, y]: Pair, axis: number): Pair => [x, 2 * axis - y];
/** The full turn is its own mirror image, and reads better as it was. */
const mirrorAngles = (angles: Pair): Pair => (angles[0] === 0 && angles[1] === 360 ? angles : negate(angles));

/**
 * The effect upside down: mirrored in the level line at `axis`, by default through its first emitter, which then
 * stays where it is. Images and text are not mirrored, and the world's sides swap their rules but do not move.
 */
export function flipEffect(effect: Effect, axis: number = effect.layers[0]?.emit.position[1] ?? 0): Effect {
  const origin = mirrorPoint(effect.origin, axis);
  return { ...effect, origin, layers: effect.layers.map((layer) => flipLayer(layer, axis)) };
}

function flipLayer(original: Layer, axis: number): Layer {
  const layer = structuredClone(original);
  const { emit, edges, look, orbit, weave } = layer;
  for (const placed of [emit, ...layer.forces, ...layer.obstacles])
    placed.position = mirrorPoint(placed.position, axis);
  for (const force of layer.forces) if (force.type === 'vortex') force.strength = 0 - force.strength;
  flipShape(emit.shape);

  // A fan deals out its rays from the first angle to the second, so their order matters.
  layer.angle = emit.shape.type === 'fan' ? [0 - layer.angle[0], 0 - layer.angle[1]] : mirrorAngles(layer.angle);
  layer.velocityY = negate(layer.velocityY);
  layer.gravity = mirrorOffset(layer.gravity);
  layer.wind = mirrorOffset(layer.wind);
  layer.tangential = negate(layer.tangential);
  orbit.speed = negate(orbit.speed);
  for (const stop of weave.offset) stop[1] = 0 - stop[1];

  [edges.top, edges.bottom] = [edges.bottom, edges.top];
  [edges.margin[1], edges.margin[3]] = [edges.margin[3], edges.margin[1]];

  look.spin = negate(look.spin);
  look.rotation = look.endRotation === 'none' ? mirrorAngles(look.rotation) : negate(look.rotation);
  if (look.endRotation !== 'none') look.endRotation = negate(look.endRotation);
  return layer;
}

function flipShape(shape: Shape): void {
  if (shape.type === 'line') shape.angle = 0 - shape.angle;
  if (shape.type === 'circle' || shape.type === 'ring') shape.arc = mirrorAngles(shape.arc);
  if (shape.type === 'polyline') shape.paths = shape.paths.map((path) => path.map(mirrorOffset));
}
