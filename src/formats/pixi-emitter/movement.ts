import { effectParam, type Layer } from '../../effect/schema/document.ts';
import type { Curve, Stop } from '../../math/curve.ts';
import { collapseConstant } from '../fit-curve.ts';
import type { Warn } from '../report.ts';
import { ordered } from '../settings.ts';
import { applyPath } from './path.ts';
import type { Movement } from './traits.ts';

/** Pixels. */
const NEGLIGIBLE_OFFSET = 3;

/** The layer's life and launch angle must be set. `reverses` says whether a constant negative speed moves backwards. */
export function applyMovement(layer: Layer, movement: Movement, reverses: boolean, warn: Warn): void {
  if (movement.type === 'accelerate') {
    layer.speed = movement.speed;
    layer.gravity = movement.acceleration;
    if (movement.maxSpeed > 0) layer.speedLimit = movement.maxSpeed;
    else cancelHalfTickOfGravity(layer);
    return;
  }
  const { factor, path } = movement;
  const curve = path || (reverses && movement.speed.length === 1) ? movement.speed : stopAtZero(movement.speed, warn);
  const values = curve.map(([, value]) => value);
  const peak = values.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));
  // The first value reads best as the launch speed, unless it is so small that the curve would pass its limits.
  const base = Math.abs(values[0]) * 100 >= Math.abs(peak) ? values[0] : peak;
  layer.speed = ordered(base * factor[0], base * factor[1]);
  if (base !== 0)
    layer.speedOverLife = collapseConstant(
      curve.map(([time, value, ...easing]): Stop<number> => [time, value / base, ...easing]),
    );
  if (path) applyPath(layer, path, warn);
}

/**
 * Pixi moves by the mean of the old and the new velocity, and Flurry by the new one, which is half a tick of gravity
 * faster. A steady wind takes that back exactly, and is only worth a line of the document where it would show.
 */
function cancelHalfTickOfGravity(layer: Layer): void {
  const [x, y] = layer.gravity.map((pull) => -pull / effectParam.default.tickRate / 2);
  if (layer.life !== 'forever' && Math.hypot(x, y) * layer.life[1] > NEGLIGIBLE_OFFSET) layer.wind = [x, y];
}

/**
 * Pixi takes the heading from the last velocity. So a speed of 0 loses it for good, and a negative speed turns it
 * round on every frame, which leaves the particle trembling in one place.
 */
function stopAtZero(curve: Curve, warn: Warn): Curve {
  const restsAt = curve.findIndex(
    ([, value, easing], index) => value === 0 && (index === 0 || easing === 'step' || curve[index + 1]?.[1] === 0),
  );
  const moving = restsAt < 0 ? curve : curve.slice(0, restsAt + 1);
  if (curve.slice(moving.length).some(([, value]) => value !== 0))
    warn(
      'The speed starts or rests at 0, after which Pixi never moves a particle. Neither does this; edit speed and speedOverLife if that was not meant.',
    );
  if (moving.every(([, value]) => value >= 0)) return moving;

  warn('The speed goes below 0, where Pixi’s particles tremble in one place. Here they stand still.');
  return moving.flatMap(([time, value, ...easing], index): Curve => {
    const stop: Stop<number> = [time, Math.max(0, value), ...easing];
    const [nextTime, nextValue] = moving[index + 1] ?? stop;
    if (easing.length > 0 || value * nextValue >= 0) return [stop];
    return [stop, [Number((time + ((nextTime - time) * value) / (value - nextValue)).toFixed(4)), 0]];
  });
}
