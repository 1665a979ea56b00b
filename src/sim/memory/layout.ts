/** The start of every memory that kernels run in, by byte. The translator writes these addresses into the SIMD code. */
import { type ColumnName, SCRATCH_COLUMNS } from '../../effect/columns.ts';

/** Particles in one call of a kernel. A chunk of every column, with its scratch, stays in a core's L2 cache. */
export const CHUNK = 8192;
/** A SIMD loop takes up to this many particles at once, so it may read and write nearly as many past the last. */
export const MOST_LANES = 16;
/** Bytes between columns. Without it, columns a power of two apart would compete for the same cache sets. */
export const COLUMN_GAP = 5 * 64;

/** What a kernel can ask its caller to do about a particle. It may add to each list in one place only. */
export const List = { dead: 0, respawn: 1, impact: 2, near: 3 } as const;
export const LISTS = 4;

export const INPUTS_AT = 64;
export const MOST_INPUTS = 240;
const LISTS_AT = INPUTS_AT + MOST_INPUTS * 4;
const STRIDE = CHUNK * 4 + COLUMN_GAP;

export const listLengthAt = (list: number): number => list * 4;
export const listAt = (list: number): number => LISTS_AT + list * STRIDE;
export const scratchAt = (column: ColumnName): number => listAt(LISTS + SCRATCH_COLUMNS.indexOf(column));

export const WORKSPACE_BYTES: number = listAt(LISTS + SCRATCH_COLUMNS.length);
/** The module's own constants come after the workspace, and stores after those. */
export const HEAP_AT: number = WORKSPACE_BYTES + 4096;
