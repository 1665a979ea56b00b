import { CHUNK, NUDGE_X_AT, NUDGE_Y_AT, SETTINGS_WORDS, SHUFFLES_AT, STRAYS_AT } from './layout.ts';

/** The hot pass's settings and scratch, at the start of a buffer. */
export class Workspace {
  /** Two views of the same settings. */
  readonly floats: Float32Array;
  readonly integers: Int32Array;
  /** Indices of the particles that the last chunk left at an edge. */
  readonly strays: Int32Array;
  /** Extra movement for each particle of a chunk, which does not change its velocity. */
  readonly nudgeX: Float32Array;
  readonly nudgeY: Float32Array;

  constructor(buffer: ArrayBuffer) {
    this.floats = new Float32Array(buffer, 0, SETTINGS_WORDS);
    this.integers = new Int32Array(buffer, 0, SETTINGS_WORDS);
    this.strays = new Int32Array(buffer, STRAYS_AT, CHUNK);
    this.nudgeX = new Float32Array(buffer, NUDGE_X_AT, CHUNK);
    this.nudgeY = new Float32Array(buffer, NUDGE_Y_AT, CHUNK);
    writeShuffles(new Uint32Array(buffer, SHUFFLES_AT, 16 * 4));
  }
}

/** For each set of four lanes, the byte shuffle that moves those lanes to the front. */
function writeShuffles(table: Uint32Array): void {
  for (let lanes = 0; lanes < 16; lanes++) {
    let slot = lanes * 4;
    for (let lane = 0; lane < 4; lane++) {
      if (lanes & (1 << lane)) table[slot++] = 0x03020100 + lane * 0x04040404;
    }
  }
}
