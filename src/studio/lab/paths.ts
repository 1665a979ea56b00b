/** The ways of moving and drawing particles that the lab compares, slowest first. */
export const PATHS = {
  sprites: {
    title: 'Pixi Sprites',
    note: 'One Sprite each. Flurry moves them.',
    /** Past these counts, building the objects alone would freeze the tab. */
    most: 500_000,
  },
  stock: { title: 'ParticleContainer', note: 'Pixi’s stock container. Flurry moves them.', most: 3_000_000 },
  typescript: { title: 'Flurry, TypeScript', note: 'Plain loops over typed arrays.', most: Infinity },
  simd: { title: 'Flurry, SIMD', note: 'WebAssembly, four at a time.', most: Infinity },
  gpu: { title: 'Flurry, GPU', note: 'They never leave the graphics card.', most: Infinity },
};

export type PathId = keyof typeof PATHS;
export const PATH_IDS = Object.keys(PATHS) as PathId[];

/** Whether each particle is a Pixi object. */
export const usesObjects = (path: PathId): path is 'sprites' | 'stock' => path === 'sprites' || path === 'stock';
