/** Many effects in one file: `{ "version": 1, "flurryEffects": [{ "savedAt", "stage", "effect" }, …] }`. */
import { decodeText } from '../../../effect/decode-text.ts';
import { EffectError } from '../../../effect/error.ts';
import { parseJsonOfAnySize } from '../../../effect/json-text.ts';
import { formatCount, quote } from '../../../effect/messages.ts';
import { parseEffect } from '../../../effect/parse.ts';
import { isDictionary } from '../../../effect/read.ts';
import { toNumber } from '../../../effect/read-values.ts';
import { compactEffect } from '../../../effect/write.ts';
import { tidyText } from '../../../formats/syntax/tidy.ts';
import { STUDIO_LIMITS } from '../../shared/limits.ts';
import { defaultStageSettings, readStageSettings } from '../../shared/stage/stage-settings.ts';
import type { StagedEffect } from '../../shared/storage/draft-record.ts';

const BACKUP_VERSION = 1;
const [START, BETWEEN, END] = [`{ "version": ${BACKUP_VERSION}, "flurryEffects": [\n`, ',\n', '\n] }\n'];
/** Bytes in which the list must begin, which leaves room for comments. */
const HEAD = 64 * 1024;

export interface BackupEntry extends StagedEffect {
  savedAt: number;
}

/** One effect, ready for `joinBackup`. As a blob it need not stay in memory. */
export function writeBackupEntry({ savedAt, stage, effect }: BackupEntry): Blob {
  return new Blob([JSON.stringify({ savedAt: new Date(savedAt), stage, effect: compactEffect(effect) })]);
}

/** One file, or as many as it takes for each to be small enough to open again. */
export function joinBackup(
  entries: Blob[],
  limits: Record<'backupBytes' | 'backupEffects', number> = STUDIO_LIMITS,
): Blob[] {
  const files: Blob[][] = [];
  let room = 0;
  for (const entry of entries) {
    if (entry.size > room || files[files.length - 1].length === limits.backupEffects) {
      files.push([]);
      room = limits.backupBytes - START.length - END.length;
    }
    files[files.length - 1].push(entry);
    room -= entry.size + BETWEEN.length;
  }
  return files.map(
    (file) =>
      new Blob([START, ...file.flatMap((entry) => [BETWEEN, entry]).slice(1), END], { type: 'application/json' }),
  );
}

/** By its first bytes, since it may be larger than any other file. */
export async function isBackup(file: Blob): Promise<boolean> {
  const head = await file
    .slice(0, HEAD)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return /"flurryEffects"\s*:/.test(decodeText(new Uint8Array(head)));
}

/** The entries, each still to be read with `readBackupEntry`, so that a bad one does not cost the others. @throws {EffectError} */
export function readBackup(bytes: Uint8Array): unknown[] {
  const file = parseJsonOfAnySize(tidyText(decodeText(bytes)));
  const { version, flurryEffects: entries } = isDictionary(file) ? file : ({} as Record<string, unknown>);
  if (toNumber(version) > BACKUP_VERSION) throw new EffectError('', 'It was saved by a newer version of Flurry.');
  if (!Array.isArray(entries))
    throw new EffectError('flurryEffects', `got ${quote(entries)}, expected a list of effects at the top of the file.`);
  if (entries.length > STUDIO_LIMITS.backupEffects) {
    const [count, limit] = [entries.length, STUDIO_LIMITS.backupEffects].map(formatCount);
    throw new EffectError('', `It holds ${count} effects, and the limit is ${limit}.`);
  }
  return entries;
}

/** @throws {EffectError} */
export function readBackupEntry(entry: unknown, now: number): BackupEntry {
  if (!isDictionary(entry) || !isDictionary(entry.effect)) throw new EffectError('', 'It has no "effect".');
  const effect = parseEffect(entry.effect);
  const savedAt = Date.parse(String(entry.savedAt));
  return {
    effect,
    stage: isDictionary(entry.stage) ? readStageSettings(entry.stage) : defaultStageSettings(effect),
    // A time in the future would stand above all later work.
    savedAt: savedAt < now ? savedAt : now,
  };
}
