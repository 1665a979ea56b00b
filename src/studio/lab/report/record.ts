/** Turns what is on the rig into a result. */
import type { Simulation } from '../../../sim/simulation.ts';
import { titleOf } from '../../editor/document/effects.ts';
import { heapBytes } from '../rig/device.ts';
import type { Drawing } from '../rig/drawing.ts';
import type { Load } from '../rig/load.ts';
import type { Timings } from '../search/frames.ts';
import { type Goal, holds } from '../search/goal.ts';
import type { Result } from './results.ts';

/** The engine's columns. Textures and Pixi's objects come on top. */
export function particleBytes({ engine }: Simulation): number {
  return engine.layers.reduce((sum, { store }) => sum + store.stride * store.columns, 0);
}

type Circumstances = Pick<Result, 'kind' | 'displayHz' | 'bottleneck' | 'link'> & { goal: Goal };

/** Call it only after the timed frames: an exact count packs the columns, or reads them back from the GPU. */
export function record(
  load: Load,
  drawing: Drawing | undefined,
  timings: Timings | undefined,
  given: Circumstances,
): Result {
  const particles = drawing && timings ? drawing.simulation.layers.reduce((sum, { count }) => sum + count, 0) : 0;
  return {
    kind: given.kind,
    measuredAt: new Date().toISOString(),
    effect: titleOf(load.subject.effect),
    path: load.path,
    particles,
    asked: load.count,
    holds: timings !== undefined && holds(timings, given.goal),
    atCeiling: timings !== undefined && load.count >= load.most,
    particleSize: load.size,
    canvasWidth: load.canvas.width,
    canvasHeight: load.canvas.height,
    pixelRatio: load.canvas.pixelRatio,
    targetFps: given.goal.rate,
    displayHz: given.displayHz,
    frames: timings?.frames ?? 0,
    p50Ms: timings?.p50 ?? null,
    p95Ms: timings?.p95 ?? null,
    p99Ms: timings?.p99 ?? null,
    simulateMs: timings?.simulate ?? null,
    uploadMs: timings?.upload ?? null,
    drawMs: timings?.draw ?? null,
    gpuMs: timings?.gpu ?? null,
    overdraw: load.overdraw(particles),
    particleBytes: drawing ? particleBytes(drawing.simulation) : 0,
    heapBytes: heapBytes() ?? null,
    bottleneck: given.bottleneck,
    notes: drawing?.detours().join(' ') ?? '',
    link: given.link,
  };
}
