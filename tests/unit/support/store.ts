import { parseEffect } from '../../../src/core.ts';
import { EffectStore } from '../../../src/studio/editor/document/store.ts';

/** The studio's store with a document open. An edit that it refuses throws. */
export function storeWith(document) {
  const store = new EffectStore((error) => {
    throw error;
  });
  store.open(parseEffect(document), { background: 'dark', follow: false });
  return store;
}
