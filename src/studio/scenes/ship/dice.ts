/** Gives a number from `low` up to `high`. */
export type Dice = (low: number, high: number) => number;

/** Seeded, so that the map and the opening of a game are the same on every visit. */
export function createDice(seed: number): Dice {
  let state = Math.imul(seed, 0x9e3779b1);
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * state) / 2 ** 32;
  };
}
