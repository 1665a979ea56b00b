/** Where the lab's effects come from. A source is named by its part of the address, such as `preset=fire`. */
import { EffectError } from '../../../effect/error.ts';
import { quote } from '../../../effect/messages.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import { presets } from '../../../presets/index.ts';
import { galleryEntries } from '../../gallery-entries.ts';
import { titleOf } from '../../shared/document/title.ts';
import { readLink, writeLink } from '../../shared/files/share-link.ts';
import { isUntrustedSvg } from '../../shared/images/addresses.ts';
import { checkImages } from '../../shared/images/check.ts';
import { withStandIns } from '../../shared/images/stand-ins.ts';
import { defaultStageSettings } from '../../shared/stage/stage-settings.ts';
import { drafts } from '../../shared/storage/browser-drafts.ts';
import { plainEffect } from './plain-effect.ts';
import { type EffectProfile, profileEffect } from './profile.ts';

const PRESETS: Record<string, Effect> = { plain: plainEffect, ...presets };
export const FIRST_SOURCE = 'preset=plain';

export type SourceGroup = [label: string, sources: [source: string, title: string][]];

export function sourceIn(query: URLSearchParams): string {
  const key = ['effect', 'draft', 'preset'].find((candidate) => query.has(candidate));
  return key ? new URLSearchParams({ [key]: query.get(key) ?? '' }).toString() : FIRST_SOURCE;
}

export async function listSources(): Promise<SourceGroup[]> {
  const own = (await drafts.list()).map((draft, index): [string, string] => {
    const source = new URLSearchParams({ draft: draft.id }).toString();
    return [source, index === 0 ? `${titleOf(draft)} (last edited)` : titleOf(draft)];
  });
  return [
    ['Made for measuring', [[FIRST_SOURCE, plainEffect.name]]],
    ['Your effects', own],
    ['Gallery', galleryEntries.map(({ id }) => [`preset=${id}`, titleOf(presets[id])])],
  ];
}

export interface OpenedSource {
  source: string;
  /** The source as another browser can open it: a draft travels inside the link, unless it is too large for one. */
  portable: string;
  profile: EffectProfile;
  /** It came in a link and has an SVG image, whose cost cannot be told before it is drawn. */
  hasUntrustedSvg: boolean;
}

async function readEffect(query: URLSearchParams): Promise<Effect> {
  const [preset, draft] = [query.get('preset'), query.get('draft')];
  if (preset !== null && Object.hasOwn(PRESETS, preset)) return PRESETS[preset];
  if (preset !== null) throw new EffectError('', `There is no preset ${quote(preset)}.`);
  const { effect } = await (draft === null ? readLink(query) : drafts.read(draft));
  await checkImages(effect);
  return effect;
}

async function pack(effect: Effect): Promise<string> {
  return sourceIn(new URLSearchParams(await writeLink({ effect, stage: defaultStageSettings(effect) })));
}

/** @throws {EffectError} */
export async function openSource(source: string, signal: AbortSignal): Promise<OpenedSource> {
  const query = new URLSearchParams(source);
  const effect = await readEffect(query);
  const profile = await profileEffect(withStandIns(effect), async () => {
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  });
  const portable = query.has('draft') ? await pack(effect).catch(() => source) : source;
  const hasUntrustedSvg = query.has('effect') && Object.values(effect.images).some(isUntrustedSvg);
  return { source, portable, profile, hasUntrustedSvg };
}
