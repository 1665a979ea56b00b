/** Turns what is on the rig into a result. */
import type { Simulation } from '../../../sim/simulation.ts';
import { titleOf } from '../../shared/document/title.ts';
import { heapBytes } from '../rig/device.ts';
import type { Drawing } from '../rig/drawing.ts';
import type { Load } from '../rig/load.ts';
import type { Timings } from '../search/frames.ts';
import { type Goal, holds } from '../search/goal.ts';
import type { Result } from './results.ts';

/** The particles' state, wherever it is simulated. Pixi's objects and the copies that are drawn from come on top. */
export function particleBytes({ frames }: Simulation): number {
  return frames.reduce((sum, { store, remote }) => sum + store.bytes + (remote?.bytes ?? 0), 0);
}

type Circumstances = Pick<Result, 'kind' | 'displayHz' | 'bottleneck' | 'link'> & { goal: Goal };

/** Call it only after the timed frames: an exact count may have to wait for the GPU. */
export function record(
  load: Load,
  drawing: Drawing | undefined,
  timings: Timings | undefined,
  given: Circumstances,
): Result {
  const bytes = drawing ? particleBytes(drawing.simulation) : 0;
  const notes = drawing?.detours().join(' ') ?? '';
  const particles = drawing && timings ? drawing.simulation.layers.reduce((sum, { count }) => sum + count, 0) : 0;
  return {
    kind: given.kind,
    measuredAt: new Date().toISOString(),
    effect: titleOf(load.profile.effect),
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
    particleBytes: bytes,
    heapBytes: heapBytes() ?? null,
    bottleneck: given.bottleneck,
    notes,
    link: given.link,
  };
}
