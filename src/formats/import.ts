import { parseEffect } from '../effect/parse.ts';
import type { Effect } from '../effect/schema/document.ts';
import { assemble, assemblePage, type FileResult, titleOf } from './assemble.ts';
import { conformLayer } from './conform.ts';
import { convertDesigner } from './designer/convert.ts';
import type { Draft } from './draft.ts';
import type { Companions, FileData } from './files.ts';
import { findStandIns } from './images/stand-ins.ts';
import { fillStandIns, supplyTextures } from './images/supply.ts';
import { convertPixi } from './pixi-emitter/convert.ts';
import { type Emitter, recognise } from './recognise.ts';
import { collectWarnings, listNames, type Warn } from './report.ts';
import { SettingsReader } from './settings.ts';

export type { FileResult, ImportResult } from './assemble.ts';

export function readEffectFile(file: FileData, fileName: string, companions: Companions): FileResult {
  const { warnings, warn } = collectWarnings();
  const content = recognise(file, warn);
  const name = titleOf(fileName);
  let effect: Effect;
  let background: string | undefined;
  if ('own' in content) effect = fillStandIns(parseEffect(content.own), companions, warn);
  else if ('page' in content) {
    const page = assemblePage(content.page, content.dialect, name, warn);
    effect = parseEffect(supplyTextures(page.effect, page.textures, companions, warn));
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
    const textures = drafts.flatMap((draft) => draft.textures);
    const bare = assemble(
      { name },
      drafts.map((draft) => draft.layer),
      textures,
    );
    effect = parseEffect(supplyTextures(bare, textures, companions, warn));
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
