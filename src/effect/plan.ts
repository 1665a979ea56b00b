/** Compiles a document to a plan: plain numbers in pixels, ticks and radians, with curves baked to tables. */
import { snap } from '../math/scalar.ts';
import type { Link } from './links.ts';
import { type ContactPlan, planContacts } from './plan/contacts.ts';
import { type EmissionPlan, planEmission } from './plan/emission.ts';
import { type LaunchPlan, planLaunch } from './plan/launch.ts';
import { type MotionPlan, planMotion } from './plan/motion.ts';
import type { Effect, Layer } from './schema/document.ts';
import { measureWorkload } from './workload.ts';

export interface LayerPlan {
  /** The layer as the document has it, for its name, shape and look. */
  source: Layer;
  /** Particles to allocate for, and the most that may be alive. */
  reserve: number;
  limit: number;
  /** Births in the longest life, or in its first minute, whatever the capacity. */
  need: number;
  emission: EmissionPlan;
  launch: LaunchPlan;
  motion: MotionPlan;
  contacts: ContactPlan;
  /** Links in which this layer is the child. A trail's count is per tick. */
  parents: Link[];
  /** It is the parent in some link. */
  feedsOthers: boolean;
  reportsDeaths: boolean;
  reportsImpacts: boolean;
  /** Nothing needs true ages or an exact count on every tick: see `sim/glide.ts`. */
  canGlide: boolean;
  /** Only gravity, drag and a steady wind act, so each step follows from the one before. */
  impliesStep: boolean;
  /** Optional columns of the store. */
  keepsOrigin: boolean;
  keepsHeading: boolean;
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
    const motion = planMotion(source, tickRate);
    const emission = planEmission(source.emit, tickRate);
    const contacts = planContacts(source, tickRate);
    const parents = links.filter(({ child }) => child === index);
    const feeds = (event: Link['on']): boolean => links.some(({ parent, on }) => parent === index && on === event);
    const readsAges =
      Boolean(motion.pace ?? motion.weave ?? motion.orbit?.endRadius) || feeds('flight') || feeds('death');
    const hasContacts =
      contacts.collides || contacts.obstacles.length > 0 || contacts.modes.includes('kill') || feeds('impact');
    const countsTheLiving =
      emission.population > 0 || emission.refill > 0 || parents.length > 0 || contacts.modes.includes('respawn');
    return {
      source,
      reserve: loads[index].reserve,
      limit: loads[index].limit,
      need: loads[index].need,
      emission,
      launch: planLaunch(source, tickRate),
      motion,
      contacts,
      parents: parents.map((link) => (link.on === 'flight' ? { ...link, count: snap(link.count / tickRate) } : link)),
      feedsOthers: links.some(({ parent }) => parent === index),
      reportsDeaths: feeds('death'),
      reportsImpacts: feeds('impact'),
      canGlide: !readsAges && !hasContacts && (source.life === 'forever' || !countsTheLiving),
      impliesStep:
        isBallistic(motion) &&
        !emission.followsEmitter &&
        contacts.modes.every((mode) => mode === 'none' || mode === 'wrap'),
      keepsOrigin: motion.radial !== undefined || motion.orbit !== undefined,
      keepsHeading: source.look.align === 'launch',
    };
  });
  return { effect, layers, order };
}

function isBallistic({ jitter, speedLimit, radial, orbit, turbulence, gust, fields }: MotionPlan): boolean {
  return (
    (jitter ?? speedLimit ?? radial ?? orbit ?? turbulence) === undefined && gust.strength === 0 && fields.length === 0
  );
}
