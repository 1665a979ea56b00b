/** The guides of an emitter's keyed path. */
import { LIMITS } from '../../../effect/limits.ts';
import { keyedOffset, keyedTurn, planKeyframes } from '../../../effect/plan/keyframes.ts';
import type { Layer } from '../../../effect/schema/document.ts';
import { pathAt, tracePath } from '../../../math/path.ts';
import type { Pair } from '../../../math/scalar.ts';
import { keyTimeAt } from '../../shared/document/key-times.ts';
import { addKey, removeKey, timeOrder } from '../document/key-edits.ts';
import { addOutline, distance, type Guides, type Motion, minus, plus } from './guide-builder.ts';

/** Straight pieces from one key to the next. */
const PIECES = 24;

const labelOf = (key: number): string => `Path key ${key + 1}`;

/** What the keys have done to the emitter at a moment of the effect. Undefined if they never move or turn it. */
export function motionAt(layer: Layer, seconds: number): Motion | undefined {
  const { keyframes } = layer;
  const plan = keyframes.position.length + keyframes.angle.length > 0 ? planKeyframes(keyframes, 1) : undefined;
  if (!plan) return undefined;
  const time = keyTimeAt(layer, seconds);
  return { offset: [keyedOffset(plan, time, 0), keyedOffset(plan, time, 1)], turn: keyedTurn(plan, time) * 360 };
}

export function addPathGuides(guides: Guides, layer: Layer): void {
  const { emit, keyframes } = layer;
  const order = timeOrder(layer, 'position');
  if (order.length === 0) return;
  const keys = order.map((index) => keyframes.position[index]);
  const path = tracePath(
    keys.map(({ value }) => value),
    keyframes.path === 'smooth',
  );
  const pointAt = (place: number): Pair => plus(emit.position, [pathAt(path, place, 0), pathAt(path, place, 1)]);
  addOutline(
    guides,
    'path',
    Array.from({ length: path.stretches * PIECES + 1 }, (_, piece) => pointAt(piece / PIECES)),
  );
  for (const [place, index] of order.entries()) {
    guides.grips.push({
      label: labelOf(place),
      role: 'path',
      look: 'key',
      text: String(place + 1),
      at: pointAt(place),
      moveTo: (to) => [[['keyframes', 'position', index, 'value'], minus(to, emit.position)]],
      remove: (effect, own) => removeKey(effect.layers[own], 'position', index),
    });
    if (place === 0 || keys.length >= LIMITS.stops) continue;
    const at = pointAt(place - 0.5);
    const time = (keys[place - 1].time + keys[place].time) / 2;
    guides.gaps.push({
      label: `Add a path key after key ${place}`,
      role: 'path',
      at,
      room: Math.min(distance(at, pointAt(place - 1)), distance(at, pointAt(place))),
      fill: (effect, own) => labelOf(addKey(effect, own, 'position', time, minus(at, emit.position))),
    });
  }
}
