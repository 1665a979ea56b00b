/**
 * Any effect at any strength, with a count that stays level. A count that swung from nothing to a peak would make
 * a second of frames mean nothing, so loops and one-shots are spread out into overlapping copies of themselves.
 */
import { emitsOverTime } from '../../../effect/emits.ts';
import { withInputsFixed } from '../../../effect/inputs/rewrite.ts';
import { LIMITS } from '../../../effect/limits.ts';
import { inOrder } from '../../../effect/plan/keyframes.ts';
import { SIDES } from '../../../effect/schema/contacts.ts';
import type { Effect, Layer } from '../../../effect/schema/document.ts';
import { emitParam } from '../../../effect/schema/emit.ts';
import { measureWorkload } from '../../../effect/workload.ts';
import { type Curve, sampleCurve } from '../../../math/curve.ts';
import { clamp, type Pair } from '../../../math/scalar.ts';
import { lastKeyTime } from '../../shared/document/key-times.ts';
import { scaleFeeds } from './chains.ts';

/** Seconds. Longer lives are shortened, and no warm-up lasts longer, since each trial has to wait for it. */
const LONGEST_LIFE = 10;
const LONGEST_WARM_UP = 12;
/** Seconds: for particles to leave their emitter, and the guess at a life that only an edge ends. */
const SPREAD_SECONDS = 1;
const ASSUMED_LIFE = 4;
/** With this many bursts alive at once, the count swings by about 5%. */
const WAVES_PER_LIFE = 20;
/** Pixels a second that an emitter is taken to move at, where it emits only by distance. */
const ASSUMED_EMITTER_SPEED = 300;
const RATE_SAMPLES = 256;
const HIGHEST_RATE = emitParam.fields.rate.kind === 'number' ? emitParam.fields.rate.limits[1] : Infinity;

function canBeKilled({ edges, obstacles: own, sharedObstacles }: Layer, effect: Effect): boolean {
  const obstacles = sharedObstacles ? [...own, ...effect.obstacles] : own;
  const modes = SIDES.map((side) => (edges[side] === 'same' ? edges.mode : edges[side]));
  return [...modes, ...obstacles.map(({ mode }) => mode)].includes('kill');
}

const isImmortal = (layer: Layer, effect: Effect): boolean => layer.life === 'forever' && !canBeKilled(layer, effect);

function shortLife({ life }: Layer): Layer['life'] {
  if (life === 'forever') return life;
  return life.map((seconds) => seconds * Math.min(1, LONGEST_LIFE / Math.max(...life))) as Pair;
}

function lifespan(layer: Layer): number {
  const life = shortLife(layer);
  return life === 'forever' ? ASSUMED_LIFE : Math.max(...life);
}

/** The seconds that a layer's keys take before they repeat, or hold. */
function keyedSeconds(layer: Layer): number {
  return layer.emit.duration === 'forever' ? lastKeyTime(layer) : layer.emit.duration;
}

function meanRateFactor(layer: Layer): number {
  const curve: Curve = inOrder(layer.keyframes.rate).map(({ time, value, easing }) => [time, value, easing]);
  if (curve.length === 0) return 1;
  const step = keyedSeconds(layer) / RATE_SAMPLES;
  const samples = Array.from({ length: RATE_SAMPLES }, (_, at) => sampleCurve(curve, (at + 0.5) * step));
  return samples.reduce((sum, factor) => sum + factor, 0) / RATE_SAMPLES;
}

/** A layer's own emission, averaged over time: particles a second in a stream and in bursts, and the size of a burst. */
function meanEmission(layer: Layer, tickRate: number): { stream: number; inBursts: number; wave: number } {
  const { emit } = layer;
  const duration = emit.duration === 'forever' ? Infinity : emit.duration;
  // What happens once is repeated as soon as it has died away.
  const once = Math.max(lifespan(layer), 1 / tickRate);
  const ending = emit.loop ? Math.max(duration + emit.pause, 1 / tickRate) : duration + once;
  const period = duration === Infinity ? once : ending;
  let inBursts = emit.burst / (emit.repeatWhenEmpty ? once : period);
  let wave = emit.burst;
  for (const { count, chance, interval, times } of emit.bursts) {
    const gap = Math.max(interval, LIMITS.shortestInterval);
    const waves = interval === 0 ? 1 : Math.min(times === 'forever' ? Infinity : times, Math.floor(duration / gap) + 1);
    inBursts += count * chance * Math.min(waves / period, interval === 0 ? Infinity : 1 / gap);
    wave = Math.max(wave, count * chance);
  }
  const rate = (emit.rate || emit.perDistance * ASSUMED_EMITTER_SPEED) * meanRateFactor(layer);
  return { stream: duration === Infinity ? rate : (rate * duration) / period, inBursts, wave };
}

function levelLayer(layer: Layer, factor: number, predicted: number, isFed: boolean, effect: Effect): Layer {
  const { tickRate } = effect;
  const whole = (count: number): number => Math.min(LIMITS.capacity, Math.round(count * factor));
  const { position, shape, stretch, scatter, space, inherit } = layer.emit;
  // The defaults emit nothing, at once and for ever.
  const emit = {
    ...emitParam.default,
    position,
    shape,
    stretch,
    scatter,
    space,
    inherit,
    count: whole(layer.emit.count),
  };
  const { stream, inBursts, wave } = meanEmission(layer, tickRate);
  const keyframes = { ...layer.keyframes, rate: [] };
  if (isImmortal(layer, effect)) {
    // They only pile up, so the pile is filled during the warm-up and then capped.
    const pile = predicted || (layer.capacity === 'auto' ? stream * LONGEST_LIFE : 0);
    const later =
      stream > 0 || layer.emit.bursts.length > 0 ? Math.max(0, pile - layer.emit.burst - layer.emit.count) : 0;
    emit.burst = whole(layer.emit.burst);
    emit.rate = Math.min(HIGHEST_RATE, (later * factor) / ASSUMED_LIFE);
    return {
      ...layer,
      emit,
      keyframes,
      capacity: later > 0 || isFed || layer.capacity !== 'auto' ? whole(pile) : 'auto',
    };
  }
  emit.rate = Math.min(HIGHEST_RATE, stream * factor);
  const perSecond = inBursts * factor;
  if (perSecond > 0) {
    // Bursts keep their size, and with it their pattern, until there is one on every tick.
    const often = clamp(perSecond / wave, Math.min(tickRate, WAVES_PER_LIFE / lifespan(layer)), tickRate);
    const count = clamp(Math.round(perSecond / often), 1, LIMITS.capacity);
    emit.bursts = [
      { time: 0, count, interval: Math.min(count / perSecond, LIMITS.seekSeconds), times: 'forever', chance: 1 },
    ];
  } else if (lastKeyTime({ ...layer, keyframes }) > 0) {
    // A stream goes over its keys again and again, so that its particles spread as they do in the effect.
    Object.assign(emit, { duration: Math.max(keyedSeconds(layer), 1 / tickRate), loop: true });
  }
  const capacity = layer.capacity === 'auto' ? 'auto' : whole(predicted || layer.capacity);
  return { ...layer, emit, keyframes, capacity, life: shortLife(layer) };
}

/**
 * `factor` times the emission. Sub-emitters and trails keep their counts, and so grow with their parents, except that
 * each layer has its entry in `splits` times as many particles, each of which sets off that many times fewer.
 */
export function steadyEffect(written: Effect, factor: number, splits = written.layers.map(() => 1)): Effect {
  const effect = withInputsFixed(written);
  const { layers: loads, feeds } = measureWorkload(effect);
  const isFed = (index: number): boolean => feeds.some(({ child }) => child === index);
  const splitOf = (name: string): number => splits[effect.layers.findIndex((layer) => layer.name === name)];
  const layers = effect.layers.map((layer, index) => {
    const level = levelLayer(layer, factor * splits[index], loads[index].alive, isFed(index), effect);
    return scaleFeeds(level, (child) => splitOf(child) / splits[index]);
  });
  return { ...effect, layers };
}

/** Seconds until a steady effect's count is level: the longest chain of lives. */
export function warmUpSeconds(steady: Effect): number {
  const { feeds, order } = measureWorkload(steady);
  const settled: number[] = [];
  for (const index of order) {
    const layer = steady.layers[index];
    const parents = feeds.filter(({ child }) => child === index).map(({ parent }) => settled[parent]);
    const grows = parents.length > 0 || emitsOverTime(layer);
    settled[index] = Math.max(0, ...parents) + (grows ? lifespan(layer) : SPREAD_SECONDS);
  }
  return clamp(Math.max(0, ...settled), SPREAD_SECONDS, LONGEST_WARM_UP);
}
