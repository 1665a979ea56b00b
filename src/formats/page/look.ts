/** How particles are drawn: size, opacity, colour, turning and links. */
import type { Layer, Look } from '../../effect/schema/document.ts';
import { linksParam } from '../../effect/schema/links.ts';
import { pulseParam } from '../../effect/schema/look-options.ts';
import { clamp, type Pair, TAU } from '../../math/scalar.ts';
import { shift } from '../draft.ts';
import { opaque, readColors } from './colors.ts';
import type { Dialect } from './dialect.ts';
import { hueGradient, huesOf, readHueTurn } from './hues.ts';
import { FRAMES } from './motion.ts';
import { isTree, middle, type Options, product, times } from './options.ts';
import { applyShapes, type Body, type Pictures } from './shapes.ts';
import type { Animated } from './values.ts';

/** A speed of 1 turns by a 360th of a radian in each frame. */
const TURNS_PER_SPEED = FRAMES / 360 / TAU;

/** Seconds. A longer way is seldom straight. */
const LONGEST_STREAK = 0.5;

/** How far from 0 a range's values are. */
const magnitudes = ([min, max]: Pair): Pair => [
  min * max <= 0 ? 0 : Math.min(Math.abs(min), Math.abs(max)),
  Math.max(-min, max),
];

/** Sets the pictures and their colours. Returns whether the pictures hold the opacity too. */
function applyPictures(
  layer: Layer,
  particles: Options,
  dialect: Dialect,
  body: Pick<Body, 'meanRadius' | 'opacity'>,
  pictures: Pictures,
): boolean {
  const { look } = layer;
  const given = readColors(particles, 'color').map(opaque);
  let colors = given.length > 0 ? given : ['#ffffff'];
  const turn = readHueTurn(particles.group('color'), colors);
  const isGradient = turn?.isSynced && colors.length === 1 && layer.life !== 'forever';
  const hueTurn = isGradient ? undefined : turn;
  const { hasColor, hasOpacity } = applyShapes(look, particles, dialect, { ...body, colors, hueTurn }, pictures);
  if (hasColor) {
    if (turn && look.flipbook.frames === 1)
      particles.warn('An image or an outlined shape keeps its colours over time.');
    return hasOpacity;
  }
  if (hueTurn) {
    particles.warn('The hue does not turn over time. Each particle keeps one of the hues that it would pass through.');
    // Those that start together and turn in step are alike at any one time.
    if (!hueTurn.isSynced || !particles.peek('number.value')) colors = huesOf(colors);
  }
  if (colors.length > 1) look.palette = colors;
  else look.color = turn && isGradient ? hueGradient(layer, colors[0], turn) : [[0, colors[0]]];
  return hasOpacity;
}

/** The library paints its background over the last frame, a little at a time. */
function applyTrail(look: Look, move: Options): void {
  if (!move.flag('enable') || !move.isOn('trail')) return;
  look.stretch = clamp(move.number('trail.length', 10) / FRAMES, 0, LONGEST_STREAK);
  move.ignore('trail');
  move.warn(`${move.pathOf('trail')} is drawn as a straight streak behind each particle.`);
}

/** Turns a second. */
function turnRate(options: Options): Pair {
  if (!options.isOn('animation')) return [0, 0];
  const rate = times(magnitudes(options.range('animation.speed')), TURNS_PER_SPEED);
  return options.flag('animation.sync') ? rate : product(rate, [0, 1]);
}

function applyTurning(look: Look, particles: Options): void {
  const rotate = particles.group('rotate');
  const start = rotate.range('value');
  look.rotation = rotate.isOn('random') ? [0, 360] : shift(start, look.rotation[0]);
  const spin = times(turnRate(rotate), 360);
  const direction = rotate.word('direction');
  look.spin = direction === 'random' ? [0 - spin[1], spin[1]] : times(spin, direction === 'counterclockwise' ? -1 : 1);
  if (rotate.flag('path')) look.align = 'velocity';
  rotate.ignore('move');

  const [tilt, roll] = [particles.group('tilt'), particles.group('roll')];
  if (tilt.flag('enable')) look.tumble = turnRate(tilt);
  if (roll.flag('enable')) look.tumble = times(magnitudes(roll.range('speed', 25)), TURNS_PER_SPEED);
  particles.ignore('tilt');
  roll.ignore('mode');
}

/** In each frame a wobble moves a particle by cos(angle) across and by |sin(angle)| down. */
function applyWobble(layer: Layer, wobble: Options): void {
  if (!wobble.flag('enable')) return;
  const hasParts = isTree(wobble.peek('speed')) && wobble.peek('speed.min') === undefined;
  const frequency = times(magnitudes(wobble.range(hasParts ? 'speed.angle' : 'speed', 50)), TURNS_PER_SPEED);
  const pace = hasParts ? wobble.number('speed.move', 10) : 10;
  const speed = (wobble.number('distance', 5) * (pace / 10) * FRAMES * FRAMES) / 1000;
  wobble.ignore('move');
  if (frequency[1] > 0) layer.look.sway = { distance: Math.abs(speed) / (TAU * middle(frequency)), frequency };
  layer.wind = [0, (speed * 2) / Math.PI];
}

export function readLinks(particles: Options, dialect: Dialect): Exclude<Look['links'], 'none'> {
  const links = particles.group('links');
  const colors = readColors(links, 'color');
  if (colors.length > 1) links.warn("Links take their particles' colours, in place of random ones.");
  return {
    ...structuredClone(linksParam.inner.default as Exclude<Look['links'], 'none'>),
    distance: particles.isOn('links', dialect === 'classic') ? links.number('distance', 100) : 0,
    // A canvas ignores a line width of 0.
    width: links.number('width', 1) || Number(dialect === 'classic'),
    opacity: clamp(links.number('opacity', 1), 0, 1),
    color: colors.length === 1 ? opaque(colors[0]) : '#ffffff',
    followColor: colors.length > 1,
    followAlpha: false,
    // The libraries have no cap.
    perParticle: 256,
  };
}

export function applyLook(
  layer: Layer,
  particles: Options,
  dialect: Dialect,
  { size, opacity }: Record<'size' | 'opacity', Animated>,
  pictures: Pictures,
): void {
  const { look } = layer;
  const [radius, alpha] = [size.range[1], opacity.range[1]];
  const body = { meanRadius: middle(size.range), opacity: alpha };
  const hasOpacity = applyPictures(layer, particles, dialect, body, pictures);

  const shares = size.pulse || size.once || radius === 0 ? ([1, 1] as Pair) : times(size.range, 1 / radius);
  look.size = [look.size[0] * radius, look.size[1] * radius];
  look.sizeFactor = times(shares, look.fit === 'own' ? look.sizeFactor[0] * radius : 1);
  if (size.once) look.scale = size.once.curve;

  const top = hasOpacity ? 1 : alpha;
  if (opacity.once) look.alpha = opacity.once.curve.map(([time, share]) => [time, share * top]);
  else if (opacity.pulse || hasOpacity) look.alpha = [[0, top]];
  else {
    look.alpha = [[0, middle(opacity.range)]];
    look.vary.startColor[3] = look.vary.endColor[3] = (alpha - opacity.range[0]) / 2;
  }
  const still = pulseParam.inner.default as Exclude<Look['pulse'], 'none'>;
  // particles.js draws a bitmap as it is.
  const fade = hasOpacity && particles.word('shape.type') === 'image' ? undefined : opacity.pulse;
  if (size.pulse || fade) look.pulse = { size: size.pulse ?? still.size, alpha: fade ?? still.alpha };

  applyTurning(look, particles);
  applyTrail(look, particles.group('move'));
  applyWobble(layer, particles.group('wobble'));
  if (particles.isOn('links', dialect === 'classic')) look.links = readLinks(particles, dialect);
  if (particles.peek('links.frequency') === 1) particles.group('links').ignore('frequency');
}
