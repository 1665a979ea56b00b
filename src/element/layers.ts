import type { Layer } from '../effect/schema/document.ts';
import type { Simulation } from '../sim/simulation.ts';

/** As the inputs make them now. */
export const layersOf = (simulation: Simulation): Layer[] => simulation.frames.map(({ plan }) => plan.source);
