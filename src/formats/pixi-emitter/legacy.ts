/** The editor's format, as pixi-particles 4 plays it. That differs in places from version 5's `upgradeConfig`. */
import { quote } from '../../effect/messages.ts';
import { isDictionary } from '../../effect/read.ts';
import type { Pair } from '../../math/scalar.ts';
import { ordered, type SettingsReader } from '../settings.ts';
import { type Art, readArt } from './art.ts';
import { type Ease, readAlpha, readCurve, readGradient, readScale } from './curves.ts';
import { readBlend, readChains, readRect } from './parts.ts';
import type { Movement, Spawn, Traits } from './traits.ts';

/** The runtime takes its art as an argument, but projects keep it beside the config under such keys. */
const ART_KEYS = ['art', 'textures', 'texture', 'images', 'image'];

export function readLegacy(config: SettingsReader, ease: Ease): Traits {
  const spawn = readSpawn(config);
  const movement = readMovement(config, ease);
  const heading = config.group('startRotation').range('min', 'max');
  const spin = config.group('rotationSpeed').range('min', 'max');
  const spinAcceleration = config.number('rotationAcceleration');
  const isUpright = config.flag('noRotation') && heading.some(Boolean);
  const steers = movement.type === 'accelerate' && !spin.some(Boolean) && spinAcceleration === 0;
  if (spawn.type === 'burst' && heading.some(Boolean))
    config.warn('startRotation has no effect on a burst, as in pixi-particles 4.');
  return {
    spawn,
    movement,
    heading: spawn.type === 'burst' ? [0, 0] : heading,
    facing: isUpright ? 0 : steers ? 'velocity' : 'launch',
    spin,
    spinAcceleration,
    look: {
      alpha: readAlpha(config, ease),
      scale: readScale(config, ease),
      sizeFactor: readMultiplier(config, 'scale', 'minimumScaleMultiplier'),
      color: readGradient(config, ease),
      blend: readBlend(config),
    },
    art: readLegacyArt(config),
  };
}

/** At the top level in the list form, and inside the curve in the start and end form. 0 means 1. */
function readMultiplier(config: SettingsReader, curve: string, key: string): Pair {
  const nested = isDictionary(config.value(curve)) ? config.group(curve).number(key, 1) : 1;
  return ordered(config.number(key, nested) || 1, 1);
}

function readMovement(config: SettingsReader, ease: Ease): Movement {
  const factor = readMultiplier(config, 'speed', 'minimumSpeedMultiplier');
  const acceleration = config.group('acceleration').pair('x', 'y');
  const maxSpeed = config.number('maxSpeed');
  const path = isDictionary(config.value('extraData')) ? config.group('extraData').raw('path') : undefined;
  const accelerates = acceleration.some(Boolean);
  const speed = readCurve(config, 'speed', 0, accelerates ? undefined : ease);
  if (!accelerates) return { type: 'curve', speed, factor, path };

  // Any acceleration turns the speed curve off, and a path turns the acceleration off.
  const [[, first]] = speed;
  if (path) return { type: 'curve', speed: [[0, first]], factor, path };
  return { type: 'accelerate', speed: ordered(first * factor[0], first * factor[1]), acceleration, maxSpeed };
}

function readSpawn(config: SettingsReader): Spawn {
  const type = config.text('spawnType');
  // The editor keeps the settings of shapes that were tried before.
  config.ignore('spawnRect', 'spawnCircle', 'spawnPolygon', 'particleSpacing', 'angleStart');
  switch (type.toLowerCase()) {
    case 'rect':
      return readRect(config.group('spawnRect'));
    case 'circle':
    case 'ring': {
      const circle = config.group('spawnCircle');
      const isRing = type.toLowerCase() === 'ring';
      const [inner, outer] = circle.pair('minR', 'r');
      return {
        type: 'torus',
        centre: circle.pair('x', 'y'),
        radius: [isRing ? inner : 0, outer],
        turnsOutward: isRing,
      };
    }
    case 'polygonalchain':
      return readChains(config, 'spawnPolygon');
    case 'burst':
      return {
        type: 'burst',
        start: config.number('angleStart'),
        spacing: config.number('particleSpacing'),
        distance: 0,
      };
    default:
      if (!['', 'point'].includes(type.toLowerCase()))
        config.warn(`The spawnType ${quote(type)} is unknown, and is a point, as in Pixi.`);
      return { type: 'point' };
  }
}

function readLegacyArt(config: SettingsReader): Art {
  const isOrdered = config.flag('orderedArt');
  const key = ART_KEYS.find((name) => config.has(name));
  return { ...(key ? readArt(config, key) : { sequences: [] }), isOrdered };
}
