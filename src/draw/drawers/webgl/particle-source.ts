import type { ColumnName } from '../../../effect/columns.ts';

/** The texture unit of `uParticles`. */
export const PARTICLES_UNIT = 1;

/** Particles in a texture, for a shader to read: a copy of a store's columns, or the GPU back end's own state. */
export interface ParticleSource {
  /** The first slot, how many follow it, and the slot at which they go round to 0. */
  readonly first: number;
  readonly used: number;
  readonly length: number;
  /** Slots in a row of the texture: a power of two. */
  readonly rowLength: number;
  /** GLSL that fills these fields of `particle` from `uParticles` at `texel`. Any that it does not keep is left out. */
  reader(columns: readonly ColumnName[]): string;
  /** Brings the texture up to date, and binds it. Call it inside `Surface.borrow`. */
  bind(): void;
}
