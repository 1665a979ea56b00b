/** The parts of the engine that many effects do without. A `Simulation` has them all, and a page fetches those it needs. */
import type { LayerPlan } from '../effect/plan.ts';
import type { Obstacle } from '../effect/schema/contacts.ts';
import type { Level } from './contacts/level.ts';
import type { Emission } from './emitter-state.ts';
import type { FlightSettings } from './kernels/flight.ts';
import type { Batch } from './kernels/launch.ts';
import type { Lead, Strips } from './ribbons/strips.ts';
import type { Tails } from './ribbons/tails.ts';
import type { Simd } from './store.ts';

type Fly<Layer> = (layer: Layer, settings: FlightSettings, from: number, to: number) => void;

interface RibbonCode<Layer> {
  Strips: typeof Strips;
  Tails: typeof Tails;
  updateRibbons(layer: Layer, isBetweenTicks: boolean): void;
  beginTails(layer: Layer, tails: Tails, setBack: number): void;
  endTail(layer: Layer, tails: Tails, slot: number): void;
  updateTails(layer: Layer, tails: Tails, isBetweenTicks: boolean): void;
  ownLead(layer: Layer, emission: Emission): Lead | undefined;
  placedLead(layer: Layer, emission: Emission): Lead | undefined;
  leadEmitter(
    layer: Layer,
    strips: Strips,
    emission: Emission,
    first: number,
    last: number,
    end: number,
  ): Lead | undefined;
  leadTrail(child: Layer, strips: Strips, emission: Emission, parent: Layer, slot: number): Lead;
  thread(layer: Layer, strips: Strips, lead: Lead | undefined, batch: Batch, from: number, to: number): void;
  tieOn(layer: Layer, strips: Strips, from: number, to: number): void;
}

/** `Layer` is `LayerState`, which holds this. Until a part is there, layers run as if they had no use for it. */
export interface OptionalCodeFor<Layer> {
  obstacles?: { Level: typeof Level; flyChunk: Fly<Layer>; flyNewborn: Fly<Layer> };
  bodies?: { collide(layer: Layer): void; unlistInOpenAir(layer: Layer): void };
  ribbons?: RibbonCode<Layer>;
  /** Without it the kernels run as JavaScript, with the same results. */
  simd?: Simd;
}

export type CodeName = keyof OptionalCodeFor<never>;

/** The parts without which a layer would behave differently. */
export function codeNeededBy({ contacts, look }: LayerPlan, obstaclesMet: readonly Obstacle[]): CodeName[] {
  const needs: [unknown, CodeName][] = [
    [obstaclesMet.length > 0 || contacts.collides, 'obstacles'],
    [contacts.collides, 'bodies'],
    [look.ribbon, 'ribbons'],
  ];
  return needs.flatMap(([isUsed, name]) => (isUsed ? name : []));
}
