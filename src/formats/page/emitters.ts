/** When and where particles are born: scattered at the start, or by tsParticles' emitters. */
import { LIMITS } from '../../effect/limits.ts';
import type { Layer } from '../../effect/schema/document.ts';
import type { Pair } from '../../math/scalar.ts';
import type { Dialect } from './dialect.ts';
import { FRAMES, WORLD } from './motion.ts';
import { middle, type Options } from './options.ts';

export function limitOf(particles: Options): number {
  const number = particles.group('number');
  const limit = Number(number.inner('limit') ?? number.value('max'));
  number.ignore('limit');
  return limit > 0 ? limit : Infinity;
}

/** The particles that are there from the start, in `WORLD`, and whether more room holds more. */
export function readCount(
  particles: Options,
  dialect: Dialect,
  hasEmitters: boolean,
): { count: number; byArea: boolean } {
  const usual = dialect === 'classic' ? 400 : hasEmitters ? 0 : 100;
  const value = Math.max(0, Math.min(particles.number('number.value', usual), limitOf(particles)));
  const density = particles.group('number.density');
  if (!density.flag('enable', dialect === 'classic')) return { count: Math.ceil(value), byArea: false };
  const isCurrent = dialect === 'current' || density.peek('width') !== undefined;
  const width = isCurrent ? density.number('width', 1920) : density.number('area', 800);
  const height = density.number('height', isCurrent ? 1080 : density.number('factor', 1000));
  if (!(width * height > 0)) return { count: Math.ceil(value), byArea: false };
  const count = (value * WORLD[0] * WORLD[1]) / (width * height);
  return { count: dialect === 'current' ? Math.floor(count) : Math.ceil(count), byArea: true };
}

export function scatter({ emit }: Layer): void {
  emit.position = [WORLD[0] / 2, WORLD[1] / 2];
  emit.shape = { type: 'rect', size: [...WORLD] } as Layer['emit']['shape'];
  emit.stretch = true;
}

/** An emitter without a place takes a random one for each run. */
function place({ emit }: Layer, emitter: Options): void {
  const isInPixels = emitter.word('size.mode') === 'precise';
  const sides = ['width', 'height'].map(
    (name, axis) => emitter.number(`size.${name}`) * (isInPixels ? 1 : WORLD[axis] / 100),
  );
  const spans = ['x', 'y'].map((name) => emitter.range(`position.${name}`, [0, 100]));
  emit.position = spans.map((span, axis) => (middle(span) * WORLD[axis]) / 100) as Pair;
  emit.scatter = spans.map(([from, to], axis) => ((to - from) * WORLD[axis]) / 100) as Pair;
  emit.stretch = true;
  const isRound = (emitter.value('shape.type') ?? emitter.peek('shape')) === 'circle';
  emitter.ignore('shape', 'fill');
  const shape = isRound ? { type: 'circle', radius: middle(sides as Pair) / 2 } : { type: 'rect', size: sides };
  if (sides.some(Boolean)) emit.shape = shape as Layer['emit']['shape'];
}

function readWaves(emitter: Options): { count: number; interval: number; duration: number } {
  return {
    count: Math.max(0, Math.round(emitter.number('rate.quantity', 1))),
    interval: Math.max(1 / FRAMES, emitter.number('rate.delay', 0.1)),
    duration: emitter.number('life.duration'),
  };
}

/** `limit` is the most particles that the library keeps, by deleting the oldest. */
export function applyEmitter(layer: Layer, emitter: Options, limit: number): void {
  const { emit } = layer;
  place(layer, emitter);
  const { count, interval, duration } = readWaves(emitter);
  const [runs, pause] = [emitter.number('life.count'), Math.max(0, emitter.number('life.delay'))];
  emit.burst = emitter.number('startCount');
  if (emitter.flag('life.wait')) emit.delay = pause;
  const wave = { time: 0, count, interval, times: 'forever' as number | 'forever', chance: 1 };
  const hasRandomPlace = emit.scatter.some(Boolean);
  if (duration > 0 && runs > 0) {
    // Each run is a row of bursts of its own.
    const kept = Math.min(Math.ceil(runs), 32);
    if (kept < runs) emitter.warn(`Only ${kept} of an emitter's runs are kept.`);
    const times = Math.max(1, Math.ceil(duration / interval - 1e-9));
    emit.bursts = Array.from({ length: kept }, (_, run) => ({ ...wave, time: run * (duration + pause), times }));
  } else {
    emit.bursts = [wave];
    if (duration > 0) Object.assign(emit, { duration, pause, loop: true });
  }
  if (hasRandomPlace && (duration <= 0 || duration > interval))
    emitter.warn('An emitter with no fixed position takes a new place for each burst, not for each run.');

  const perSecond = (count / interval) * (duration > 0 ? duration / (duration + pause) : 1);
  const longest = Math.min(limit, LIMITS.capacity) / perSecond;
  if (limit === Infinity || !(longest < Infinity)) return;
  const life = layer.life === 'forever' ? [longest, longest] : layer.life;
  layer.life = life.map((seconds) => Math.min(seconds, longest)) as Pair;
}

/** An emitter that a click places gives all that it has at once. */
export function applyClickEmitter(layer: Layer, emitter: Options): void {
  const { count, interval, duration } = readWaves(emitter);
  const waves = duration > 0 ? Math.max(1, Math.ceil(duration / interval - 1e-9)) : Math.ceil(1 / interval);
  const runs = emitter.number('life.count');
  if (waves > 1 || runs !== 1) emitter.warn("A click's emitter fires one burst, in place of going on.");
  layer.emit.perClick = count * waves + emitter.number('startCount');
  layer.emit.position = [WORLD[0] / 2, WORLD[1] / 2];
  emitter.ignore('life', 'size', 'position', 'shape', 'fill');
}

/** In px/s: a pointer at an easy pace. */
const POINTER_SPEED = 600;

/** The library emits at the pointer at set times. An emitter that follows the pointer emits by distance moved. */
export function applyPointerTrail({ emit }: Layer, trail: Options): void {
  emit.position = [WORLD[0] / 2, WORLD[1] / 2];
  emit.perDistance = trail.number('quantity', 1) / Math.max(1 / FRAMES, trail.number('delay', 1)) / POINTER_SPEED;
  trail.warn('The hover mode "trail" emits along the way that the pointer moves, and not while it rests.');
}
