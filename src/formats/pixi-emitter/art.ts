/** Textures and flipbooks. A config only names its images, and `scale` multiplies their own size. */
import { LIMITS } from '../../effect/limits.ts';
import { isDictionary } from '../../effect/read.ts';
import type { Look } from '../../effect/schema/document.ts';
import { clamp, type Pair } from '../../math/scalar.ts';
import type { TextureRequest } from '../draft.ts';
import { stemOf, UNNAMED_TEXTURE } from '../files.ts';
import { listNames, type Warn } from '../report.ts';
import type { SettingsReader } from '../settings.ts';
import { Code } from '../syntax/code.ts';

/** A still is a sequence of one frame. */
interface FrameSequence {
  frames: { texture: string; count: number }[];
  rate: Look['flipbook']['rate'];
  loop: boolean;
}

export interface Art {
  sequences: FrameSequence[];
  isOrdered?: boolean;
}

/** The images that come with Pixi's editor, which most configs were tuned for. */
const EDITOR_SIZES = new Map<string, Pair>([
  ['smokeparticle', [128, 128]],
  ['cartoonsmoke', [100, 100]],
  ['bubbles99', [99, 99]],
  ['fire', [258, 51]],
  ['hardrain', [205, 61]],
  ['sparks', [17, 5]],
]);
const DEFAULT_SIDE = 44;
const DEFAULT_FRAME_RATE = 60;
const LONGEST_NAME = 200;

const still = (texture: string): FrameSequence => ({ frames: [{ texture, count: 1 }], rate: 'life', loop: true });
const lengthOf = ({ frames }: FrameSequence): number => frames.reduce((sum, { count }) => sum + count, 0);

/** One or a list of: a texture, or `{ textures, framerate, loop }`. */
export function readArt(owner: SettingsReader, key: string): Art {
  const sequences = [owner.raw(key) ?? []].flat().map((item, index) => {
    if (!isDictionary(item) || item instanceof Code) return still(textureName(item));
    const sequence = owner.child(item, `${key}[${index}]`);
    return sequence.has('textures')
      ? readSequence(sequence)
      : still(textureName(sequence.raw('texture') ?? sequence.raw('url') ?? sequence.raw('name')));
  });
  return { sequences: sequences.filter((sequence) => sequence.frames.length > 0) };
}

function readSequence(sequence: SettingsReader): FrameSequence {
  const frames = [sequence.raw('textures')].flat().map((item, index) => {
    if (!isDictionary(item) || item instanceof Code) return { texture: textureName(item), count: 1 };
    const frame = sequence.child(item, `textures[${index}]`);
    return { texture: textureName(frame.raw('texture')), count: Math.max(1, Math.ceil(frame.number('count', 1))) };
  });
  const given = sequence.raw('framerate');
  const rate = typeof given === 'string' && given.toLowerCase() === 'matchlife' ? -1 : sequence.number('framerate');
  const loop = sequence.flag('loop');
  return rate < 0 ? { frames, rate: 'life', loop: false } : { frames, rate: rate || DEFAULT_FRAME_RATE, loop };
}

/** In source code a texture is a variable or a look-up, whose text is the best name that there is. */
function textureName(value: unknown): string {
  if (value instanceof Code)
    return /["'`]([^"'`]+)["'`]/.exec(value.source.slice(0, LONGEST_NAME))?.[1] ?? value.source;
  return (typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '') || 'texture';
}

/** Sets a look's pictures. `spareImages` are for a config that names none; `suffix` tells emitters apart. */
export function applyArt(look: Look, art: Art, spareImages: string[], suffix: string, warn: Warn): TextureRequest[] {
  let { sequences } = art;
  if (sequences.length === 0) {
    sequences = (spareImages.length > 0 ? spareImages : [UNNAMED_TEXTURE]).map(still);
    warn(
      spareImages.length > 0
        ? `The config names no texture, so it uses what came with it: ${listNames(spareImages)}.`
        : `The config names no texture, so sizes are those for the editor’s "${UNNAMED_TEXTURE}" of ${DEFAULT_SIDE} pixels.`,
    );
  }
  if (sequences.length > LIMITS.images)
    warn(`Only the first ${LIMITS.images} of ${sequences.length} textures are used.`);
  const sources = layOut(look, sequences.slice(0, LIMITS.images), warn);
  const distinct = [...new Set(sources)];
  const requests = distinct.map((source, index): TextureRequest => {
    const isInline = source.startsWith('data:');
    const name = isInline ? `texture${suffix}-${index + 1}` : source.slice(-LONGEST_NAME);
    return { name, sizing: 'pixels', size: guessSize(name), embedded: isInline ? source : undefined };
  });
  look.texture = sources.map((source) => requests[distinct.indexOf(source)].name);
  look.size = [1, 1];
  look.pick = art.isOrdered ? 'ordered' : 'random';
  return requests;
}

/** Every sequence's pictures in a row. A layer's flipbooks share one length and rate, so the longest sets them. */
function layOut(look: Look, sequences: FrameSequence[], warn: Warn): string[] {
  const longest = sequences.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a));
  const length = lengthOf(longest);
  if (
    sequences.some(
      (sequence) => lengthOf(sequence) !== length || sequence.rate !== longest.rate || sequence.loop !== longest.loop,
    )
  )
    warn('The animations differ in length, rate or looping. All now play in step with the longest.');
  const images = new Set(sequences.flatMap(({ frames }) => frames.map(({ texture }) => texture))).size;
  const frames = Math.min(
    length,
    Math.floor((images > LIMITS.images ? LIMITS.images : LIMITS.frames) / sequences.length),
  );
  if (frames < length) warn(`The animation is thinned from ${length} to ${frames} frames, to fit a layer’s limits.`);
  if (frames > 1) {
    const rate = longest.rate === 'life' ? 'life' : (longest.rate * frames) / length;
    look.flipbook = { frames, rate, loop: longest.loop, randomStart: false };
  }
  return sequences.flatMap((sequence) => {
    const total = lengthOf(sequence);
    let [index, passed] = [0, sequence.frames[0].count];
    return Array.from({ length: frames }, (_, frame) => {
      while (passed <= ((frame + 0.5) * total) / frames) passed += sequence.frames[++index].count;
      return sequence.frames[index].texture;
    });
  });
}

/** Names such as `Snow100px.png` give their size away. */
function guessSize(name: string): Pair {
  const stem = stemOf(name).toLowerCase();
  const side = clamp(Number(/(\d{1,3})px$/.exec(stem)?.[1] ?? DEFAULT_SIDE), 1, 256);
  return EDITOR_SIZES.get(stem) ?? [side, side];
}
