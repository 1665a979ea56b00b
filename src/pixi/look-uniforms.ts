import { Matrix, UniformGroup } from 'pixi.js';
import { toSpan } from '../effect/plan/span.ts';
import type { LayerPlan } from '../effect/plan.ts';
import type { Pair } from '../math/scalar.ts';
import type { AtlasLayout } from './textures/atlas.ts';

/** Stands for an endless life, since shaders need not support infinity. */
export const ENDLESS_TICKS = 1e30;

const floats = <Size extends 2 | 4>(size: Size): { value: Float32Array; type: `vec${Size}<f32>` } => ({
  value: new Float32Array(size),
  type: `vec${size}<f32>`,
});

/** Every uniform of the particle shaders, which say what each one means. */
export class LookUniforms {
  readonly group = new UniformGroup({
    uTransform: { value: new Matrix(), type: 'mat3x3<f32>' },
    uTint: floats(4),
    uViewport: floats(4),
    uRows: { value: new Int32Array(3), type: 'vec3<i32>' },
    uRing: { value: new Int32Array(2), type: 'vec2<i32>' },
    uRowBits: { value: 0, type: 'i32' },
    uSeed: { value: 0, type: 'i32' },
    uLag: { value: 0, type: 'f32' },
    uUnaged: { value: 0, type: 'f32' },
    uBallistics: floats(4),
    uDamping: floats(2),
    uLife: floats(2),
    uVaryScale: floats(2),
    uVaryStartColor: floats(4),
    uVaryEndColor: floats(4),
    uPalette: { value: new Int32Array(2), type: 'vec2<i32>' },
    uSize: floats(2),
    uSizeFactor: floats(2),
    uRotation: floats(2),
    uSpin: floats(2),
    uEndRotation: floats(2),
    uStretch: { value: 0, type: 'f32' },
    uTumble: floats(2),
    uSwayRate: floats(2),
    uSwayDistance: { value: 0, type: 'f32' },
    uAtlas: floats(4),
    uFlipbook: floats(4),
    uPlayback: floats(2),
  });

  /** Sets those that change only with the effect. */
  setLook({ source, launch, motion, impliesStep }: LayerPlan, tickRate: number, atlas: AtlasLayout): void {
    const { uniforms } = this.group;
    const { look } = source;
    const span = (pair: Pair, factor: number): number[] => Object.values(toSpan(pair, factor));
    uniforms.uBallistics.set([motion.gravityX, motion.gravityY, motion.windX, motion.windY]);
    uniforms.uDamping.set([source.drag / tickRate, Number(impliesStep)]);
    uniforms.uLife.set([Math.min(launch.life.min, ENDLESS_TICKS), launch.life.size]);
    uniforms.uVaryScale.set([look.vary.startScale, look.vary.endScale]);
    uniforms.uVaryStartColor.set(look.vary.startColor);
    uniforms.uVaryEndColor.set(look.vary.endColor);
    uniforms.uPalette.set([look.palette.length, Number(look.paletteBy === 'burst')]);
    uniforms.uSize.set(look.size);
    uniforms.uSizeFactor.set(span(look.sizeFactor, 1));
    uniforms.uRotation.set(span(look.rotation, 1 / 360));
    uniforms.uSpin.set(span(look.spin, 1 / 360 / tickRate));
    if (look.endRotation !== 'none') uniforms.uEndRotation.set(span(look.endRotation, 1 / 360));
    uniforms.uStretch = look.stretch * tickRate;
    uniforms.uTumble.set(span(look.tumble, 1 / tickRate));
    uniforms.uSwayRate.set(span(look.sway.frequency, 1 / tickRate));
    uniforms.uSwayDistance = look.sway.distance;

    const { frames, rate, loop, randomStart } = look.flipbook;
    const pictures = Math.min(frames, atlas.frames);
    const perTick = rate === 'life' ? -1 : rate / tickRate;
    uniforms.uAtlas.set([atlas.columns, atlas.rows, 0.5 / atlas.cellWidth, 0.5 / atlas.cellHeight]);
    uniforms.uFlipbook.set([Math.floor(atlas.frames / pictures), pictures, perTick, Number(look.pick === 'ordered')]);
    uniforms.uPlayback.set([Number(loop), Number(randomStart)]);
  }
}
