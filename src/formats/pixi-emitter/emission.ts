/** Pixi emits waves: one at the start, and one more after each `frequency` seconds. */
import { LIMITS } from '../../effect/limits.ts';
import { formatCount, quote } from '../../effect/messages.ts';
import { isDictionary } from '../../effect/read.ts';
import { toNumber } from '../../effect/read-values.ts';
import type { Layer } from '../../effect/schema/document.ts';
import { TIME } from '../../effect/schema/quantities.ts';
import type { Pair } from '../../math/scalar.ts';
import { capacityFor, positiveLife } from '../draft.ts';
import type { SettingsReader } from '../settings.ts';

const DEFAULT_CAP = 1000;
/** Waves an eighth of a frame apart cannot be told from a steady stream. */
const STEADY_INTERVAL = 1 / 480;

export function readWaveSize(config: SettingsReader): number {
  return Math.max(1, Math.ceil(config.number('particlesPerWave', 1)));
}

/** The layer's shape must be set, since a fan needs its waves. */
export function convertEmission(layer: Layer, config: SettingsReader): void {
  const { emit } = layer;
  const { life, share } = positiveLife(readLifetime(config), config.warn);
  const interval = readInterval(config);
  const count = readWaveSize(config);
  const spawnChance = config.number('spawnChance', 1);
  const chance = share * (spawnChance > 0 ? Math.min(1, spawnChance) : 1);
  const waves = countWaves(config.number('emitterLifetime', -1), interval);
  const cap = config.number('maxParticles');
  layer.life = life;
  layer.capacity = capacityFor(cap > 0 ? Math.ceil(cap) : DEFAULT_CAP, count * Math.min(waves, life[1] / interval + 1));

  // It ends halfway between two waves, so that rounding can neither add nor drop the last one.
  const lastWave = waves === Infinity ? 'forever' : Math.max(0, waves - 0.5) * interval;
  const isEven = chance === 1 && emit.shape.type !== 'fan';
  if (waves === 0) {
    config.warn(
      'emitterLifetime is no longer than frequency, so nothing is emitted, as in Pixi. Raise emit.duration to see the effect.',
    );
    Object.assign(emit, { rate: (count * chance) / interval, duration: 0 });
  } else if (waves === 1 && chance === 1) emit.burst = count;
  else if ((isEven && interval <= STEADY_INTERVAL) || interval < LIMITS.shortestInterval) {
    emit.rate = (count * chance) / interval;
    // It runs a quarter of a particle longer, or rounding could lose the last one.
    emit.duration =
      waves === Infinity ? 'forever' : waves * interval + (Number.isInteger(emit.rate) ? 0 : 0.25 / emit.rate);
  } else if (isEven && count === 1) Object.assign(emit, { burst: 1, rate: 1 / interval, duration: lastWave });
  else Object.assign(emit, { bursts: [{ time: 0, count, interval, times: 'forever', chance }], duration: lastWave });

  if (!config.flag('emit', true))
    config.warn('emit is false, so the original waits for code to start it. This one starts at once.');
}

function readLifetime(config: SettingsReader): Pair {
  const given = config.value('lifetime');
  if (given !== undefined && !isDictionary(given)) return config.pair('lifetime', 'lifetime');
  const lifetime = config.group('lifetime');
  if (!lifetime.has('min') && !lifetime.has('max')) config.warn('lifetime is missing, so particles live for 1 second.');
  return lifetime.range('min', 'max', 1);
}

function readInterval(config: SettingsReader): number {
  const given = config.value('frequency');
  const isNumeric = typeof given === 'string' ? /^\s*[-+]?[\d.,]+\s*$/.test(given) : false;
  const interval = isNumeric || !Number.isNaN(toNumber(given)) ? config.number('frequency') : 0;
  if (interval > 0) return Math.max(interval, 1e-9);
  const found = given === undefined ? 'missing' : typeof given === 'number' ? formatCount(given) : quote(given);
  config.warn(`frequency is ${found}, so a wave comes each second, as in Pixi.`);
  return 1;
}

/** The runtime takes an interval off the time left before each wave. Its rounding decides ties, so it is repeated. */
function countWaves(emitterLifetime: number, interval: number): number {
  if (emitterLifetime <= 0 || emitterLifetime > TIME.limits[1]) return Infinity;
  if (emitterLifetime / interval > 1e6) return Math.ceil(emitterLifetime / interval) - 1;
  let waves = 0;
  for (let left = emitterLifetime - interval; left > 0; left -= interval) waves++;
  return waves;
}
