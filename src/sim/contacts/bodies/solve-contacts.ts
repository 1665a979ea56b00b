import { crowd } from './crowd.ts';
import { recallLoads } from './loads.ts';
import { bounce, part, rest } from './solve.ts';
import { support } from './support.ts';

/** @pass */
export function solveContacts(): void {
  if (crowd.isPressed) recallLoads();
  bounce();
  rest();
  part();
  if (crowd.isPressed) support();
}
