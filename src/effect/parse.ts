import { EffectError } from './error.ts';
import { readBindings } from './inputs/bindings.ts';
import { drivenLayers } from './inputs/drive.ts';
import { checkDocumentSize, parseJsonText } from './json-text.ts';
import { FORMAT_VERSION, LIMITS } from './limits.ts';
import { formatCount, quote, suggest } from './messages.ts';
import { obstaclesOf } from './obstacles-of.ts';
import { isDictionary, read } from './read.ts';
import { toNumber } from './read-values.ts';
import { checkRibbons } from './ribbon-load.ts';
import { checkPoints } from './schema/contacts.ts';
import { type Effect, effectParam, type Layer, type Shape } from './schema/document.ts';
import { addressOf } from './schema/images.ts';
import { BUILT_IN_TEXTURES, type BuiltInTexture } from './schema/look.ts';
import { shapesOf } from './shapes-of.ts';
import { measureWorkload } from './workload.ts';

/**
 * Checks an effect document, given as an object or as JSON text, and returns a copy with every default filled in.
 * @throws {EffectError} naming the path, the value and what is allowed.
 */
export function parseEffect(source: unknown): Effect {
  const document = typeof source === 'string' ? parseJsonText(source) : source;
  if (!isDictionary(document)) {
    throw new EffectError('', `An effect is an object with "version" and "layers", but this is ${quote(document)}.`);
  }
  // Editors use "$schema" to find the JSON Schema. It says nothing about the effect.
  const { $schema: _schema, ...fields } = document;
  checkVersion(fields.version);
  const effect = read(fields, effectParam, '');
  if (fields.layers === undefined) throw new EffectError('layers', 'missing, expected a list of layers.');

  checkDocumentSize(Object.values(effect.images).reduce((sum, image) => sum + addressOf(image).length, 0));
  for (const [index, layer] of effect.layers.entries()) checkLayer(effect, layer, `layers[${index}]`);
  checkPoints(obstaclesOf(effect));
  readBindings(effect);
  checkWorkload({ ...effect, layers: drivenLayers(effect) });
  // An effect that its own knobs would take past a limit is refused now, not in the middle of a game.
  for (const end of Object.keys(effect.inputs).length > 0 ? (['min', 'max'] as const) : [])
    checkWorkload({
      ...effect,
      layers: drivenLayers(effect, (input) => (input.type === 'number' ? input[end] : input.value)),
    });
  return effect;
}

function checkVersion(version: unknown): void {
  if (version === undefined) {
    throw new EffectError('version', `missing, so this is not a Flurry effect. Expected "version": ${FORMAT_VERSION}.`);
  }
  if (toNumber(version) > FORMAT_VERSION) {
    throw new EffectError(
      'version',
      `${quote(version)} is newer than this Flurry reads (up to ${FORMAT_VERSION}). Update pixi-flurry to open it.`,
    );
  }
}

/** How many pictures a texture name stands for in a layer's atlas. */
function countFrames(effect: Effect, layer: Layer, name: string, path: string): number {
  if (Object.hasOwn(effect.images, name)) return layer.look.sheet[0] * layer.look.sheet[1];
  if (Object.hasOwn(BUILT_IN_TEXTURES, name)) return BUILT_IN_TEXTURES[name as BuiltInTexture];
  const known = [...Object.keys(effect.images), ...Object.keys(BUILT_IN_TEXTURES)];
  throw new EffectError(path, `${quote(name)} is neither built in nor a name in "images". ${suggest(name, known)}`);
}

function checkLayer(effect: Effect, layer: Layer, path: string): void {
  const texturePath = `${path}.look.texture`;
  const frames = layer.look.texture.reduce((sum, name) => sum + countFrames(effect, layer, name, texturePath), 0);
  if (frames > LIMITS.frames) {
    throw new EffectError(texturePath, `got ${formatCount(frames)} pictures, expected up to ${LIMITS.frames}.`);
  }
  for (const { owner, shape } of shapesOf(layer)) checkShape(effect, layer, shape, `${path}.${owner}.shape`);
}

function checkShape(effect: Effect, layer: Layer, shape: Shape, path: string): void {
  if (shape.type === 'image') countFrames(effect, layer, shape.image, `${path}.image`);
  const points = shape.type === 'polyline' ? shape.paths.flat().length : 0;
  if (points > LIMITS.points) {
    throw new EffectError(
      `${path}.paths`,
      `got ${formatCount(points)} points, expected up to ${formatCount(LIMITS.points)}.`,
    );
  }
}

function checkWorkload(effect: Effect): void {
  const { layers: loads } = measureWorkload(effect);
  checkRibbons(
    effect,
    loads.map(({ alive }) => alive),
  );
  const work = loads.reduce((sum, load) => sum + load.workPerSecond * load.warmSeconds, 0);
  const excess = work / LIMITS.prewarmWork;
  if (excess <= 1) return;
  const seconds = effect.layers.map((layer) => layer.emit.prewarm);
  const longest = Math.max(...seconds);
  const allowed = Math.floor((longest / excess) * 100) / 100;
  throw new EffectError(
    `layers[${seconds.indexOf(longest)}].emit.prewarm`,
    `${longest} s with this many particles is past the limit on work before the first frame. Use up to ${allowed} s, or fewer particles.`,
  );
}
