/** Tells an edit of the effect on show, which plays on, from another effect, which starts. */
import { isDictionary } from '../effect/read.ts';
import type { Effect } from '../effect/schema/document.ts';

/** Unrelated layers differ in their place, rate, life, speed and look at the least. */
const MOST_EDITED_SETTINGS = 4;

/** A list, such as a range or a curve, is one setting. */
function countDifferences(one: unknown, other: unknown): number {
  if (!isDictionary(one) || !isDictionary(other)) return Number(JSON.stringify(one) !== JSON.stringify(other));
  return Object.keys({ ...one, ...other }).reduce((sum, key) => sum + countDifferences(one[key], other[key]), 0);
}

/** It has the same name, or keeps one of the layers much as it was. Another seed shows only from the start. */
export function isEditOf(before: Effect, after: Effect): boolean {
  if (after.seed !== before.seed) return false;
  return (
    (after.name !== '' && after.name === before.name) ||
    after.layers.some((layer) => before.layers.some((old) => countDifferences(old, layer) <= MOST_EDITED_SETTINGS))
  );
}
