import { Records } from './records.ts';

/** A link's numbers: the indices of its ends, and a strength that falls from 1 to 0 with its length. */
export const Link = { from: 0, to: 1, strength: 2 } as const;
const LINK_LENGTH = 4;

export class LinkList extends Records {
  constructor() {
    super(LINK_LENGTH);
  }

  /** Adds a link, unless it is longer than `reach`. `square` is of its length. Reserve room first. */
  offer(from: number, to: number, square: number, reach: number): void {
    const strength = 1 - Math.sqrt(square) / reach;
    if (!(strength > 0)) return;
    const { values } = this;
    const at = this.count++ * LINK_LENGTH;
    values[at + Link.from] = from;
    values[at + Link.to] = to;
    values[at + Link.strength] = strength;
  }
}
