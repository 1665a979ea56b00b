import { Geometry } from 'pixi.js';

/**
 * The most particles in one instance. Software renderers pay for each instance, so one particle to an instance
 * is ten times slower there; a row this long makes that cost vanish and still fits 16-bit indices.
 */
export const ROW_LENGTH = 2048;

export type Primitive = 'quads' | 'points' | 'specks';

const shared: Partial<Record<Primitive, Geometry>> = {};

/** The one row of quads, or of points, that every layer draws. */
export function rowGeometry(primitive: Primitive): Geometry {
  shared[primitive] ??= createRow(primitive);
  return shared[primitive];
}

function createRow(primitive: Primitive): Geometry {
  const numbers = Array.from({ length: ROW_LENGTH }, (_, number) => number);
  const corners =
    primitive !== 'quads'
      ? [[0, 0]]
      : [
          [0, 0],
          [1, 0],
          [1, 1],
          [0, 1],
        ];
  const buffer = Float32Array.from(numbers.flatMap((number) => corners.flatMap((corner) => [...corner, number])));
  const attributes = { aCorner: { buffer, format: 'float32x3' as const } };
  if (primitive !== 'quads') return new Geometry({ attributes, topology: 'point-list' });
  const indexBuffer = Uint16Array.from(
    numbers.flatMap((number) => [0, 1, 2, 0, 2, 3].map((corner) => number * 4 + corner)),
  );
  return new Geometry({ attributes, indexBuffer });
}
