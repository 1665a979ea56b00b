/** `size` and `opacity`, which both libraries draw and animate alike. */
import type { Pulse } from '../../effect/schema/look-options.ts';
import type { Curve } from '../../math/curve.ts';
import type { Pair } from '../../math/scalar.ts';
import type { Dialect } from './dialect.ts';
import { FRAMES } from './motion.ts';
import { isTree, middle, type Options, product, times } from './options.ts';

export interface Animated {
  /** What particles have for good, or else the ends that they move between. */
  range: Pair;
  pulse?: Pulse;
  /** An animation that ends in death: shares of the range's top, and the seconds that it takes. */
  once?: { curve: Curve; seconds: Pair };
}

const DEFAULTS = {
  size: { classic: 20, later: 3, least: 1, classicSpeed: 20, speed: 5, most: Infinity },
  opacity: { classic: 1, later: 1, least: 0.1, classicSpeed: 2, speed: 2, most: 1 },
};
/** Without `sync`, a rate can be near 0 and a life any length. Two lives in three are within this many times the shortest. */
const LONGEST_UNSYNCED = 3;

function readRange(options: Options, name: keyof typeof DEFAULTS, isClassic: boolean): Pair {
  const { classic, later, least } = DEFAULTS[name];
  const [min, max] = options.range('value', isClassic ? classic : later);
  if (!options.isOn('random')) return [min, max];
  if (isClassic) return [0, max];
  const lowest = isTree(options.peek('random')) ? options.number('random.minimumValue', least) : least;
  return [Math.min(min, lowest), max];
}

/** The way from `start` to the fatal end. From that end itself, it goes by the other one. */
function pathTo(end: string, start: string, low: number): Curve {
  const [last, other] = end === 'min' ? [low, 1] : [1, low];
  const stops = start === end ? [last, other, last] : [start === 'random' ? (low + 1) / 2 : other, last];
  return stops.map((value, at) => [at / (stops.length - 1), value]);
}

export function readAnimated(particles: Options, name: keyof typeof DEFAULTS, dialect: Dialect): Animated {
  const { classicSpeed, speed, most } = DEFAULTS[name];
  const isClassic = dialect === 'classic';
  const held = (range: Pair): Pair => range.map((end) => Math.min(most, Math.max(0, end))) as Pair;
  const isBare = particles.peek(name) !== undefined && !isTree(particles.peek(name));
  if (isBare) return { range: held(particles.range(name, DEFAULTS[name][isClassic ? 'classic' : 'later'])) };

  const options = particles.group(name);
  const range = held(readRange(options, name, isClassic));
  const animation = options.group('animation');
  if (!animation.flag('enable')) {
    options.ignore('animation');
    return { range };
  }
  const rate = times(animation.range('speed', isClassic ? classicSpeed : speed), FRAMES / 100);
  const isSynced = animation.flag('sync');
  const fromZero = isClassic || (dialect === 'older' && !isTree(options.peek('value')));
  const least = Math.max(0, animation.number('minimumValue', fromZero ? 0 : range[0]));
  const [low, high] = [isClassic ? least : Math.min(least, range[0]), range[1]];
  const [start, end] = [animation.word('startValue', 'random'), animation.word('destroy')];
  animation.ignore('mode');
  if (low >= high || rate[1] <= 0) return { range };

  if (end === 'min' || end === 'max') {
    animation.ignore('count');
    const way = (high - low) * (start === end ? 2 : 1);
    const shortest = way / Math.max(middle(rate), rate[1] / 2);
    const seconds: Pair = [start === 'random' ? 0 : shortest, shortest * (isSynced ? 1 : LONGEST_UNSYNCED)];
    return { range: [low, high], once: { curve: pathTo(end, start, low / high), seconds } };
  }
  const frequency = times(product([Math.max(0, rate[0]), rate[1]], [isSynced ? 1 : 0, 1]), 0.5 / (high - low));
  // particles.js starts each one falling from the value that it drew.
  const classicStart: Pair = [0, range[0] < range[1] ? 0.5 : 0];
  const laterStart: Pair = start === 'max' ? [0, 0] : start === 'min' ? [0.5, 0.5] : [0, 1];
  return { range: [low, high], pulse: { to: low / high, frequency, start: isClassic ? classicStart : laterStart } };
}
