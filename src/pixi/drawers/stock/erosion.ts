/** Erosion for renderers that cannot be given a shader: each picture is baked at several stages. */

import type { Atlas } from '../../../draw/textures/atlas.ts';
import { type Canvas, createPainter } from '../../../draw/textures/canvas.ts';
import { noiseTile, TILE_CELLS, TILE_SIDE } from '../../../draw/textures/noise.ts';
import type { Erosion } from '../../../effect/plan/look.ts';
import { random } from '../../../math/random.ts';
import { clamp, lerp, type Pair } from '../../../math/scalar.ts';

/** Texels in all the stages of one layer. Pictures get fewer patterns, and then less detail, to stay within it. */
const BUDGET = 2 ** 21;
/** A smaller picture is enlarged to this, so that its holes have an outline. */
const SMALLEST_SIDE = 128;
const MOST_STAGES = 16;
const MOST_PATTERNS = 4;

/** All that baked stages depend on, besides the atlas. The amount and the edge's colour are in the pose. */
export interface Recipe extends Omit<Erosion, 'amount' | 'edgeColor'> {
  proportions: Pair[];
}

function noiseAt(tile: Float32Array, x: number, y: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const at = (across: number, down: number): number =>
    tile[((column + across) % TILE_SIDE) + ((row + down) % TILE_SIDE) * TILE_SIDE];
  return lerp(lerp(at(0, 0), at(1, 0), x - column), lerp(at(0, 1), at(1, 1), x - column), y - row);
}

/** How far the burning must go to reach each pixel, from 0 to 1, as in `webgl/erosion.ts`. */
function levelsOf(
  { width, height }: ImageData,
  { noise, grain, inward }: Recipe,
  pattern: number,
  [across, down]: Pair,
): Float32Array {
  const tile = noiseTile(noise);
  const span = (grain / TILE_CELLS) * TILE_SIDE;
  const [left, top] = [1e3, 2e3].map((seed) => random(seed, pattern) * TILE_SIDE);
  return new Float32Array(width * height).map((_, at) => {
    const u = ((at % width) + 0.5) / width;
    const v = (Math.floor(at / width) + 0.5) / height;
    const depth = Math.max(0, 1 - (u * 2 - 1) ** 2 - (v * 2 - 1) ** 2);
    return lerp(noiseAt(tile, left + u * across * span, top + v * down * span), depth, inward);
  });
}

/** What is left of a picture, and its edge in white, which is drawn as a particle of its own to have its own tint. */
function burn(picture: ImageData, levels: Float32Array, amount: number, erosion: Recipe): Canvas[] {
  const { width, height, data } = picture;
  const { softness, edgeWidth, grain } = erosion;
  // About what the level changes by from one pixel to the next.
  const blur = Math.max(softness, (2 * grain) / Math.max(width, height));
  const front = lerp(-edgeWidth - blur, 1, amount);
  const body = data.slice();
  const edge = new Uint8ClampedArray(data.length).fill(255);
  for (let at = 0; at < levels.length; at++) {
    const own = clamp((levels[at] - front - edgeWidth) / blur, 0, 1);
    body[at * 4 + 3] *= own;
    edge[at * 4 + 3] = data[at * 4 + 3] * (clamp((levels[at] - front) / blur, 0, 1) - own);
  }
  return (edgeWidth > 0 ? [body, edge] : [body]).map((pixels) => {
    const painter = createPainter(width, height);
    painter.putImageData(new ImageData(pixels, width, height), 0, 0);
    return painter.canvas;
  });
}

export class Stages {
  /** By picture, then pattern, then stage. Where there is an edge, it follows its stage. */
  readonly cells: Canvas[] = [];
  readonly hasEdge: boolean;
  private readonly stages: number;
  private readonly patterns: number;

  constructor({ cells, frames, cellWidth, cellHeight, isCrisp }: Atlas, erosion: Recipe) {
    this.hasEdge = erosion.edgeWidth > 0;
    // A long flipbook has few frames on the screen for each picture, and many canvases to make.
    this.stages = clamp(Math.floor(512 / frames), 4, MOST_STAGES);
    const area = Math.max(cellWidth * cellHeight, SMALLEST_SIDE ** 2);
    const room = BUDGET / (frames * this.stages * (this.hasEdge ? 2 : 1) * area);
    this.patterns = clamp(Math.floor(room), 1, MOST_PATTERNS);
    for (const [index, cell] of cells.entries()) {
      const enlargement = Math.ceil(SMALLEST_SIDE / Math.max(cell.width, cell.height));
      const scale = Math.min(enlargement, Math.sqrt((room * area) / (cell.width * cell.height)));
      const painter = createPainter(Math.ceil(cell.width * scale), Math.ceil(cell.height * scale));
      const { width, height } = painter.canvas;
      painter.imageSmoothingEnabled = !isCrisp;
      painter.drawImage(cell, 0, 0, width, height);
      const picture = painter.getImageData(0, 0, width, height);
      for (let pattern = 0; pattern < this.patterns; pattern++) {
        const levels = levelsOf(picture, erosion, index * MOST_PATTERNS + pattern, erosion.proportions[index]);
        for (let stage = 0; stage < this.stages; stage++)
          this.cells.push(...burn(picture, levels, stage / this.stages, erosion));
      }
    }
  }

  /** The cell for a pose, or -1 where nothing is left. */
  cellOf(picture: number, pattern: number, amount: number): number {
    const { patterns, stages } = this;
    const stage = Math.round(amount * stages);
    if (stage >= stages) return -1;
    return ((picture * patterns + Math.floor(pattern * patterns)) * stages + stage) * (this.hasEdge ? 2 : 1);
  }
}
