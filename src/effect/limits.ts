export const FORMAT_VERSION = 1;

/** What one document may ask for. Each parameter's own limits stand in its declaration. */
export const LIMITS = {
  /** Characters of JSON text, embedded images included. */
  documentSize: 16 * 1024 * 1024,
  layers: 64,
  /** Particles in one layer, and in all layers together: a 4096 × 4096 texture for each column. */
  capacity: 4096 * 4096,
  tickRate: 480,
  prewarmSeconds: 60,
  /**
   * Particles × ticks of prewarm over all layers, weighted by their options' cost: about a second of work. It is
   * estimated from the document, and counted again as it is done, since no estimate foresees impacts or crowded bodies.
   */
  prewarmWork: 500_000_000,
  /** Seconds. A repeating burst fires no more often than this. */
  shortestInterval: 1e-4,
  /** A burst rolls each particle's chance up to this count. A larger one takes the mean, which is within 2% by then. */
  chanceRolls: 4096,
  /** Deaths, and impacts, that one layer reports in one tick. */
  eventsPerTick: 65_536,
  seekSeconds: 3600,
  /** Steps in a chain of sub-emitters. */
  subEmitterDepth: 4,
  stops: 256,
  images: 64,
  inputs: 32,
  /** Driven parameters in one layer. */
  bindings: 64,
  /** Pixels on a side of an image. */
  imageSide: 4096,
  /** Pictures in one layer's atlas. */
  frames: 256,
  paletteColors: 16,
  /** Points in a polyline shape. */
  points: 4096,
  /** In one list. */
  obstacles: 1024,
  /** Points in all of an effect's polyline obstacles. */
  obstaclePoints: 131_072,
  /** Rows of a grid obstacle, and tiles in a row. */
  tiles: 2048,
} as const;
