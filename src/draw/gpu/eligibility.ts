import type { LayerPlan } from '../../effect/plan.ts';
import type { RemoteHost } from '../../sim/frame.ts';

/** A shader tries each one for every particle. */
const MOST_OBSTACLES = 16;

/** Whether particles can die other than of age, unseen by the CPU. */
export function diesUnseen({ contacts }: LayerPlan): boolean {
  return contacts.modes.includes('kill') || contacts.obstacles.some(({ mode }) => mode === 'kill');
}

/** Whether births go on, rather than come in a few bursts. */
function keepsEmitting({ emission: { perTick, perPixel, period, bursts } }: LayerPlan): boolean {
  return perTick > 0 || perPixel > 0 || period < Infinity || bursts.some(({ times }) => times > 1);
}

/** Why a layer needs the CPU, or undefined if it does not. */
export function whyPlanNeedsCpu(plan: LayerPlan): string | undefined {
  const { contacts, parents, feedsOthers, emission, launch } = plan;
  if (plan.look.ribbon)
    return 'Ribbons need to know where particles have been and whose they are, which the CPU keeps.';
  if (contacts.collides) return 'Collisions between particles run on the CPU.';
  if (
    contacts.obstacles.length > MOST_OBSTACLES ||
    contacts.obstacles.some(({ type }) => type !== 'box' && type !== 'circle')
  )
    return `Polylines, grids and more than ${MOST_OBSTACLES} obstacles are found through an index, which only the CPU has.`;
  if (contacts.obstacles.some(({ mode }) => mode === 'stick')) return 'Particles that stick run on the CPU.';
  if (plan.source.look.links !== 'none') return 'Links are found on the CPU, which needs every place in each frame.';
  if (feedsOthers || parents.length > 0) return 'Sub-emitters and trails run on the CPU.';
  if (emission.refill > 0) return 'Repeating when empty needs an exact count, which only the CPU has.';
  const hasOtherBirths = emission.perTick > 0 || emission.perPixel > 0 || emission.bursts.length > 0;
  const isClickedInto = plan.source.emit.perClick > 0;
  if (emission.population > 0 && (hasOtherBirths || isClickedInto || emission.duration < Infinity)) {
    return 'A count with other births or a duration needs the exact number alive, which only the CPU knows.';
  }
  if (contacts.modes.includes('respawn') && keepsEmitting(plan) && (launch.isMortal || diesUnseen(plan))) {
    return 'Where particles are born, respawn and die, only the CPU can tell which slots are free.';
  }
  return undefined;
}

/** Whether slots are given new lives on the GPU, so that the CPU cannot tell when they are free. */
export function renews({ contacts, emission }: LayerPlan): boolean {
  return emission.population > 0 || contacts.modes.includes('respawn');
}

/** A slot is held for the longest life, so a full layer needs more slots than its capacity: at most twice as many. */
export function slotsFor({ plan, capacity, count, hasMoreToEmit }: RemoteHost): number {
  const { need, launch, emission } = plan;
  // Nothing says when these die, so the ring takes the whole capacity before it reuses a slot.
  if (!launch.isMortal && diesUnseen(plan) && keepsEmitting(plan)) return Math.max(1, capacity);
  const spare = launch.life.size > 0 && emission.population === 0 ? 2 : 1;
  const growing = hasMoreToEmit && emission.population === 0 && count > need * 0.9;
  return Math.max(1, count, Math.min(growing ? need * 0.02 + count * 1.25 : need * 1.02, capacity * spare + 1));
}
