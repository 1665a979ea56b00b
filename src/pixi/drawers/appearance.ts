import { planFlipbook } from '../../effect/plan/look.ts';
import type { Frame } from '../../sim/frame.ts';
import type { PoseSettings } from '../../sim/kernels/pose.ts';

/** `pictures` is the number in the layer's atlas. */
export function poseSettings(
  { plan: { look, source, tickRate, paintedBy }, moment }: Frame,
  pictures: number,
): PoseSettings {
  return {
    look,
    flipbook: planFlipbook(source.look, pictures, tickRate),
    hasPlays: moment.hasPlays,
    isPainted: paintedBy !== undefined,
  };
}
