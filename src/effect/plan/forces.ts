import { PHASES } from '../forces/force.ts';
import { type AnyForce, FORCES } from '../forces/index.ts';
import type { Layer } from '../schema/document.ts';

/** One run of a force's kernel. */
export interface ForcePlan {
  force: AnyForce;
  settings: object;
}

/** The forces that a layer uses, in the order in which they act. */
export function planForces(layer: Layer, tickRate: number): ForcePlan[] {
  const context = { perTick: 1 / tickRate, wholePixels: layer.wholePixels };
  return PHASES.flatMap((phase) => FORCES.filter((force) => force.phase === phase)).flatMap((force) =>
    force.plan(layer, context).map((settings) => ({ force, settings })),
  );
}
