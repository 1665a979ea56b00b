/** All of the user's effects, out of this browser and back in. */
import { messageOf } from '../../../effect/error-message.ts';
import { formatCount } from '../../../effect/messages.ts';
import { saveFile } from '../../shared/files/save-file.ts';
import { checkImages } from '../../shared/images/check.ts';
import { STUDIO_LIMITS } from '../../shared/limits.ts';
import { askToPersist, drafts } from '../../shared/storage/browser-drafts.ts';
import { Draft } from '../../shared/storage/draft.ts';
import { hasSamePictures, type StagedEffect, splitWork } from '../../shared/storage/draft-record.ts';
import type { Notices } from '../../shared/ui/notices.ts';
import { joinBackup, readBackup, readBackupEntry, writeBackupEntry } from './backup.ts';
import { bytesOf } from './user-files.ts';

export const SAFARI_WARNING =
  'Your effects are kept only in this browser. Safari may erase them after seven days without a visit, so download them now and then.';

const countOf = (count: number): string => `${formatCount(count)} ${count === 1 ? 'effect' : 'effects'}`;

/** Resolves to false if something is missing from the download, which a notice then names. */
export async function downloadAll(notices: Notices): Promise<boolean> {
  const entries: Blob[] = [];
  const details: string[] = [];
  for (const { id, name, savedAt } of await drafts.list()) {
    try {
      entries.push(writeBackupEntry({ ...(await drafts.read(id)), savedAt }));
    } catch (error) {
      details.push(`“${name}”: ${messageOf(error)}`);
    }
  }
  if (drafts.isUnreadable) details.push('Any that are in this browser’s storage, which cannot be read.');
  const stem = `flurry-effects-${new Date().toISOString().slice(0, 10)}`;
  const files = joinBackup(entries);
  for (const [index, file] of files.entries())
    saveFile(files.length > 1 ? `${stem}-part-${index + 1}.json` : `${stem}.json`, file);
  if (details.length > 0)
    notices.show(`The download has ${countOf(entries.length)}. These are left out:`, { tone: 'warning', details });
  return details.length === 0;
}

/** Resolves to a test for work that is among the drafts as they are now. It holds none of their images meanwhile. */
async function indexKept(): Promise<(work: StagedEffect) => Promise<boolean>> {
  const read = (id: string): Promise<StagedEffect | undefined> => drafts.read(id).catch(() => undefined);
  const outlineOf = (work: StagedEffect): string => JSON.stringify({ ...splitWork(work), pictures: 0 });
  const outlines: [id: string, outline: string][] = [];
  for (const { id } of await drafts.list()) {
    const work = await read(id);
    if (work) outlines.push([id, outlineOf(work)]);
  }
  return async (work) => {
    const wanted = outlineOf(work);
    for (const [id] of outlines.filter(([, outline]) => outline === wanted)) {
      const kept = await read(id);
      if (kept && hasSamePictures(kept, work)) return true;
    }
    return false;
  };
}

/** Adds a download's effects to the user's own. It replaces none, and adds none twice. @throws {EffectError} */
export async function restoreAll(file: File, notices: Notices): Promise<void> {
  const entries = readBackup(await bytesOf(file, STUDIO_LIMITS.backupBytes));
  const isKept = await indexKept();
  const details: string[] = [];
  let [added, known, unstored] = [0, 0, 0];
  askToPersist();
  // The oldest first, so that copies of one name are numbered in their order.
  for (const [index, entry] of [...entries.entries()].reverse()) {
    try {
      const { savedAt, ...work } = readBackupEntry(entry, Date.now());
      if (await isKept(work)) known++;
      else {
        await checkImages(work.effect);
        const draft = new Draft(work);
        await drafts.save(draft, work, savedAt);
        added++;
        if (draft.problem) unstored++;
      }
    } catch (error) {
      details.unshift(`Effect ${index + 1} is left out. ${messageOf(error)}`);
    }
  }
  if (unstored > 0)
    details.unshift(`Storage is full or blocked, so ${countOf(unstored)} will go when this tab closes.`);
  const already = known > 0 ? ` It had ${formatCount(known)} already.` : '';
  notices.show(`Added ${countOf(added)} to the gallery, under “Your effects”.${already}`, {
    tone: details.length > 0 ? 'warning' : 'news',
    details,
  });
}
