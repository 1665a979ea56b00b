import type { EffectDocument } from '../effect/document.generated.ts';
import { BareSimulation, type SimulationOptions } from './bare-simulation.ts';
import { bodyCode } from './contacts/bodies/body-code.ts';
import { WRITTEN_PASSES } from './contacts/bodies/passes.generated.ts';
import { compiledPasses } from './contacts/bodies/passes.ts';
import * as obstacles from './contacts/obstacle-code.ts';
import { allocateShared } from './memory/heap.ts';
import * as ribbons from './ribbons/ribbon-code.ts';

export type { BurstOptions, SimulationOptions } from './bare-simulation.ts';

/** Runs an effect in fixed ticks. It needs no DOM and no renderer. */
export class Simulation extends BareSimulation {
  constructor(effect: EffectDocument, options: SimulationOptions = {}) {
    const simd = (options.simd ?? true) ? { allocateShared } : undefined;
    const bodies = bodyCode(simd ? compiledPasses : () => WRITTEN_PASSES);
    super(effect, options, { obstacles, bodies, ribbons, simd });
  }

  /** @internal An element's simulation is one too, although it gets its code in another way. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // A program's subclass inherits this method, and keeps the usual meaning.
    const { prototype } = this === Simulation ? BareSimulation : this;
    return Object.prototype.isPrototypeOf.call(prototype, value as object);
  }
}
