/** Converted layers as a document, before the images that they name are put in. */
import { EffectError } from '../effect/error.ts';
import { LIMITS } from '../effect/limits.ts';
import { type Effect, effectParam, type Layer } from '../effect/schema/document.ts';
import { conformLayer } from './conform.ts';
import type { TextureRequest } from './draft.ts';
import { stemOf } from './files.ts';
import { convertPage } from './page/convert.ts';
import type { Dialect } from './page/dialect.ts';
import { WORLD } from './page/motion.ts';
import type { Tree } from './page/options.ts';
import type { Warn } from './report.ts';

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

const LONGEST_TITLE = 200;

export const titleOf = (fileName: string): string => stemOf(fileName).slice(0, LONGEST_TITLE);

export function assemble(parts: Partial<Effect>, layers: Layer[], textures: TextureRequest[]): Effect {
  const count = new Set([...textures.map((texture) => texture.name), ...Object.keys(parts.images ?? {})]).size;
  if (count > LIMITS.images)
    throw new EffectError('', `The emitters use ${count} images: the limit is ${LIMITS.images} in one effect.`);
  return { ...effectParam.default, ...parts, origin: layers[0].emit.position, layers };
}

export function assemblePage(
  config: Tree,
  dialect: Dialect,
  name: string,
  warn: Warn,
): { effect: Effect; textures: TextureRequest[]; background: string | undefined } {
  const { layers, pictures, background } = convertPage(config, dialect, warn);
  const parts = { name, size: WORLD, fillsBox: true, images: Object.fromEntries(pictures.images) };
  const conformed = layers.map((layer) => conformLayer(layer, warn));
  return { effect: assemble(parts, conformed, pictures.requests), textures: pictures.requests, background };
}
