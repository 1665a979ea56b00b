/** Compiles a document to a plan: plain numbers in pixels, ticks and turns, with curves baked to tables. */
import { snap } from '../math/scalar.ts';
import { planWind, type WindPlan } from './forces/wind.ts';
import type { Link } from './links.ts';
import { type ContactPlan, planContacts } from './plan/contacts.ts';
import { type EmissionPlan, planEmission } from './plan/emission.ts';
import { type ForcePlan, planForces } from './plan/forces.ts';
import { type LaunchPlan, planLaunch } from './plan/launch.ts';
import { type LookPlan, planLook } from './plan/look.ts';
import type { Effect, Layer } from './schema/document.ts';
import { measureWorkload, tickCost } from './workload.ts';

/** Nothing changes a plan once it is made. */
export interface LayerPlan {
  /** The layer as the document has it. */
  source: Layer;
  tickRate: number;
  /** Particles to allocate for, and the most that may be alive. */
  reserve: number;
  limit: number;
  /** Births in the longest life, or in its first minute, whatever the capacity. */
  need: number;
  /** The work of one particle's tick: see `workload.ts`. */
  tickCost: number;
  emission: EmissionPlan;
  launch: LaunchPlan;
  forces: ForcePlan[];
  wind: WindPlan;
  contacts: ContactPlan;
  look: LookPlan;
  /** Links in which this layer is the child. A trail's count is per tick. */
  parents: Link[];
  /** It is the parent in some link. */
  feedsOthers: boolean;
  reportsDeaths: boolean;
  reportsImpacts: boolean;
}

export interface Plan {
  effect: Effect;
  layers: LayerPlan[];
  /** Layer indices, parents first. */
  order: number[];
}

export function compile(effect: Effect): Plan {
  const { tickRate } = effect;
  const { links, order, layers: loads } = measureWorkload(effect);
  const layers = effect.layers.map((source, index): LayerPlan => {
    const launch = planLaunch(source, tickRate);
    const parents = links.filter(({ child }) => child === index);
    const feeds = (event: Link['on']): boolean => links.some(({ parent, on }) => parent === index && on === event);
    return {
      source,
      tickRate,
      reserve: loads[index].reserve,
      limit: loads[index].limit,
      need: loads[index].need,
      tickCost: tickCost(source),
      emission: planEmission(source.emit, tickRate),
      launch,
      forces: planForces(source, tickRate),
      wind: planWind(source, tickRate),
      contacts: planContacts(source, tickRate),
      look: planLook(source.look, launch.life, tickRate),
      parents: parents.map((link) => (link.on === 'flight' ? { ...link, count: snap(link.count / tickRate) } : link)),
      feedsOthers: links.some(({ parent }) => parent === index),
      reportsDeaths: feeds('death'),
      reportsImpacts: feeds('impact'),
    };
  });
  return { effect, layers, order };
}
