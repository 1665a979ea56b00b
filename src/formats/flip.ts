import { changeWithEnds } from '../effect/inputs/rewrite.ts';
import { placedParts } from '../effect/placed-parts.ts';
import { angleOf, type Obstacle } from '../effect/schema/contacts.ts';
import type { Effect, Layer, Shape } from '../effect/schema/document.ts';
import { shapesOf } from '../effect/shapes-of.ts';
import type { Pair } from '../math/scalar.ts';
import { turnVector } from '../math/trig.ts';

// Subtracting from 0 never gives -0, which JSON cannot hold.
const negate = ([min, max]: Pair): Pair => [0 - max, 0 - min];
const mirrorOffset = ([x, y]: Pair): Pair => [x, 0 - y];
const mirrorPoint = ([x, y]: Pair, axis: number): Pair => [x, 2 * axis - y];
/** The full turn is its own mirror image, and reads better as it was. */
const negateUnlessFull = (angles: Pair): Pair => (angles[0] === 0 && angles[1] === 360 ? angles : negate(angles));

/**
 * The effect upside down: mirrored in the level line at `axis`, by default through its first emitter, which then
 * stays where it is. Images and text are not mirrored, and the world's sides swap their rules but do not move.
 */
export function flipEffect(effect: Effect, axis: number = effect.layers[0]?.emit.position[1] ?? 0): Effect {
  const origin = mirrorPoint(effect.origin, axis);
  const layers = effect.layers.map((layer) => structuredClone(layer));
  for (const layer of layers) changeWithEnds(layer, (each) => flipLayer(each, axis));
  const obstacles = structuredClone(effect.obstacles);
  for (const obstacle of obstacles) obstacle.position = mirrorPoint(obstacle.position, axis);
  for (const obstacle of obstacles) flipObstacle(obstacle);
  return { ...effect, origin, obstacles, layers };
}

function flipLayer(layer: Layer, axis: number): void {
  const { emit, edges, look, orbit, weave, keyframes } = layer;
  // An input passes through the angles between its ends, so there a full turn must be negated like any other.
  const mirrorAngles = layer.bindings.length > 0 ? negate : negateUnlessFull;
  for (const placed of placedParts(layer)) placed.position = mirrorPoint(placed.position, axis);
  for (const obstacle of layer.obstacles) flipObstacle(obstacle);
  for (const force of layer.forces) if (force.type === 'vortex') force.strength = 0 - force.strength;
  for (const { shape } of shapesOf(layer)) flipShape(shape, mirrorAngles);
  for (const key of keyframes.position) key.value = mirrorOffset(key.value);
  for (const key of keyframes.angle) key.value = 0 - key.value;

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

  if (look.anchor !== 'auto') look.anchor = [look.anchor[0], 1 - look.anchor[1]];
  look.spin = negate(look.spin);
  look.rotation = look.endRotation === 'none' ? mirrorAngles(look.rotation) : negate(look.rotation);
  if (look.endRotation !== 'none') look.endRotation = negate(look.endRotation);
}

/** About its own position. */
function flipObstacle(obstacle: Obstacle): void {
  if (obstacle.type === 'circle') return;
  obstacle.angle = 0 - angleOf(obstacle);
  if (obstacle.type === 'polyline') {
    const { paths, oneWay } = obstacle;
    // A mirror swaps left and right, and so the side that is solid.
    obstacle.paths = paths.map((path) => (oneWay ? path.toReversed() : path).map(mirrorOffset));
  } else if (obstacle.type === 'grid') {
    // What was its top left corner is now its bottom left one.
    const { x, y } = turnVector(0, obstacle.rows.length * obstacle.cell, obstacle.angle / 360);
    obstacle.position = [obstacle.position[0] - x, obstacle.position[1] - y];
    obstacle.rows = obstacle.rows.toReversed();
  }
}

function flipShape(shape: Shape, mirrorAngles: (angles: Pair) => Pair): void {
  if (shape.type === 'line') shape.angle = 0 - shape.angle;
  if (shape.type === 'circle' || shape.type === 'ring') shape.arc = mirrorAngles(shape.arc);
  if (shape.type === 'polyline') shape.paths = shape.paths.map((path) => path.map(mirrorOffset));
}
