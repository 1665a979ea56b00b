export const SMALLEST_COUNT = 100;
/** No count is tried that is more than this many times one that has run well. That is what keeps the tab alive. */
export const LARGEST_GROWTH = 4;

/** To three digits, which is finer than any device repeats itself. */
export const roundCount = (count: number): number => Math.round(Number(count.toPrecision(3)));

/** What one unit of a count's second digit is worth. */
const secondDigit = (count: number): number => 10 ** Math.max(0, String(Math.floor(count)).length - 2);

/** To two digits, which is all that a limit deserves. */
export const roundDown = (count: number): number => Math.floor(count / secondDigit(count)) * secondDigit(count);
export const roundUp = (count: number): number => Math.ceil(count / secondDigit(count)) * secondDigit(count);
