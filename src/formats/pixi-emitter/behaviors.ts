/** The `behaviors` of `@pixi/particle-emitter` 5. */
import { quote } from '../../effect/messages.ts';
import type { Pair } from '../../math/scalar.ts';
import { ordered, type SettingsReader } from '../settings.ts';
import { readArt } from './art.ts';
import { type Ease, readAlpha, readCurve, readGradient, readScale } from './curves.ts';
import { readBlend, readChains, readRect } from './parts.ts';
import { type Spawn, STILL, type Traits } from './traits.ts';

type Reader = (config: SettingsReader, ease: Ease) => Partial<Traits>;

const multiplier = (config: SettingsReader): Pair => ordered(config.number('minMult', 1), 1);
const alpha: Reader = (config, ease) => ({ look: { alpha: readAlpha(config, ease) } });
const color: Reader = (config, ease) => ({ look: { color: readGradient(config, ease) } });
const art =
  (key: string, isOrdered = false): Reader =>
  (config) => ({ art: { ...readArt(config, key), isOrdered } });

/** Behaviours in one group set the same thing. The groups stand in the order in which they take effect. */
const GROUPS: Record<string, Reader>[] = [
  {
    spawnPoint: () => ({}),
    spawnShape: (config) => ({ spawn: readShape(config) }),
    spawnBurst: (config) => {
      const [start, spacing] = config.pair('start', 'spacing');
      return { spawn: { type: 'burst', start, spacing, distance: config.number('distance') } };
    },
  },
  { alpha, alphaStatic: alpha },
  { color, colorStatic: color },
  {
    scale: (config, ease) => ({ look: { scale: readScale(config, ease), sizeFactor: multiplier(config) } }),
    scaleStatic: (config) => ({ look: { sizeFactor: config.range('min', 'max', 1) } }),
  },
  { blendMode: (config) => ({ look: { blend: readBlend(config) } }) },
  {
    textureSingle: art('texture'),
    textureRandom: art('textures'),
    textureOrdered: art('textures', true),
    animatedSingle: art('anim'),
    animatedRandom: art('anims'),
  },
  {
    rotation: (config) => ({
      heading: config.range('minStart', 'maxStart'),
      spin: config.range('minSpeed', 'maxSpeed'),
      spinAcceleration: config.number('accel'),
    }),
    rotationStatic: (config) => ({ heading: config.range('min', 'max') }),
  },
  { noRotation: (config) => ({ facing: config.number('rotation') }) },
  {
    moveSpeedStatic: (config) => ({ movement: { ...STILL, speed: config.range('min', 'max') } }),
    moveSpeed: (config, ease) => ({
      movement: { type: 'curve', speed: readCurve(config, 'speed', 0, ease), factor: multiplier(config) },
    }),
    movePath: (config, ease) => {
      const speed = readCurve(config, 'speed', 0, ease);
      // Without a formula the runtime follows y = x.
      return { movement: { type: 'curve', speed, factor: multiplier(config), path: config.raw('path') || 'x' } };
    },
    moveAcceleration: (config) => ({
      movement: {
        type: 'accelerate',
        speed: config.range('minStart', 'maxStart'),
        acceleration: config.group('accel').pair('x', 'y'),
        maxSpeed: config.number('maxSpeed'),
      },
      ...(config.flag('rotate') && { facing: 'velocity', spin: [0, 0], spinAcceleration: 0 }),
    }),
  },
];

export function readBehaviors(emitter: SettingsReader, ease: Ease): Traits {
  const chosen = new Map<object, { type: string; read: Reader; behavior: SettingsReader }>();
  for (const behavior of emitter.groups('behaviors')) {
    const given = behavior.text('type');
    const matches = (name: string): boolean => name.toLowerCase() === given.toLowerCase();
    const group = GROUPS.find((readers) => Object.keys(readers).some(matches));
    const [type, read] = Object.entries(group ?? {}).find(([name]) => matches(name)) ?? [];
    behavior.ignore('config');
    if (!group || !type || !read) {
      emitter.warn(`The behavior ${quote(given)} is not one of Pixi’s own, and is left out.`);
      continue;
    }
    // It does nothing, so it takes no other behaviour's place.
    if (type === 'spawnPoint') continue;
    const rival = chosen.get(group);
    if (rival)
      emitter.warn(`The behaviors "${rival.type}" and "${type}" set the same thing. Only the later one is used.`);
    chosen.set(group, { type, read, behavior });
  }

  let traits: Traits = {
    spawn: { type: 'point' },
    movement: STILL,
    heading: [0, 0],
    facing: 'launch',
    spin: [0, 0],
    spinAcceleration: 0,
    look: {},
    art: { sequences: [] },
  };
  for (const group of GROUPS) {
    const entry = chosen.get(group);
    const change = entry?.read(entry.behavior.group('config'), ease);
    traits = { ...traits, ...change, look: { ...traits.look, ...change?.look } };
  }
  return traits;
}

function readShape(config: SettingsReader): Spawn {
  const type = config.text('type');
  switch (type.toLowerCase()) {
    case 'rect':
      return readRect(config.group('data'));
    case 'polygonalchain':
      return readChains(config, 'data');
    case 'circle':
    case 'torus': {
      const data = config.group('data');
      const turnsOutward = data.flag('affectRotation');
      return { type: 'torus', centre: data.pair('x', 'y'), radius: data.pair('innerRadius', 'radius'), turnsOutward };
    }
    default:
      config.ignore('data');
      config.warn(`The spawn shape ${quote(type)} is not one of Pixi’s own, so particles start at a point.`);
      return { type: 'point' };
  }
}
