/** The kernels that draw a particle's places from its layer's shapes. */
import type { ShapePlan } from '../effect/plan/launch.ts';
import type { LayerPlan } from '../effect/plan.ts';
import { type Step, stepOf } from './kernel.ts';
import * as kernels from './kernels.generated.ts';
import type { Mask } from './world.ts';

/** The pixels of a layer's shapes, where they are images or texts and a view has supplied them. */
export interface Masks {
  mask: Mask | undefined;
  targetMask: Mask | undefined;
}

export interface ShapeSteps {
  /** Before the launch. */
  atBirth: Step[];
  /** Those of them that find a particle's home and colour. They need only its id, so they can be run again in flight. */
  lasting: Step[];
}

function placeIn(shape: ShapePlan, mask: Mask | undefined, paints: boolean): Step {
  if (shape.type === 'annulus') return stepOf(kernels.placeInAnnulus, shape);
  if (shape.type === 'fan') return stepOf(kernels.placeOnFan, shape);
  if (shape.type === 'path') return stepOf(kernels.placeOnPath, shape);
  if (!mask?.pixels.length) return stepOf(kernels.placeInBox, shape);
  const { width, height, pixels, colors } = mask;
  return stepOf(kernels.placeOnMask, {
    width,
    height,
    pixels,
    count: pixels.length,
    pixelSize: Math.min(shape.width / width, shape.height / height),
    isEven: shape.isEven,
    paints: paints && colors !== undefined,
    colors: (paints && colors) || pixels,
  });
}

export function planShapeSteps({ launch, target, paintedBy }: LayerPlan, { mask, targetMask }: Masks): ShapeSteps {
  const birthplace = placeIn(launch.shape, mask, paintedBy === 'emit');
  const before = [
    ...(paintedBy ? [stepOf(kernels.paintWhite, undefined)] : []),
    ...(target?.shape
      ? [placeIn(target.shape, targetMask, paintedBy === 'target'), stepOf(kernels.keepHome, undefined)]
      : []),
  ];
  const knowsWayOut = launch.shape.type === 'annulus' || launch.shape.type === 'fan';
  const aim = launch.aimsOutward && !knowsWayOut ? [stepOf(kernels.aimFromCentre, undefined)] : [];
  return { atBirth: [...before, birthplace, ...aim], lasting: paintedBy === 'emit' ? [...before, birthplace] : before };
}
