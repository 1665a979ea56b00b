/** `move` and `collisions`. The libraries count in pixels a frame, and move by half the speed in each. */
import { SIDES } from '../../effect/schema/contacts.ts';
import type { Layer } from '../../effect/schema/document.ts';
import { clamp, type Pair } from '../../math/scalar.ts';
import { shift } from '../draft.ts';
import { readNumber } from '../settings.ts';
import type { Dialect } from './dialect.ts';
import { isTree, middle, type Options, plain, product, times } from './options.ts';

/** The world that an import is made for. It follows its box from there. */
export const WORLD: Pair = [1280, 720];
export const FRAMES = 60;
const PIXELS_PER_SPEED = FRAMES / 2;

/** Each direction's angle in tsParticles, and its velocity in particles.js, whose bottom left is a slip of its own. */
const DIRECTIONS = new Map<string, [angle: number, x: number, y: number]>([
  ['right', [0, 1, 0]],
  ['bottomright', [45, 0.5, 0.5]],
  ['bottom', [90, 0, 1]],
  ['bottomleft', [135, -0.5, 1]],
  ['left', [180, -1, 0]],
  ['topleft', [225, -0.5, -0.5]],
  ['top', [270, 0, -1]],
  ['topright', [315, 0.5, -0.5]],
]);

/** In px/s. */
export const speedOf = (particles: Options): Pair => times(particles.range('move.speed', 2), PIXELS_PER_SPEED);

function launchClassic(layer: Layer, move: Options, speed: number): void {
  const [, ...base] = DIRECTIONS.get(move.word('direction')) ?? [0, 0, 0];
  const [isStraight, isRandom] = [move.flag('straight'), move.flag('random')];
  [layer.velocityX, layer.velocityY] = base.map((part) =>
    times(isStraight ? [isRandom ? 0 : part, part] : [part - 0.5, part + 0.5], speed),
  );
}

function launch(layer: Layer, move: Options, speed: Pair, radius: Pair): void {
  const direction = move.value('direction');
  const name = typeof direction === 'string' ? plain(direction) : '';
  const angle = DIRECTIONS.get(name)?.[0] ?? readNumber(direction);
  const hasParts = isTree(move.peek('angle')) && move.peek('angle.min') === undefined;
  const spread = move.number(hasParts ? 'angle.value' : 'angle', 90);
  const offset = hasParts ? move.number('angle.offset') : 0;
  const isStraight = move.flag('straight');
  if (name === 'inside' || name === 'outside') {
    layer.aim = 'outward';
    layer.angle = name === 'inside' ? [180, 180] : [0, 0];
    move.warn(
      `Particles that move ${name} start again anywhere once they have left, and aim from their emitter's middle.`,
    );
  } else if (!Number.isNaN(angle))
    layer.angle = isStraight ? [angle, angle] : shift([-spread / 2, spread / 2], angle + offset);
  layer.speed = move.flag('random') && speed[0] === speed[1] ? [0, speed[1]] : speed;
  if (move.flag('size') && radius[1] > 0) layer.speed = product(layer.speed, times(radius, 1 / radius[1]));
}

function applyForces(layer: Layer, move: Options): void {
  layer.drag = -FRAMES * Math.log(1 - clamp(move.number('decay'), 0, 0.999)) + 0;
  const drift = move.range('drift');
  if (drift[0] !== drift[1]) move.warn(`All particles get the mean of ${move.pathOf('drift')}.`);
  layer.gravity = [FRAMES * middle(drift), 0];
  if (!move.isOn('gravity')) return;
  layer.gravity[1] = FRAMES * move.number('gravity.acceleration', 9.81) * (move.flag('gravity.inverse') ? -1 : 1);
  // The library limits only the fall, so a faster launch must not be cut.
  const limit = FRAMES * move.number('gravity.maxSpeed', 50);
  const fallsPastLimit = limit > 0 && Math.abs(layer.gravity[1]) > limit * layer.drag;
  if (fallsPastLimit) layer.speedLimit = Math.max(limit, layer.speed[1]);
  if (fallsPastLimit && layer.speed[1] > limit)
    move.warn(
      `${move.pathOf('gravity.maxSpeed')} is raised to the launch speed, since a limit holds in every direction.`,
    );
}

function edgeMode(word: string, side: (typeof SIDES)[number], gravity: number): Layer['edges']['mode'] {
  const isUpright = side === 'left' || side === 'right';
  if (word === 'bounce' || word === 'split' || word === (isUpright ? 'bouncehorizontal' : 'bouncevertical'))
    return 'bounce';
  if (word === 'destroy') return 'kill';
  // With `none`, a particle is dropped where it cannot come back.
  if (word === 'none') return side === (gravity > 0 ? 'top' : 'bottom') && gravity !== 0 ? 'none' : 'kill';
  return 'wrap';
}

function outModeOf(move: Options, side?: (typeof SIDES)[number]): string {
  if (!isTree(move.peek('outModes'))) return move.word('outModes', 'out');
  return move.word(`outModes.${side ?? 'default'}`, move.word('outModes.default', 'out'));
}

/** For an emitter that reaches past a side. With the out mode `none`, its particles may still come in. */
export function fitEmitterToEdges({ edges, emit }: Layer, particles: Options): void {
  const { shape, position, scatter } = emit;
  for (const [at, side] of SIDES.entries()) {
    const [axis, outwards] = [at % 2, at < 2 ? -1 : 1];
    const own = shape.type === 'rect' ? shape.size[axis] : shape.type === 'circle' ? 2 * shape.radius : 0;
    const beyond = (scatter[axis] + own) / 2 + (at < 2 ? -position[axis] : position[axis] - WORLD[axis]);
    if (beyond <= 0 || edges.margin[at] < 0) continue;
    if (outModeOf(particles.group('move'), side) === 'none') edges.margin[at] += beyond;
    if ((edges[side] === 'same' ? edges.mode : edges[side]) !== 'wrap') continue;
    // The library puts what is born out there on the edge. A wrap would put it well inside the other side.
    const cut = shape.type === 'rect' ? Math.min(own, beyond) : 0;
    if (shape.type === 'rect') shape.size[axis] -= cut;
    position[axis] -= outwards * (beyond - cut / 2);
  }
}

function applyEdges(layer: Layer, particles: Options, dialect: Dialect, radius: Pair): void {
  const { edges } = layer;
  const move = particles.group('move');
  const modes = SIDES.map((side) => {
    if (dialect === 'classic') return outModeOf(move) === 'bounce' ? 'bounce' : 'wrap';
    const mode = edgeMode(outModeOf(move, side), side, layer.gravity[1]);
    return mode === 'wrap' && layer.aim === 'outward' ? 'respawn' : mode;
  });
  // Only where all fly one way does the picture repeat, so that it shows.
  if (
    !move.flag('warp') &&
    modes.includes('wrap') &&
    move.flag('straight') &&
    move.word('direction', 'none') !== 'none'
  )
    move.warn('A particle that leaves comes back in line on the other side, not at a random place.');
  edges.mode = modes[0];
  for (const [at, side] of SIDES.entries()) {
    if (modes[at] !== edges.mode) edges[side] = modes[at];
    edges.margin[at] = modes[at] === 'bounce' ? 0 : radius[1];
  }
  for (const [at, side] of SIDES.entries()) {
    if (particles.peek(`destroy.bounds.${side}`) === undefined) continue;
    // A line across the world, as a percentage from its left or top, at which particles die.
    const share = particles.number(`destroy.bounds.${side}`) / 100;
    edges[side] = 'kill';
    edges.margin[at] = 0 - WORLD[at % 2] * (at < 2 ? share : 1 - share);
  }
  if (modes.includes('bounce')) {
    layer.body.radius = radius;
    edges.restitution = clamp(particles.number('bounce.vertical.value', 1), 0, 1);
  }
  particles.ignore('bounce');
}

function applyCollisions(layer: Layer, particles: Options, dialect: Dialect, radius: Pair): void {
  const hasOldSwitch = [particles.flag('move.bounce'), particles.flag('move.collisions')].includes(true);
  // particles.js looks at pairs only for links or attraction.
  const seesPairs = dialect !== 'classic' || particles.isOn('links', true) || particles.isOn('move.attract');
  if (!particles.isOn('collisions', hasOldSwitch && seesPairs)) return;
  const mode = particles.word('collisions.mode', 'bounce');
  particles.ignore('collisions');
  if (mode !== 'bounce') return particles.warn(`Collisions that ${mode} are left out.`);
  if (dialect === 'classic') particles.warn('Particles that touch bounce as balls do, rather than both turn back.');
  Object.assign(layer.body, { collide: true, radius });
}

/** `depth` is what a particle's distance from the viewer leaves of its speed. */
export function applyMotion(layer: Layer, particles: Options, dialect: Dialect, radius: Pair, depth: Pair): void {
  const move = particles.group('move');
  if (!move.flag('enable', dialect === 'classic')) return particles.ignore('move', 'bounce', 'collisions');
  const speed = speedOf(particles);
  move.ignore('center');
  if (!move.peek('attract.enable')) move.ignore('attract');
  if (dialect === 'classic') launchClassic(layer, move, middle(speed));
  else {
    launch(layer, move, speed, radius);
    layer.speed = product(layer.speed, depth);
    applyForces(layer, move);
  }
  applyEdges(layer, particles, dialect, radius);
  applyCollisions(layer, particles, dialect, radius);
}
