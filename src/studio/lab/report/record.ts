/** Turns what is on the rig into a result. */
import type { Simulation } from '../../../sim/simulation.ts';
import { titleOf } from '../../shared/document/title.ts';
import { heapBytes } from '../rig/device.ts';
import type { Drawing } from '../rig/drawing.ts';
import type { Load } from '../rig/load.ts';
import type { Answer } from '../search/find-limit.ts';
import type { Timings } from '../search/frames.ts';
import { type Goal, holds } from '../search/goal.ts';
import { roundDown, roundUp } from '../search/steps.ts';
import type { Result } from './results.ts';

/** The particles' state, wherever it is simulated. Pixi's objects and the copies that are drawn from come on top. */
export function particleBytes({ frames }: Simulation): number {
  return frames.reduce((sum, { store, remote }) => sum + store.bytes + (remote?.bytes ?? 0), 0);
}

export type Circumstances = Pick<Result, 'kind' | 'displayHz' | 'bottleneck' | 'link'> & {
  goal: Goal;
  range?: Answer['range'];
};

export function record(
  load: Load,
  drawing: Drawing | undefined,
  timings: Timings | undefined,
  given: Circumstances,
): Result {
  const bytes = drawing ? particleBytes(drawing.simulation) : 0;
  const notes = drawing?.detours().join(' ') ?? '';
  const particles = Math.round(timings?.particles ?? 0);
  // The search knows the counts that it asked for, and an effect may keep a few more or fewer alive.
  const [low, high] = given.range?.map((asked) => asked && (asked * particles) / load.count) ?? [];
  return {
    kind: given.kind,
    measuredAt: new Date().toISOString(),
    effect: titleOf(load.profile.effect),
    path: load.path,
    particles,
    asked: load.count,
    holds: timings !== undefined && holds(timings, given.goal),
    atCeiling: timings !== undefined && (given.range?.[0] ?? load.count) >= load.most,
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
    rangeLow: low === undefined ? null : roundDown(low),
    rangeHigh: high === undefined ? null : roundUp(high),
    liveChecks: 0,
    liveMisses: 0,
  };
}
