export const FEWEST = 100;
/** No count is tried that is more than this many times one that has run well. That is what keeps the tab alive. */
export const LONGEST_STRIDE = 4;

/** To three digits, which is finer than any device repeats itself. */
export const roundCount = (count: number): number => Math.round(Number(count.toPrecision(3)));
