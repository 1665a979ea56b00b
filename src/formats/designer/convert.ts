/** Particle Designer's model, as Cocos (`.plist`) and Starling (`.pex`) each play it. */
import { formatCount } from '../../effect/messages.ts';
import type { Layer } from '../../effect/schema/document.ts';
import { blankLayer, capacityFor, type Draft, positiveLife } from '../draft.ts';
import { listNames } from '../report.ts';
import type { SettingsReader } from '../settings.ts';
import { convertLook, requestTexture } from './look.ts';
import { convertMotion } from './motion.ts';
import { type Dialect, spread } from './spread.ts';

/** Both runtimes emit once a frame, and this is the frame rate that they are made for. */
const FRAME_RATE = 60;
const STARLING_MOST_PARTICLES = 16_383;
const STARLING_SHORTEST_LIFE = 0.01;
/** Without these a runtime shows nothing or fails, so a value is guessed. */
const ESSENTIAL = ['maxParticles', 'particleLifespan', 'duration', 'startParticleSize', 'finishParticleSize'];

export function convertDesigner(settings: SettingsReader, dialect: Dialect, suffix: string): Draft {
  const layer = blankLayer();
  const missing = [...ESSENTIAL, 'startColorAlpha', 'finishColorAlpha'].filter((key) => !settings.has(key));
  if (missing.length > 0) settings.warn(`The file lacks ${listNames(missing)}, so plain values are guessed.`);
  // The emitter's place on the author's screen, and the editor's title.
  settings.ignore('sourcePositionx', 'sourcePositiony', 'configName');

  convertEmission(layer, settings, dialect);
  convertMotion(layer, settings, dialect);
  convertLook(layer.look, settings, dialect);
  const texture = requestTexture(settings, dialect, layer.look.blend, suffix);
  layer.look.texture = [texture.name];
  return { layer, textures: [texture] };
}

function convertEmission(layer: Layer, settings: SettingsReader, dialect: Dialect): void {
  const { emit } = layer;
  const isStarling = dialect === 'starling';
  const lifespan = Math.max(settings.number('particleLifespan', 1), isStarling ? STARLING_SHORTEST_LIFE : 0);
  const { life, share } = positiveLife(spread(lifespan, settings.number('particleLifespanVariance')), settings.warn);
  const cap = readCap(settings, isStarling);
  const duration = readDuration(settings, isStarling);
  layer.life = life;
  emit.duration = duration;
  if (cap === 0) return;

  // With a lifespan of 0 Cocos has no rate either: it fills its pool in each frame, and particles whose life is 0 die at once.
  const derived = lifespan === 0 ? cap * FRAME_RATE : (isStarling ? cap - 1 : cap) / lifespan;
  // Cocos Creator, which alone writes that reference to an image, goes by the stated rate.
  const stated = settings.number('emissionRate', derived);
  const rate = settings.has('spriteFrameUuid') && stated > 0 ? stated : derived;
  layer.capacity = capacityFor(cap, rate * share * life[1]);
  if (lifespan === 0 && duration !== 'forever' && duration <= 1 / FRAME_RATE) emit.burst = Math.round(cap * share);
  else emit.rate = rate * share;
  // Starling's first particle is there at once, which shows only at a low rate.
  if (isStarling && rate < FRAME_RATE && share === 1 && duration !== 0) emit.burst = 1;

  if (Math.abs(stated - rate) > rate / 100) {
    settings.warn(
      `emissionRate (${formatCount(stated)}) is not used: as in cocos2d-x, the rate is maxParticles / particleLifespan. Cocos Creator does use it; set emit.rate to match that.`,
    );
  }
}

function readCap(settings: SettingsReader, isStarling: boolean): number {
  const cap = Math.max(0, Math.trunc(settings.number('maxParticles', 100)));
  if (cap === 0)
    settings.warn('maxParticles is 0, so nothing is emitted, as in the original. Raise emit.rate to see the effect.');
  if (!isStarling || cap <= STARLING_MOST_PARTICLES) return cap;
  settings.warn(`maxParticles is held at ${formatCount(STARLING_MOST_PARTICLES)}, as in Starling.`);
  return STARLING_MOST_PARTICLES;
}

function readDuration(settings: SettingsReader, isStarling: boolean): Layer['emit']['duration'] {
  const duration = settings.number('duration', -1);
  if (duration === -1 || (isStarling && duration < 0)) return 'forever';
  if (duration <= 0) {
    const result = isStarling ? 'nothing is emitted' : 'the emission lasts one frame';
    settings.warn(`duration is ${formatCount(duration)}, so ${result}, as in the original. For no end it would be -1.`);
    if (isStarling) return 0;
  }
  // The first frame emits in full, however short the duration.
  return Math.max(duration, 1 / FRAME_RATE);
}
