export const SMALLEST_COUNT = 100;
/** No count is tried that is more than this many times one that has run well. That is what keeps the tab alive. */
export const LARGEST_GROWTH = 4;

/** To three digits, which is finer than any device repeats itself. */
export const roundCount = (count: number): number => Math.round(Number(count.toPrecision(3)));
