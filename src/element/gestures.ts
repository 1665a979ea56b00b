/** What a pointer and a burst mean for an effect that says nothing about either. */
import { burstCounts } from '../effect/burst-counts.ts';
import { emitsStream, emitsWhenMoved, goesOnEmitting } from '../effect/emits.ts';
import { answersClicks, usesPointer } from '../effect/pointer.ts';
import type { Layer } from '../effect/schema/document.ts';
import type { BurstOptions, Simulation } from '../sim/simulation.ts';
import { layersOf } from './layers.ts';

export function burstAt(simulation: Simulation, x: number, y: number, { layer, count }: BurstOptions = {}): void {
  if (layer !== undefined) return simulation.burst(x, y, { layer, count });
  for (const [index, own] of burstCounts({ layers: layersOf(simulation) }).entries())
    if (own > 0) simulation.burst(x, y, { layer: index, count: count ?? own });
}

/** A press is a click where the effect answers those. An effect with `fillsBox` fires no burst. */
export function pressAt(simulation: Simulation, x: number, y: number): void {
  if (layersOf(simulation).some(answersClicks)) simulation.click(x, y);
  else if (!simulation.document.fillsBox) burstAt(simulation, x, y);
}

/**
 * The layer whose emitter goes to the pointer. One that emits only as it moves has no other way to show. Otherwise there is none
 * where forces or links follow the pointer, or where an emitter spans the world.
 */
export function leadingLayer(layers: Layer[]): Layer | undefined {
  const staysPut = layers.some((layer) => layer.emit.stretch || usesPointer(layer));
  return layers.findLast(staysPut ? (layer) => emitsWhenMoved(layer) && !layers.some(goesOnEmitting) : emitsStream);
}

export function followPointer(simulation: Simulation, point: { x: number; y: number } | null, isNew: boolean): void {
  simulation.setPointer(point);
  const leader = leadingLayer(layersOf(simulation));
  if (!point || !leader) return;
  const [x, y] = leader.emit.position;
  if (isNew) simulation.jumpTo(point.x - x, point.y - y);
  else simulation.moveTo(point.x - x, point.y - y);
}
