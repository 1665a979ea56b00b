import type { Columns } from '../../../effect/columns.ts';
import type { PoseSettings } from '../../../sim/kernels/pose.ts';
import { Node } from './nodes.ts';

/** The pose at the particle's own point. A tail follows the true path, so it does not sway either. */
export function ribbonPose(pose: PoseSettings): PoseSettings {
  const flutters = pose.look.flutters && pose.look.ribbon?.hasTails === false;
  return { ...pose, look: { ...pose.look, isAnchored: false, alignsToVelocity: false, flutters } };
}

/** Gives a node the width and the colour of the pose at `index` in the scratch columns. */
export function takePose(values: Float64Array, at: number, poses: Columns, index: number, erodes: boolean): void {
  const { downX, downY } = poses;
  values[at + Node.half] = Math.sqrt(downX[index] * downX[index] + downY[index] * downY[index]) / 2;
  values[at + Node.red] = poses.red[index];
  values[at + Node.green] = poses.green[index];
  values[at + Node.blue] = poses.blue[index];
  values[at + Node.alpha] = poses.alpha[index];
  values[at + Node.erosion] = erodes ? poses.erosion[index] : 0;
}
