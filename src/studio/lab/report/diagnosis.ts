/** Says in plain words where the time goes. */
import { type PathId, usesObjects } from '../paths.ts';
import type { Timings } from '../search/frames.ts';
import { type Goal, holds } from '../search/goal.ts';
import { milliseconds, significant } from './format.ts';

export type Bottleneck = 'simulation' | 'upload' | 'draw' | 'pixels' | 'particles' | 'stutter' | 'none';

export interface Diagnosis {
  bottleneck: Bottleneck;
  headline: string;
  detail: string;
}

export interface Evidence {
  timings: Timings;
  goal: Goal;
  path: PathId;
  /** The pixels of the canvas that one particle paints, and how often each pixel is painted. */
  area: number;
  overdraw: number;
  software: boolean;
}

/** With this share of a frame spent on the main thread, the GPU is not what it waits for. */
const MAIN_THREAD_SHARE = 0.6;
/** Pixels. A larger particle costs more to fill than to set up. */
const FILL_BOUND_AREA = 25;

function mainThread({ timings: { simulate, upload, draw }, path }: Evidence): Diagnosis {
  const most = Math.max(simulate, upload, draw);
  const takes = `takes ${milliseconds(most)} ms of each frame.`;
  if (most === simulate) {
    const advice =
      path === 'gpu' ? '' : ` The ${path === 'typescript' ? 'SIMD and GPU paths do' : 'GPU path does'} it in less.`;
    return {
      bottleneck: 'simulation',
      headline: 'Simulation is the bottleneck',
      detail: `Moving the particles ${takes}${advice}`,
    };
  }
  if (most === upload) {
    const detail = usesObjects(path)
      ? `Writing each particle into its Pixi object ${takes} Flurry’s own paths have no objects.`
      : `Sending the particles to the GPU ${takes} Layers that run on the GPU send nothing.`;
    return { bottleneck: 'upload', headline: 'Upload is the bottleneck', detail };
  }
  const detail = usesObjects(path)
    ? `Pixi builds four vertices for each particle, which ${takes}`
    : `Giving the GPU its commands, or waiting for it to take them, ${takes}`;
  return { bottleneck: 'draw', headline: 'Drawing is the bottleneck', detail };
}

export function diagnose(evidence: Evidence): Diagnosis {
  const { timings, goal, area, overdraw, software } = evidence;
  const main = timings.simulate + timings.upload + timings.draw;
  const painter = software ? 'software renderer' : 'GPU';
  if (holds(timings, goal)) {
    const gpu = timings.gpu === undefined ? '' : `, and the ${painter} ${milliseconds(timings.gpu)} ms`;
    const detail = `Of the ${milliseconds(goal.budget)} ms that a frame may take, the main thread uses ${milliseconds(main)} ms${gpu}.`;
    return { bottleneck: 'none', headline: `Holding ${goal.rate} fps`, detail };
  }
  // A frame that is only just late still waits for the next refresh, and that wait is no one's work.
  const work = Math.max(goal.budget, timings.typical - goal.refresh);
  if (main >= work * MAIN_THREAD_SHARE && main >= (timings.gpu ?? 0) * MAIN_THREAD_SHARE) return mainThread(evidence);
  if (timings.p50 <= goal.budget * 1.1) {
    const detail = `Most frames are on time, but one in twenty takes ${milliseconds(timings.p95)} ms or more. The ${painter} is near its limit, or something else is using this device.`;
    return { bottleneck: 'stutter', headline: 'Some frames are late', detail };
  }
  const waits = `The main thread is done in ${milliseconds(main)} ms, and then waits for the ${painter}.`;
  if (area >= FILL_BOUND_AREA && overdraw >= 1) {
    const detail = `${waits} Each pixel is painted about ${significant(overdraw)} times, so smaller particles will help most.`;
    return { bottleneck: 'pixels', headline: 'Painting pixels is the bottleneck', detail };
  }
  const detail = `${waits} Fewer particles will help more than smaller ones.`;
  return { bottleneck: 'particles', headline: `The ${painter} is the bottleneck`, detail };
}
