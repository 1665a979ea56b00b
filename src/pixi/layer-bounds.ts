import type { Bounds } from 'pixi.js';
import { type Frame, poseChunks } from '../sim/frame.ts';
import type { PoseSettings } from '../sim/kernels/pose.ts';

/** Widens `bounds` to hold every drawn quad. It poses each particle, so it runs only when a filter or the host asks. */
export function measureQuads(frame: Frame, bounds: Bounds, pose: PoseSettings): void {
  frame.remote?.readBack();
  const { shown, centreX, centreY, acrossX, acrossY, downX, downY } = frame.store.columns;
  poseChunks(frame, pose, false, (count) => {
    let { minX, minY, maxX, maxY } = bounds;
    for (let i = 0; i < count; i++) {
      if (shown[i] === 0) continue;
      const reachX = (Math.abs(acrossX[i]) + Math.abs(downX[i])) / 2;
      const reachY = (Math.abs(acrossY[i]) + Math.abs(downY[i])) / 2;
      if (centreX[i] - reachX < minX) minX = centreX[i] - reachX;
      if (centreY[i] - reachY < minY) minY = centreY[i] - reachY;
      if (centreX[i] + reachX > maxX) maxX = centreX[i] + reachX;
      if (centreY[i] + reachY > maxY) maxY = centreY[i] + reachY;
    }
    bounds.set(minX, minY, maxX, maxY);
  });
}
