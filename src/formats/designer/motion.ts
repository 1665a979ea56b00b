import { formatCount } from '../../effect/messages.ts';
import type { Layer } from '../../effect/schema/document.ts';
import type { Pair } from '../../math/scalar.ts';
import { tidyAngles } from '../draft.ts';
import type { SettingsReader } from '../settings.ts';
import { type Dialect, spread } from './spread.ts';

const GRAVITY_KEYS = [
  'speed',
  'speedVariance',
  'gravityx',
  'gravityy',
  'sourcePositionVariancex',
  'sourcePositionVariancey',
  'radialAcceleration',
  'radialAccelVariance',
  'tangentialAcceleration',
  'tangentialAccelVariance',
];
const RADIUS_KEYS = ['maxRadius', 'minRadius', 'rotatePerSecond'].flatMap((key) => [key, `${key}Variance`]);
/** A particle exactly at the centre would have no direction to move out in. */
const SMALLEST_RADIUS = 0.1;
/** Cocos's `positionType` for particles that move with their emitter. */
const POSITION_TYPE_GROUPED = 2;

export function convertMotion(layer: Layer, settings: SettingsReader, dialect: Dialect): void {
  const type = settings.number('emitterType');
  const isRadius = Math.trunc(type) === 1;
  if (!isRadius && Math.trunc(type) !== 0)
    settings.warn(`emitterType ${formatCount(type)} is neither gravity (0) nor radius (1), and is read as gravity.`);
  // Editors save both modes' settings, and only one set has any effect.
  settings.ignore(...(isRadius ? GRAVITY_KEYS : RADIUS_KEYS));

  const flag = settings.number('yCoordFlipped', 1);
  const isFlipped = dialect === 'cocos' && flag === -1;
  if (isFlipped)
    settings.warn(
      'yCoordFlipped is -1, which Cocos versions read differently. This follows cocos2d-x 3; flip the effect if it is upside down.',
    );
  else if (dialect === 'cocos' && flag !== 1) settings.warn(`yCoordFlipped is ${formatCount(flag)}, and is read as 1.`);
  else if (dialect === 'starling' && settings.has('yCoordFlipped'))
    settings.warn('yCoordFlipped is ignored, as in Starling, so y points down. Flip the effect if it is upside down.');

  if (isRadius) convertRadiusMode(layer, settings, dialect, dialect === 'cocos' && !isFlipped ? -1 : 1);
  else convertGravityMode(layer, settings, dialect === 'cocos' ? -1 : 1, isFlipped ? -1 : 1);
  if (settings.number('positionType') === POSITION_TYPE_GROUPED || (isRadius && dialect === 'starling'))
    layer.emit.space = 'emitter';
}

/** `ySign` turns the file's y into ours. `pace` is -1 where Cocos moves against the velocity, on both axes. */
function convertGravityMode(layer: Layer, settings: SettingsReader, ySign: number, pace: number): void {
  const varied = (key: string, varianceKey: string, sign: number): Pair =>
    spread(settings.number(key) * sign, settings.number(varianceKey));
  const [halfWidth, halfHeight] = settings.pair('sourcePositionVariancex', 'sourcePositionVariancey').map(Math.abs);
  if (halfWidth > 0 || halfHeight > 0) layer.emit.shape = { type: 'rect', size: [halfWidth * 2, halfHeight * 2] };
  const heading = settings.number('angle') * ySign + (pace < 0 ? 180 : 0);
  layer.angle = tidyAngles(spread(heading, settings.number('angleVariance')));
  layer.speed = varied('speed', 'speedVariance', 1);
  layer.gravity = [settings.number('gravityx') * pace, settings.number('gravityy') * ySign * pace];
  layer.radial = varied('radialAcceleration', 'radialAccelVariance', pace);
  layer.tangential = varied('tangentialAcceleration', 'tangentialAccelVariance', ySign * pace);
}

/** A particle is at -(cos, sin) × radius. `maxRadius` is where it starts and `minRadius` where it ends. */
function convertRadiusMode(layer: Layer, settings: SettingsReader, dialect: Dialect, ySign: number): void {
  const keepsRadius = dialect === 'cocos' && settings.number('minRadius') === -1;
  const [start, startVariance] = settings.pair('maxRadius', 'maxRadiusVariance');
  const [end, endVariance] = settings.pair('minRadius', 'minRadiusVariance');
  // A negative radius is the same distance on the opposite side.
  const side = start < 0 || (start === 0 && end < 0 && !keepsRadius) ? -1 : 1;
  const from = spread(start * side, startVariance);
  const to = keepsRadius ? from : spread(end * side, endVariance);
  if (from[0] < 0 || to[0] < 0)
    settings.warn(
      'Some radii are below 0, which takes particles across the centre in the original. Here they stay on their side.',
    );
  const atLeast = (radii: Pair, least: number): Pair => [Math.max(least, radii[0]), Math.max(least, radii[1])];

  const place = settings.number('angle') * ySign + (side > 0 ? 180 : 0);
  const arc = tidyAngles(spread(place, settings.number('angleVariance')));
  layer.emit.shape = { type: 'ring', radius: atLeast(from, SMALLEST_RADIUS), arc, spread: 'radius' };
  layer.orbit.speed = spread(settings.number('rotatePerSecond') * ySign, settings.number('rotatePerSecondVariance'));
  layer.orbit.endRadius = keepsRadius ? 'keep' : atLeast(to, 0);
}
