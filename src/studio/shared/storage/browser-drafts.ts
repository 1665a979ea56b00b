import { Drafts } from './drafts.ts';

/** It outlives a visit to the studio, as what storage would not take must. */
export const drafts = new Drafts(() => localStorage);
addEventListener('beforeunload', (event) => drafts.hasUnstored && event.preventDefault());
