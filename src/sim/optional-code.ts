/** The parts of the engine that many effects do without. A `Simulation` has them all, and a page fetches those it needs. */
import type { LayerPlan } from '../effect/plan.ts';
import type { Obstacle } from '../effect/schema/contacts.ts';
import type * as bodies from './contacts/bodies/collide.ts';
import type * as obstacles from './contacts/obstacle-code.ts';
import type * as simd from './memory/heap.ts';
import type * as ribbons from './ribbons/ribbon-code.ts';

/** Until a part is there, layers run as if they had no use for it. */
export interface OptionalCode {
  obstacles?: typeof obstacles;
  bodies?: Pick<typeof bodies, 'collide'>;
  ribbons?: typeof ribbons;
  /** Without it the kernels run as JavaScript, with the same results. */
  simd?: Pick<typeof simd, 'allocateShared'>;
}

export type CodeName = keyof OptionalCode;

/** The parts without which a layer would behave differently. */
export function codeNeededBy({ contacts, look }: LayerPlan, obstaclesMet: readonly Obstacle[]): CodeName[] {
  const needs: [unknown, CodeName][] = [
    [obstaclesMet.length > 0 || contacts.collides, 'obstacles'],
    [contacts.collides, 'bodies'],
    [look.ribbon, 'ribbons'],
  ];
  return needs.flatMap(([isUsed, name]) => (isUsed ? name : []));
}
