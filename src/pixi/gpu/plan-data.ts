import { WEAVE_TABLE_SIZE } from '../../effect/plan/motion.ts';
import { TABLE_SIZE } from '../../math/curve.ts';
import { NOISE_SIDE } from '../../math/flow-noise.ts';
import { evolveNoise } from '../../sim/forces/turbulence.ts';
import type { LayerState } from '../../sim/layer.ts';
import { bindTexture } from './gl-state.ts';

/** One row holds the noise lattice, so it can be replaced in each tick with one call. */
const WIDTH = NOISE_SIDE * NOISE_SIDE * 2;
const UNIT = 3;

/** Where each table starts in the list of floats. The shaders get these as constants. */
export const DATA_LAYOUT = {
  DATA_WIDTH: WIDTH,
  NOISE_SIDE,
  NOISE_AT: 0,
  PACE_AT: WIDTH,
  TRAVELLED_AT: WIDTH + TABLE_SIZE,
  WEAVE_AT: WIDTH + TABLE_SIZE * 2,
  WEAVE_SIZE: WEAVE_TABLE_SIZE,
  SHAPE_AT: WIDTH + TABLE_SIZE * 2 + WEAVE_TABLE_SIZE,
};

/** A plan's tables and shape, as a texture. Use it inside `borrowGl`. */
export class PlanData {
  private readonly gl: WebGL2RenderingContext;
  private readonly texture: WebGLTexture;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.texture = gl.createTexture();
  }

  bind(): void {
    bindTexture(this.gl, UNIT, this.texture);
  }

  write({ plan, mask }: LayerState): void {
    const { gl } = this;
    const { shape } = plan.launch;
    const { pace, weave } = plan.motion;
    const outline = mask?.pixels ?? (shape.type === 'path' ? [...shape.ends, ...shape.segments] : []);
    const rows = Math.ceil((DATA_LAYOUT.SHAPE_AT + outline.length) / WIDTH);
    const floats = new Float32Array(rows * WIDTH);
    floats.set(pace?.table ?? [], DATA_LAYOUT.PACE_AT);
    floats.set(pace?.travelled ?? [], DATA_LAYOUT.TRAVELLED_AT);
    floats.set(weave?.table ?? [], DATA_LAYOUT.WEAVE_AT);
    floats.set(outline, DATA_LAYOUT.SHAPE_AT);
    this.bind();
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R32F, WIDTH, rows, 0, gl.RED, gl.FLOAT, floats);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  }

  /** Sends this tick's lattice, where the layer has turbulence. */
  writeNoise(layer: LayerState): void {
    const { gl } = this;
    const noise = evolveNoise(layer);
    this.bind();
    if (noise) gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, WIDTH, 1, gl.RED, gl.FLOAT, noise.gradients);
  }

  destroy(): void {
    this.gl.deleteTexture(this.texture);
  }
}
