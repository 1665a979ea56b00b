/** An effect inside an address: `effect=1.` and then its JSON, deflated, in URL-safe base64. */

import { type Bytes, megabytes, readUpTo } from '../../../effect/bytes.ts';
import { decodeText } from '../../../effect/decode-text.ts';
import { EffectError } from '../../../effect/error.ts';
import { formatCount } from '../../../effect/messages.ts';
import { parseEffect } from '../../../effect/parse.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import { compactEffect } from '../../../effect/write.ts';
import { withoutUnusedImages } from '../images/unused.ts';
import { STUDIO_LIMITS } from '../limits.ts';
import { readStageSettings, type StageSettings } from '../stage/stage-settings.ts';
import { toBinaryText } from './binary-text.ts';

const LINK_VERSION = 1;
/** Deflate packs at most about 1,000 to 1, so no step of unpacking makes much more than a megabyte. */
const CHUNK = 1024;

export interface LinkContent {
  effect: Effect;
  stage: StageSettings;
  /** Seconds. Where set, the link opens paused at this moment. */
  time?: number;
}

/** What follows `#/studio?`. @throws {EffectError} if the effect is too large for a link. */
export async function writeLink({ effect, stage, time }: LinkContent): Promise<string> {
  const json = new Blob([JSON.stringify(compactEffect(withoutUnusedImages(effect)))]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const text = btoa(toBinaryText(new Uint8Array(packed)))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  if (json.size > STUDIO_LIMITS.unpackedBytes || text.length > STUDIO_LIMITS.linkLength) {
    const limit = formatCount(STUDIO_LIMITS.linkLength);
    throw new EffectError(
      '',
      `The effect is ${megabytes(json.size)}, and a link holds up to ${limit} characters. Use smaller images, or send the saved file.`,
    );
  }
  const query = new URLSearchParams();
  if (!['dark', 'image'].includes(stage.background)) query.set('background', stage.background);
  if (stage.follow) query.set('follow', '1');
  if (time !== undefined) query.set('time', String(Number(time.toFixed(4))));
  // Last, so that a link that is cut short is always noticed.
  query.set('effect', `${LINK_VERSION}.${text}`);
  return query.toString();
}

/** A sentence for the user, where a whole link is too long to send safely. */
export function warnOfLength({ length }: string): string | undefined {
  if (length < STUDIO_LIMITS.safeLinkLength) return undefined;
  return `At ${formatCount(length)} characters, some chat and mail programs will cut it short.`;
}

async function unpack(text: string): Promise<Bytes | undefined> {
  const packed = Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
  let at = 0;
  const chunks = new ReadableStream<BufferSource>({
    pull(controller): void {
      if (at < packed.length) controller.enqueue(packed.subarray(at, at + CHUNK));
      else controller.close();
      at += CHUNK;
    },
  });
  return readUpTo(chunks.pipeThrough(new DecompressionStream('deflate')), STUDIO_LIMITS.unpackedBytes);
}

/** @throws {EffectError} */
export async function readLink(query: URLSearchParams): Promise<LinkContent> {
  const given = query.get('effect') ?? '';
  if (given.length > STUDIO_LIMITS.linkLength + 2)
    throw new EffectError('', `It is longer than the limit of ${formatCount(STUDIO_LIMITS.linkLength)} characters.`);
  // Mail wraps long lines, and a sentence leaves its punctuation on the end.
  const [, version, text = ''] = /^(\d+)\.([\w-]*)/.exec(given.replace(/\s/g, '')) ?? [];
  if (Number(version) > LINK_VERSION) throw new EffectError('', 'It was made by a newer version of Flurry.');
  const bytes = await unpack(text).catch(() => {
    throw new EffectError('', 'It is cut short or damaged. Ask for it again, or for the saved file.');
  });
  if (!bytes)
    throw new EffectError('', `It unpacks to more than the limit of ${megabytes(STUDIO_LIMITS.unpackedBytes)}.`);
  const time = Number.parseFloat(query.get('time') ?? '');
  return {
    effect: parseEffect(decodeText(bytes)),
    stage: readStageSettings({ background: query.get('background'), follow: query.get('follow') === '1' }),
    time: time >= 0 ? Math.min(time, STUDIO_LIMITS.timelineSeconds) : undefined,
  };
}
