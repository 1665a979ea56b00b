/** The memory layout that the SIMD kernel and its twin share. This file compiles as TypeScript and as AssemblyScript. */

/** Particles in one call. A chunk of every column, with its scratch, fits in a core's L2 cache. */
export const CHUNK = 2048;

// The store's columns, in memory order. Optional ones follow.
export const COLUMN_X = 0;
export const COLUMN_Y = 1;
export const COLUMN_VX = 2;
export const COLUMN_VY = 3;
export const COLUMN_AGE = 4;
export const COLUMN_LIFE = 5;
export const COLUMN_ID = 6;
export const COLUMN_STEP = 7;
export const BASE_COLUMNS = 8;

// The settings, by 32-bit word. Floats first.
export const DAMPING = 0;
export const GRAVITY_X = 1;
export const GRAVITY_Y = 2;
export const DRIFT_X = 3;
export const DRIFT_Y = 4;
export const JITTER_MIN = 5;
export const JITTER_SIZE = 6;
/** Left, top, right, bottom. A particle outside this box, and not heading back, dies. */
export const KILL_BOX = 7;
/** Left, top, right, bottom. A particle on or outside this box is listed as a stray. */
export const STRAY_BOX = 11;
/** Ticks to add to every age. */
export const AGE_STEP = 15;
/** Added to and taken from each velocity: `DENORMAL_GUARD`, or 0 without drag. */
export const GUARD = 16;
// Then integers.
export const FLAGS = 17;
export const JITTER_SEED = 18;
/** Written by the kernel: how many strays it listed. */
export const STRAY_COUNT = 19;
export const SETTINGS_WORDS = 32;

// Bits of FLAGS.
export const HAS_JITTER = 1;
export const WHOLE_JITTER = 2;
export const HAS_NUDGES = 4;
/** Nothing dies in the pass, because a later sweep has to report each death. */
export const KEEP_DEAD = 8;
export const HAS_EDGES = 16;
/** Only motion: nothing ages, dies or changes its slot. */
export const GLIDES = 32;
/** No force changes vx, so a glide need not store it. */
export const STEADY_VX = 64;
/** The shader can work the step out from the last one stored, so a glide need not store it. */
export const IMPLIED_STEP = 128;

// The workspace, by byte.
export const SHUFFLES_AT = SETTINGS_WORDS * 4;
export const STRAYS_AT = SHUFFLES_AT + 16 * 16;
export const NUDGE_X_AT = STRAYS_AT + CHUNK * 4;
export const NUDGE_Y_AT = NUDGE_X_AT + CHUNK * 4;
export const WORKSPACE_BYTES = NUDGE_Y_AT + CHUNK * 4;

/**
 * Adding and then subtracting this rounds a velocity below about 1e-27 to zero. Otherwise drag would take it
 * into the denormal range, where some processors run a hundred times slower.
 */
export const DENORMAL_GUARD = 1e-20;
