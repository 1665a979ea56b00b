import { fitLook } from '../../effect/plan/fit.ts';
import { planFlipbook } from '../../effect/plan/look.ts';
import type { Frame } from '../../sim/frame.ts';
import type { PoseSettings } from '../../sim/kernels/pose.ts';
import type { Atlas } from '../textures/atlas.ts';

/** Without the layer's atlas, each particle is a centred picture that fills its size. */
export function poseSettings(
  { plan: { look, source, tickRate, paintedBy }, moment, store }: Frame,
  atlas?: Atlas,
): PoseSettings {
  return {
    look: atlas ? fitLook(look, source.look, atlas.shapes) : look,
    flipbook: planFlipbook(source.look, atlas?.frames ?? 1, tickRate),
    hasPlays: moment.hasPlays,
    isPainted: paintedBy !== undefined,
    bounces: store.kept.includes('bounceAge'),
    sticks: store.kept.includes('stuckAge'),
  };
}
