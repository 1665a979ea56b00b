import { ExtensionType, type LoaderParser, LoaderParserPriority } from 'pixi.js';
import { downloadEffect } from '../draw/download.ts';
import type { Effect } from '../effect/schema/document.ts';

/** Lets `Assets.load` read effects. It goes by the name alone: a host's other JSON may have `version` and `layers` too. */
export const effectLoader: LoaderParser<Effect> = {
  id: 'flurry',
  name: 'flurry',
  extension: { type: ExtensionType.LoadParser, priority: LoaderParserPriority.High },
  test: (url) => /\.flurry\.json($|[?#])/i.test(url),
  load: (url) => downloadEffect(url),
};
