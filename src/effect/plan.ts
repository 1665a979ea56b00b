/** Compiles a document to a plan: plain numbers in pixels, ticks and turns, with curves baked to tables. */
import { snap } from '../math/scalar.ts';
import type { Feed } from './feeds.ts';
import { motionFields } from './forces/index.ts';
import { planWind, type WindPlan } from './forces/wind.ts';
import { type Driver, drive, drivenLayers, findDrivers, type InputValue } from './inputs/drive.ts';
import { CONTACT_KEYS, type ContactPlan, planContacts } from './plan/contacts.ts';
import { type EmissionPlan, planEmission } from './plan/emission.ts';
import { type ForcePlan, planForces } from './plan/forces.ts';
import { type KeyframePlan, planKeyframes } from './plan/keyframes.ts';
import { type LaunchPlan, planLaunch } from './plan/launch.ts';
import { type LookPlan, planLook } from './plan/look.ts';
import { planTarget, type TargetPlan } from './plan/target.ts';
import type { Effect, Layer } from './schema/document.ts';
import { isMaskShape, shapesOf } from './shapes-of.ts';
import { measureWorkload, tickCost } from './workload.ts';

/** Nothing changes a plan once it is made. */
export interface LayerPlan {
  /** The layer as the document and its inputs have it. */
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
  keyframes: KeyframePlan | undefined;
  /** Its particles go along with an emitter that has a keyed path. */
  ridesPath: boolean;
  launch: LaunchPlan;
  forces: ForcePlan[];
  wind: WindPlan;
  target: TargetPlan | undefined;
  contacts: ContactPlan;
  look: LookPlan;
  /** The shape whose pixels tint its particles, if any does. */
  paintedBy: 'emit' | 'target' | undefined;
  /** Feeds in which this layer is the child. A trail's count is per tick. */
  parents: Feed[];
  /** It is the parent in some feed. */
  feedsOthers: boolean;
  reportsDeaths: boolean;
  reportsImpacts: boolean;
}

export interface Plan {
  /** The document. Each layer's `source` is that layer as the inputs have made it. */
  effect: Effect;
  layers: LayerPlan[];
  /** Layer indices, parents first. */
  order: number[];
  drivers: Driver[];
  inputs: ReadonlyMap<string, InputValue>;
}

export function compile(effect: Effect): Plan {
  const drivers = findDrivers(effect);
  const inputs = new Map(Object.entries(effect.inputs).map(([name, { value }]) => [name, value]));
  return { effect, drivers, inputs, ...planLayers(effect, drivenLayers(effect, undefined, drivers), []) };
}

/** The plan with one input at another value. Only what that changes is compiled again. */
export function withInput(plan: Plan, name: string, value: InputValue): Plan {
  const { effect, drivers, layers } = plan;
  if (plan.inputs.get(name) === value) return plan;
  const sources = layers.map(({ source }) => source);
  const inputs = new Map(plan.inputs).set(name, value);
  return { effect, drivers, inputs, ...planLayers(effect, drive(sources, effect, drivers, name, value), layers) };
}

function planLayers(effect: Effect, sources: Layer[], before: LayerPlan[]): Pick<Plan, 'layers' | 'order'> {
  const { tickRate } = effect;
  const { feeds, order, layers: loads } = measureWorkload({ ...effect, layers: sources });
  const layers = sources.map((source, index): LayerPlan => {
    const old = before.at(index);
    const parents = feeds.filter(({ child }) => child === index);
    const { reserve, limit, need } = loads[index];
    const hasSameParents = parents.every(({ parent }) => before.at(parent)?.source === sources[parent]);
    if (old?.source === source && old.need === need && old.limit === limit && hasSameParents) return old;

    /** The old plan, if it was made from the same values of these keys. Baking tables is most of the work. */
    const ifSame = (...keys: string[]): LayerPlan | undefined =>
      keys.every((key) => old?.source[key as keyof Layer] === source[key as keyof Layer]) ? old : undefined;
    const launch = planLaunch(source, tickRate);
    const keyframes = (ifSame('keyframes') ?? { keyframes: planKeyframes(source.keyframes, tickRate) }).keyframes;
    const feedsOn = (event: Feed['on']): boolean => feeds.some(({ parent, on }) => parent === index && on === event);
    return {
      source,
      tickRate,
      reserve,
      limit,
      need,
      tickCost: tickCost(source, effect),
      emission: planEmission(source, tickRate),
      keyframes,
      ridesPath: source.emit.space === 'emitter' && (keyframes?.moves ?? false),
      launch,
      forces: ifSame(...Object.keys(motionFields))?.forces ?? planForces(source, tickRate),
      wind: planWind(source, tickRate),
      target: ifSame('target', 'speedOverLife')?.target ?? planTarget(source, tickRate),
      contacts: ifSame(...CONTACT_KEYS)?.contacts ?? planContacts(source, effect.obstacles, tickRate),
      look: ifSame('look', 'life')?.look ?? planLook(source.look, launch.life, tickRate),
      paintedBy: shapesOf(source).findLast(({ shape }) => isMaskShape(shape) && shape.colors)?.owner,
      parents: parents.map((feed) => (feed.on === 'flight' ? { ...feed, count: snap(feed.count / tickRate) } : feed)),
      feedsOthers: feeds.some(({ parent }) => parent === index),
      reportsDeaths: feedsOn('death'),
      reportsImpacts: feedsOn('impact'),
    };
  });
  return { layers, order };
}
