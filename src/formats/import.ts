import { EffectError } from '../effect/error.ts';
import { LIMITS } from '../effect/limits.ts';
import { parseEffect } from '../effect/parse.ts';
import { type Effect, effectParam, type Layer } from '../effect/schema/document.ts';
import { conformLayer } from './conform.ts';
import { convertDesigner } from './designer/convert.ts';
import type { Draft, TextureRequest } from './draft.ts';
import { type Companions, type FileData, stemOf } from './files.ts';
import { findStandIns } from './images/stand-ins.ts';
import { fillStandIns, supplyTextures } from './images/supply.ts';
import { convertPage } from './page/convert.ts';
import { WORLD } from './page/motion.ts';
import { convertPixi } from './pixi-emitter/convert.ts';
import { type Emitter, recognise } from './recognise.ts';
import { listNames, type Warn } from './report.ts';
import { SettingsReader } from './settings.ts';

export interface ImportResult {
  effect: Effect;
  /** Whatever was dropped or guessed, a sentence or two each. */
  warnings: string[];
}

export interface FileResult extends ImportResult {
  /** The colour that the file paints behind its particles, which is no part of an effect. */
  background?: string;
  /** It is another tool's file. */
  isForeign: boolean;
}

const MOST_WARNINGS = 100;
const LONGEST_TITLE = 200;

export function readEffectFile(file: FileData, fileName: string, companions: Companions): FileResult {
  const warnings = new Set<string>();
  const warn: Warn = (message) => {
    warnings.add(warnings.size < MOST_WARNINGS ? message : 'There are more warnings than these.');
  };
  const content = recognise(file, warn);
  const name = stemOf(fileName).slice(0, LONGEST_TITLE);
  let effect: Effect;
  let background: string | undefined;
  if ('own' in content) effect = fillStandIns(parseEffect(content.own), companions, warn);
  else if ('page' in content) {
    const { layers, pictures, ...page } = convertPage(content.page, content.dialect, warn);
    const parts = { name, size: WORLD, fillsBox: true, images: Object.fromEntries(pictures.images) };
    effect = assemble(
      parts,
      layers.map((layer) => conformLayer(layer, warn)),
      pictures.requests,
      companions,
      warn,
    );
    background = page.background;
  } else {
    const { emitters, imageNames } = content;
    const spareImages = imageNames.length > 0 ? imageNames : companions.unnamed(fileName);
    const drafts = emitters.map((emitter, index) => {
      const number = emitters.length > 1 ? ` ${index + 1}` : '';
      const warnOfLayer: Warn = number ? (message) => warn(`Emitter${number}: ${message}`) : warn;
      const { layer, textures } = convert(emitter, spareImages, number, warnOfLayer);
      layer.name = (number && emitter.key.slice(0, 100)) || 'particles';
      if (emitters.some((other) => other !== emitter && other.key === emitter.key)) layer.name += number;
      return { layer: conformLayer(layer, warnOfLayer), textures };
    });
    effect = assemble(
      { name },
      drafts.map((draft) => draft.layer),
      drafts.flatMap((draft) => draft.textures),
      companions,
      warn,
    );
  }
  const standIns = findStandIns(effect);
  if (standIns.length > 0)
    warnings.add(
      `A soft stand-in takes the place of ${listNames(standIns)}. Add the real image to get the original look.`,
    );
  return { effect, warnings: [...warnings], background, isForeign: !('own' in content) };
}

function convert({ format, data }: Emitter, spareImages: string[], suffix: string, warn: Warn): Draft {
  const settings = new SettingsReader(data, '', warn);
  const draft =
    format === 'pixi' ? convertPixi(settings, spareImages, suffix) : convertDesigner(settings, format, suffix);
  const unread = settings.unread();
  if (unread.length > 0) warn(`Left out, as unknown or unused: ${listNames(unread)}.`);
  return draft;
}

function assemble(
  parts: Partial<Effect>,
  layers: Layer[],
  textures: TextureRequest[],
  companions: Companions,
  warn: Warn,
): Effect {
  const count = new Set([...textures.map((texture) => texture.name), ...Object.keys(parts.images ?? {})]).size;
  if (count > LIMITS.images)
    throw new EffectError('', `The emitters use ${count} images: the limit is ${LIMITS.images} in one effect.`);
  const bare = { ...effectParam.default, ...parts, origin: layers[0].emit.position, layers };
  return parseEffect(supplyTextures(bare, textures, companions, warn));
}
