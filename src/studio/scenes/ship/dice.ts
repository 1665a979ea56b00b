import { hash, random } from '../../../math/random.ts';
import { lerp } from '../../../math/scalar.ts';

/** Gives a number from `low` up to `high`. */
export type Dice = (low: number, high: number) => number;

/** Seeded, so that the map and the opening of a game are the same on every visit. */
export function createDice(seed: number): Dice {
  let throws = 0;
  return (low, high) => lerp(low, high, random(hash(seed), throws++));
}
