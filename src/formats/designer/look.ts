import type { Look } from '../../effect/schema/document.ts';
import { rgbaToHex } from '../../math/color.ts';
import { clamp } from '../../math/scalar.ts';
import type { TextureRequest } from '../draft.ts';
import { baseName } from '../files.ts';
import { collapseConstant } from '../fit-curve.ts';
import type { SettingsReader } from '../settings.ts';
import { type Dialect, spread } from './spread.ts';

type Rgba = Look['vary']['startColor'];
/** A mean and its variance. */
type MeanAndVariance = [mean: number, variance: number];

const CHANNELS = ['Red', 'Green', 'Blue', 'Alpha'];
const STARLING_SMALLEST_SIZE = 0.1;
const STAND_IN_SIDE = 64;

/** OpenGL's blend factors. */
const [ZERO, ONE, SOURCE_COLOR, NOT_SOURCE_COLOR, SOURCE_ALPHA, NOT_SOURCE_ALPHA] = [0, 1, 768, 769, 770, 771];
const [TARGET_ALPHA, TARGET_COLOR, NOT_TARGET_COLOR] = [772, 774, 775];

export function convertLook(look: Look, settings: SettingsReader, dialect: Dialect): void {
  convertSize(look, settings, dialect);
  convertColor(look, settings, dialect);
  convertRotation(look, settings, dialect);
  look.blend = convertBlend(settings);
}

/** A curve cannot leave its limits, so a mean outside them moves to the limit and keeps the far end of its range. */
function clampVariance(mean: number, variance: number, min: number, max: number): MeanAndVariance {
  const inside = clamp(mean, min, max);
  return [inside, Math.max(0, Math.abs(variance) - Math.abs(mean - inside))];
}

function convertSize(look: Look, settings: SettingsReader, dialect: Dialect): void {
  const least = dialect === 'starling' ? STARLING_SMALLEST_SIZE : 0;
  const startSize = settings.number('startParticleSize', 32);
  const finishSize = settings.number('finishParticleSize', startSize);
  const [start, startVariance] = clampVariance(
    startSize,
    settings.number('startParticleSizeVariance'),
    least,
    Infinity,
  );
  const [end, endVariance] = clampVariance(finishSize, settings.number('finishParticleSizeVariance'), least, Infinity);
  const keepsSize = dialect === 'cocos' && finishSize === -1;
  const side = Math.max(start, keepsSize ? 0 : end, 1);
  look.size = [side, side];
  if (keepsSize) {
    look.sizeFactor = [Math.max(0, start - startVariance) / side, (start + startVariance) / side];
    return;
  }
  look.scale = collapseConstant([
    [0, start / side],
    [1, end / side],
  ]);
  look.vary.startScale = startVariance / side;
  look.vary.endScale = endVariance / side;
}

function convertColor(look: Look, settings: SettingsReader, dialect: Dialect): void {
  const read = (key: string, fallback?: MeanAndVariance[]): MeanAndVariance[] =>
    CHANNELS.map((channel, index) => [
      settings.number(key + channel, fallback?.[index][0] ?? 1),
      Math.abs(settings.number(`${key}Variance${channel}`)),
    ]);
  const first = read('startColor');
  const ends = [first, read('finishColor', first)];
  // A small overshoot is clamped away within a few frames, and cannot be seen.
  const overshoots = ends.flat().some(([mean, variance]) => Math.abs(mean - 0.5) + variance > 0.75);
  if (dialect === 'starling' && overshoots)
    settings.warn(
      'Start and end colours are kept within 0 to 1. Starling lets them overshoot, so its colours change at a slightly different pace.',
    );

  const [start, end] = ends.map((channels) => channels.map((channel) => clampVariance(...channel, 0, 1)));
  const hex = (channels: MeanAndVariance[]): string => rgbaToHex(channels.slice(0, 3).map(([mean]) => mean));
  look.color = collapseConstant([
    [0, hex(start)],
    [1, hex(end)],
  ]);
  look.alpha = collapseConstant([
    [0, start[3][0]],
    [1, end[3][0]],
  ]);
  look.vary.startColor = start.map(([, variance]) => variance) as Rgba;
  look.vary.endColor = end.map(([, variance]) => variance) as Rgba;
}

/** These angles are clockwise on the screen in both runtimes. */
function convertRotation(look: Look, settings: SettingsReader, dialect: Dialect): void {
  let start: MeanAndVariance = settings.pair('rotationStart', 'rotationStartVariance');
  let end: MeanAndVariance = settings.pair('rotationEnd', 'rotationEndVariance');
  // Starling has no such setting, and Cocos reads it in gravity mode only.
  const isRadius = Math.trunc(settings.number('emitterType')) === 1;
  if (settings.flag('rotationIsDir') && dialect === 'cocos' && !isRadius) {
    // The launch direction takes the place of the start angle, and the turn from there stays the same.
    look.align = 'launch';
    // A flipped particle flies against the direction that it faces.
    const facing = settings.number('yCoordFlipped', 1) === -1 ? 180 : 0;
    end = [facing + end[0] - start[0], Math.abs(end[1]) + Math.abs(start[1])];
    start = [facing, 0];
  }
  look.rotation = spread(...start);
  if (start[0] !== end[0] || start[1] !== 0 || end[1] !== 0) look.endRotation = spread(...end);
}

function convertBlend(settings: SettingsReader): Look['blend'] {
  const isAdditive = settings.flag('blendAdditive');
  const source = settings.number('blendFuncSource', SOURCE_ALPHA);
  const target = settings.number('blendFuncDestination', isAdditive ? ONE : NOT_SOURCE_ALPHA);
  // On an opaque screen the target's alpha is 1.
  const keepsTarget = target === ONE || target === TARGET_ALPHA;
  if (source === SOURCE_ALPHA && keepsTarget) return 'add';
  if ((source === SOURCE_ALPHA || source === ONE) && target === NOT_SOURCE_ALPHA) return 'normal';

  let nearest: Look['blend'] = keepsTarget || target === TARGET_COLOR ? 'add' : 'normal';
  if (target === NOT_SOURCE_COLOR || source === NOT_TARGET_COLOR) nearest = 'screen';
  if ((source === TARGET_COLOR && !keepsTarget) || (source === ZERO && target === SOURCE_COLOR)) nearest = 'multiply';
  settings.warn(`The blend factors ${source} and ${target} are drawn with the nearest blend mode, "${nearest}".`);
  return nearest;
}

export function requestTexture(
  settings: SettingsReader,
  dialect: Dialect,
  blend: Look['blend'],
  suffix: string,
): TextureRequest {
  const countsAlphaTwice = settings.number('blendFuncSource', SOURCE_ALPHA) === SOURCE_ALPHA;
  const isStarling = dialect === 'starling';
  const name = baseName(settings.text(isStarling ? 'texturename' : 'textureFileName')).slice(-200);
  // Cocos Creator's own reference to the same image.
  settings.ignore('spriteFrameUuid', 'textureUuid');
  return {
    name: name || `texture${suffix}`,
    sizing: isStarling ? 'aspect' : 'fixed',
    size: [STAND_IN_SIDE, STAND_IN_SIDE],
    embedded: settings.value(isStarling ? 'texturedata' : 'textureImageData'),
    treatment: countsAlphaTwice ? (blend === 'normal' ? 'darken' : 'squareAlpha') : undefined,
  };
}
