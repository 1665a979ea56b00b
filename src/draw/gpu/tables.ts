import type { Table } from '../../math/kernel-language.ts';
import { ArrayTexture } from '../gl/array-texture.ts';

export const TABLES_UNIT = 2;
const WIDTH = 1024;

export const READ_TABLES = `
uniform sampler2DArray uTables;
float tableEntry(uint address) {
  return texelFetch(uTables, ivec3(address % ${WIDTH}u, address / ${WIDTH}u, 0), 0).x;
}`;

/** The tables that a layer's kernels read, in one texture. Each starts a row. */
export class TableTexture {
  private readonly gl: WebGL2RenderingContext;
  private readonly firstRows = new Map<Table, number>();
  private rows = 0;
  private texture: ArrayTexture | undefined;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
  }

  /** Every table must have been asked for before the first `bind`. */
  readonly addressOf = (table: Table): number => {
    const row = this.firstRows.get(table) ?? this.rows;
    this.firstRows.set(table, row);
    this.rows = Math.max(this.rows, row + Math.ceil(table.length / WIDTH));
    return row * WIDTH;
  };

  /** Call it inside `Surface.borrow`. */
  bind(): void {
    const { gl } = this;
    if (this.texture) return this.texture.bind();
    const texels = { internal: gl.R32F, format: gl.RED, type: gl.FLOAT, filter: gl.NEAREST };
    this.texture = new ArrayTexture(gl, TABLES_UNIT, texels, WIDTH, Math.max(1, this.rows));
    for (const table of this.firstRows.keys()) this.write(table);
  }

  /** Sends a table as it is now, just after `bind`. */
  write(table: Table): void {
    const rows = Math.ceil(table.length / WIDTH);
    const padded = new Float32Array(rows * WIDTH);
    padded.set(table);
    this.texture?.write(0, this.addressOf(table) / WIDTH, rows, padded);
  }

  destroy(): void {
    this.texture?.destroy();
  }
}
