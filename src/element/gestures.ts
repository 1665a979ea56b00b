/** What a pointer and a burst mean for an effect that says nothing about either. */
import { burstCounts } from '../effect/burst-counts.ts';
import { emitsStream } from '../effect/emits.ts';
import { answersClicks, usesPointer } from '../effect/pointer.ts';
import type { BurstOptions, Simulation } from '../sim/simulation.ts';
import { layersOf } from './layers.ts';

export function burstAt(simulation: Simulation, x: number, y: number, { layer, count }: BurstOptions = {}): void {
  if (layer !== undefined) return simulation.burst(x, y, { layer, count });
  for (const [index, own] of burstCounts({ layers: layersOf(simulation) }).entries())
    if (own > 0) simulation.burst(x, y, { layer: index, count: count ?? own });
}

/** A press is a click where the effect answers those. One made for a page's background has no other use for it. */
export function pressAt(simulation: Simulation, x: number, y: number): void {
  if (layersOf(simulation).some(answersClicks)) simulation.click(x, y);
  else if (!simulation.document.fillsBox) burstAt(simulation, x, y);
}

/** Forces and links follow the pointer where the effect has such; otherwise its emitter does, unless that spans the world. */
export function followPointer(simulation: Simulation, point: { x: number; y: number } | null, isNew: boolean): void {
  const layers = layersOf(simulation);
  simulation.setPointer(point);
  if (!point || layers.some((layer) => layer.emit.stretch || usesPointer(layer))) return;
  const streams = layers.filter(emitsStream);
  if (streams.length === 0) return;
  const [x, y] = streams[streams.length - 1].emit.position;
  if (isNew) simulation.jumpTo(point.x - x, point.y - y);
  else simulation.moveTo(point.x - x, point.y - y);
}
