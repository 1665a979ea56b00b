import { planFlipbook } from '../../effect/plan/look.ts';
import type { LayerPlan } from '../../effect/plan.ts';
import type { PoseSettings } from '../../sim/kernels/pose.ts';

/** `pictures` is the number in the layer's atlas. */
export function poseSettings({ look, source, tickRate }: LayerPlan, pictures: number): PoseSettings {
  return { look, flipbook: planFlipbook(source.look, pictures, tickRate) };
}
