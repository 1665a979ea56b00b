/** How many particles an effect needs room for, and how much work they are. */
import { EffectError } from './error.ts';
import { type Feed, findFeeds, parentsFirst } from './feeds.ts';
import { FORCES } from './forces/index.ts';
import { LIMITS } from './limits.ts';
import { formatCount } from './messages.ts';
import { peakRateFactor } from './plan/keyframes.ts';
import type { Effect, Layer } from './schema/document.ts';

/** Room that an `auto` layer can always grow into, for births that the document cannot foresee. */
const AUTO_HEADROOM = 250_000;
/** Where neither life nor emission ends, `auto` makes room for this many seconds of births. */
const ENDLESS_SECONDS = 10;
/** `auto` allocates for this many seconds of births at most. A layer of longer lives grows as it fills. */
const FORESEEN_SECONDS = LIMITS.prewarmSeconds;
/** A birth, and the start of a burst, cost about this many plain ticks of one particle. */
export const BIRTH_COST = 30;
const WAVE_COST = 300;
const TAIL_COST = 30;
/** For a body with a few neighbours. */
export const COLLISION_COST = 100;
/** For a flight among obstacles, and for each block of them that it tries. */
export const FLIGHT_COST = 60;
export const BLOCK_COST = 20;

export interface LayerLoad {
  /** Births in the longest life, or in its first minute, whatever the capacity. */
  need: number;
  /** The most alive at once, as far as the document foresees. */
  alive: number;
  /** Particles to allocate for at the start. */
  reserve: number;
  /** The most that may ever be alive. */
  limit: number;
  /** Work for each simulated second, in plain ticks of one particle. */
  workPerSecond: number;
  /** Seconds that the layer runs before the start, for its own prewarm or a parent's. */
  warmSeconds: number;
}

export interface Workload {
  feeds: Feed[];
  /** Layer indices, parents first. */
  order: number[];
  layers: LayerLoad[];
}

/** Measures a document that has been read. Throws where its sub-emitters or its capacity are refused. */
export function measureWorkload(effect: Effect): Workload {
  const { layers, tickRate } = effect;
  const feeds = findFeeds(layers);
  const order = parentsFirst(layers, feeds);
  const incoming = layers.map((_, index) => feeds.filter(({ child }) => child === index));
  const loads: LayerLoad[] = [];

  /** An upper bound on a layer's births in any `window` seconds. */
  function births(index: number, window: number): number {
    return incoming[index].reduce(
      (sum, { parent, on, count }) => {
        if (on === 'flight') return sum + count * loads[parent].alive * window;
        const generations = window / meanLife(layers[parent], tickRate);
        const born = births(parent, window) + layers[parent].emit.count * generations;
        return sum + count * Math.min(born, loads[parent].limit * (1 + generations));
      },
      ownBirths(layers[index], window, tickRate),
    );
  }

  for (const index of order) {
    const layer = layers[index];
    const span = lifespan(layer, tickRate);
    const need = Math.ceil(births(index, Math.min(span, FORESEEN_SECONDS + 1)));
    const eventually = span > FORESEEN_SECONDS ? Math.min(births(index, span), LIMITS.capacity / layers.length) : 0;
    const limit = layer.capacity === 'auto' ? Math.max(need, Math.floor(eventually), AUTO_HEADROOM) : layer.capacity;
    const alive = Math.min(need, limit);
    loads[index] = {
      need,
      alive,
      limit,
      reserve: layer.capacity === 'auto' ? need : limit,
      workPerSecond:
        alive * (tickCost(layer, effect) * tickRate + BIRTH_COST / meanLife(layer, tickRate)) +
        burstWork(layer, tickRate),
      warmSeconds: Math.max(layer.emit.prewarm, ...incoming[index].map(({ parent }) => loads[parent].warmSeconds)),
    };
  }
  checkTotalCapacity(layers, loads);
  shareHeadroom(loads);
  return { feeds, order, layers: loads };
}

function lifespan({ life, emit }: Layer, tickRate: number): number {
  if (life !== 'forever') return Math.max(...life) + 1 / tickRate;
  return emit.duration === 'forever' || emit.loop ? ENDLESS_SECONDS : emit.duration;
}

function meanLife({ life }: Layer, tickRate: number): number {
  return life === 'forever' ? Infinity : Math.max((life[0] + life[1]) / 2, 1 / tickRate);
}

function ownBirths({ emit, keyframes }: Layer, window: number, tickRate: number): number {
  const duration = emit.duration === 'forever' ? Infinity : emit.duration;
  const cycles = emit.loop ? Math.floor(window / Math.max(duration + emit.pause, 1 / tickRate)) + 1 : 1;
  const active = Math.min(window, duration);
  let inBursts = emit.burst;
  for (const { count, interval, times } of emit.bursts) {
    const waves = interval > 0 ? Math.floor(active / Math.max(interval, LIMITS.shortestInterval)) + 1 : 1;
    inBursts += count * Math.min(waves, times === 'forever' ? Infinity : times);
  }
  return emit.count + inBursts * cycles + emit.rate * peakRateFactor(keyframes) * Math.min(window, active * cycles);
}

/** The work of firing a layer's timed bursts for a second, even where no birth comes of it. */
function burstWork({ emit }: Layer, tickRate: number): number {
  const loopsPerSecond =
    emit.loop && emit.duration !== 'forever' ? 1 / Math.max(emit.duration + emit.pause, 1 / tickRate) : 0;
  return emit.bursts.reduce((sum, { interval, count, chance }) => {
    const waves = loopsPerSecond + (interval && 1 / Math.max(interval, LIMITS.shortestInterval));
    return sum + waves * (WAVE_COST + (chance < 1 ? Math.min(count, LIMITS.chanceRolls) : 0));
  }, 0);
}

/** The rough cost of one particle's tick, where a plain one is 1. */
export function tickCost(layer: Layer, effect: Effect): number {
  // Flights among obstacles are counted as they happen.
  const flies = layer.obstacles.length > 0 || (layer.sharedObstacles && effect.obstacles.length > 0);
  const forces = FORCES.reduce((sum, force) => sum + force.work(layer), 0);
  const others = 4 * (Number(layer.trail.layer !== '') + 2 * Number(layer.target !== 'none') + Number(flies));
  const tails = layer.look.ribbon !== 'none' && layer.look.ribbon.mode === 'particle' ? TAIL_COST : 0;
  return 1 + forces + others + tails + (layer.body.collide ? COLLISION_COST : 0);
}

/** Cuts what `auto` layers may grow by, each by the same share, until all the limits fit in the whole. */
function shareHeadroom(loads: LayerLoad[]): void {
  const spare = loads.reduce((left, { reserve }) => left - reserve, LIMITS.capacity);
  const wanted = loads.reduce((sum, { limit, reserve }) => sum + limit - reserve, 0);
  if (wanted <= spare) return;
  for (const load of loads) load.limit = load.reserve + Math.floor(((load.limit - load.reserve) * spare) / wanted);
}

function checkTotalCapacity(layers: Layer[], loads: LayerLoad[]): void {
  const reserves = loads.map((load) => load.reserve);
  const total = reserves.reduce((sum, reserve) => sum + reserve, 0);
  if (total <= LIMITS.capacity) return;
  const largest = reserves.indexOf(Math.max(...reserves));
  const advice =
    layers[largest].capacity === 'auto' ? 'Emit fewer, shorten their life or set a capacity.' : 'Lower it.';
  throw new EffectError(
    `layers[${largest}].capacity`,
    `the layers need room for ${formatCount(total)} particles, and the limit is ${formatCount(LIMITS.capacity)}. ${advice}`,
  );
}
