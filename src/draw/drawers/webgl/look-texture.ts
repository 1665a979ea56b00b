/** A look's table, for a shader that runs the pose. */
import { LOOK_ROWS } from '../../../effect/plan/look.ts';
import { TABLE_SIZE } from '../../../math/curve.ts';
import type { Table } from '../../../math/kernel-language.ts';
import { ArrayTexture } from '../../gl/array-texture.ts';

/** The texture unit of `uLook`. */
export const LOOK_UNIT = 2;

/** From the centre of the first texel to the centre of the last. */
export const READ_LOOK = `
uniform sampler2DArray uLook;
vec4 readLook(float row, float time) {
  return textureLod(uLook, vec3((time * ${TABLE_SIZE - 1}.0 + 0.5) / ${TABLE_SIZE}.0, (row + 0.5) / ${LOOK_ROWS}.0, 0.0), 0.0);
}`;

/** The table is a texture of its own, not a place among others. */
export const noAddress = (): number => 0;

/** Use it inside `Surface.borrow`. */
export class LookTexture {
  private readonly texture: ArrayTexture;
  private table: Table | undefined;

  constructor(gl: WebGL2RenderingContext) {
    // Every WebGL2 device can filter half floats.
    const texels = { internal: gl.RGBA16F, format: gl.RGBA, type: gl.FLOAT, filter: gl.LINEAR };
    this.texture = new ArrayTexture(gl, LOOK_UNIT, texels, TABLE_SIZE, LOOK_ROWS);
  }

  bind(table: Table): void {
    this.texture.bind();
    if (table !== this.table) this.texture.write(0, 0, LOOK_ROWS, table);
    this.table = table;
  }

  destroy(): void {
    this.texture.destroy();
  }
}
