import { LASTING_SECONDS } from '../search/trial.ts';
import { formatLimit } from './format.ts';
import type { Result } from './results.ts';

/** A steady device's range is within a quarter. One that is wider than this ratio met a slow spell. */
const UNSTEADY = 1.6;

/** Where a limit comes from, and how far it can be trusted. */
export function describeRange({ rangeLow, rangeHigh }: Result): string {
  if (rangeLow === null) return '';
  const low = formatLimit(rangeLow);
  const lasted = `That is about a third less than the ${low} that held for ${LASTING_SECONDS} seconds`;
  if (rangeHigh === null) return `${lasted}, with more not tried.`;
  const doubt =
    rangeHigh > rangeLow * UNSTEADY ? ' This device’s speed varied widely, so another search may find more.' : '';
  return `${lasted}. Frames begin to run late between ${low} and ${formatLimit(rangeHigh)}.${doubt}`;
}
