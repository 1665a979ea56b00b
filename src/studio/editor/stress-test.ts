import { writeLink } from '../shared/files/share-link.ts';
import type { Autosave } from './autosave.ts';
import type { EffectStore } from './document/store.ts';

/**
 * Opens the lab on the effect as it is now, at its own sizes, and searches for its limit.
 * @throws {EffectError} if it is neither autosaved nor small enough for a link.
 */
export async function startStressTest({ effect, stage }: EffectStore, { id, status }: Autosave): Promise<void> {
  const isKept = id !== undefined && (status === 'saved' || status === 'saving');
  const source = isKept ? new URLSearchParams({ draft: id }).toString() : await writeLink({ effect, stage });
  location.hash = `#/lab?size=own&run=limit&${source}`;
}
