/** `pixi-flurry/core`: effects and their simulation, with no DOM and no Pixi. */
export type { EffectDocument } from './effect/document.generated.ts';
export { EffectError } from './effect/error.ts';
export { parseEffect } from './effect/parse.ts';
export type { Effect } from './effect/schema/document.ts';
export type { Emitter, PlayOptions } from './sim/emitter.ts';
export type { ParticleLayer } from './sim/particle-layer.ts';
export type { Death, Impact } from './sim/reporter.ts';
export { type BurstOptions, Simulation, type SimulationOptions } from './sim/simulation.ts';
