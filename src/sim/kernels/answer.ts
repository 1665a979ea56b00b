/** What a hit leads to. Of two at the same moment and depth, the higher counts. */
export const Answer = { leave: 0, wrap: 1, wall: 2, bounce: 3, stick: 4, kill: 5 } as const;
