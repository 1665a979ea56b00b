import { Drafts } from './drafts.ts';

/** It outlives a visit to the studio, since it holds the drafts that storage has refused. */
export const drafts = new Drafts(() => localStorage, new BroadcastChannel('flurry.drafts'));
addEventListener('beforeunload', (event) => drafts.isAtRisk && event.preventDefault());

let persistence: Promise<unknown> | undefined;

/** Asks the browser, once a visit, not to erase the drafts when the disk runs low. Firefox passes the question on to the user. */
export function askToPersist(): void {
  // Only a secure page has `navigator.storage`.
  persistence ??= navigator.storage?.persist?.().catch(() => false);
}
