/** How much a document's ribbons must hold. */

import { EffectError } from './error.ts';
import { findFeeds } from './feeds.ts';
import { formatCount } from './messages.ts';
import type { Effect, Layer } from './schema/document.ts';
import { mostDeadTails, RIBBON_LIMITS } from './schema/ribbon.ts';

/** What so many live particles add to each of `RIBBON_LIMITS`. A tail outlasts its particle by its length. */
export function ribbonLoad(
  { look: { ribbon }, life, emit, capacity }: Layer,
  alive: number,
  tickRate: number,
): Record<keyof typeof RIBBON_LIMITS, number> {
  if (ribbon === 'none' || ribbon.mode === 'layer')
    return { tailPoints: 0, stripParticles: ribbon === 'none' ? 0 : alive };
  const span = emit.loop || emit.duration === 'forever' ? ribbon.length : Math.min(ribbon.length, emit.duration);
  const isOnlyBurst = !emit.loop && emit.burst >= alive;
  const generations = life === 'forever' || isOnlyBurst ? 0 : span / (Math.max(...life) + 1 / tickRate);
  const dead = Math.min(alive * generations, capacity === 'auto' ? Infinity : mostDeadTails(capacity));
  return { tailPoints: Math.ceil(alive + dead) * ribbon.points, stripParticles: 0 };
}

/** `alive` is the most particles in each layer. For a child layer that is a loose bound, so it is not refused by it. */
export function checkRibbons({ layers, tickRate }: Effect, alive: number[]): void {
  if (layers.every(({ look }) => look.ribbon === 'none')) return;
  const fed = findFeeds(layers).map(({ child }) => child);
  const loads = layers.map((layer, index) => ribbonLoad(layer, fed.includes(index) ? 0 : alive[index], tickRate));
  for (const [limit, need, advice] of [
    ['tailPoints', 'the tails need room for % points', 'Emit fewer, lower `points` or set a capacity.'],
    ['stripParticles', 'the strips run through % particles', 'Emit fewer, shorten their life or set a capacity.'],
  ] as const) {
    const amounts = loads.map((load) => load[limit]);
    const total = amounts.reduce((sum, amount) => sum + amount, 0);
    if (total <= RIBBON_LIMITS[limit]) continue;
    throw new EffectError(
      `layers[${amounts.indexOf(Math.max(...amounts))}].look.ribbon`,
      `${need.replace('%', formatCount(total))}, and the limit is ${formatCount(RIBBON_LIMITS[limit])}. ${advice}`,
    );
  }
}
