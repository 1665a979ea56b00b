import { EASINGS } from '../../math/curve.ts';
import { LIMITS } from '../limits.ts';
import { choice, flag, type GroupParam, group, type ListParam, list, number, type Param, point } from '../param.ts';
import { ANGLE, FACTOR, OFFSET, TIME } from './quantities.ts';

const time = number(0, TIME, 'From the start of the emission, and of each loop.');
const easing = choice(EASINGS, 'How the value moves on to the next key.');

type Key<Value> = { time: number; value: Value; easing: typeof easing.default };

function track<P extends Param>(value: P, description: string): ListParam<Key<P['default']>[]> {
  const key = group('A value at a time.', { time, value, easing }) as GroupParam<Key<P['default']>>;
  return list(key, [0, LIMITS.stops], description);
}

export const keyframesParam = group(
  'Changes the emitter over time. Before its first key and after its last, a value holds.',
  {
    rate: track(number(1, FACTOR, 'The factor.'), 'Multiplies `emit.rate` and `emit.perDistance`.'),
    position: track(point([0, 0], OFFSET, 'From `emit.position`.'), 'Moves the emitter along a path.'),
    angle: track(number(0, ANGLE, 'Clockwise.'), "Turns the emitter's shape and launch."),
    speed: track(number(1, FACTOR, 'The factor.'), 'Multiplies the launch speed.'),
    path: choice(['smooth', 'straight'], 'The way from one key of `position` to the next.'),
    turnWithPath: flag(false, 'Also turns the emitter to the way that its path runs.'),
  },
);
