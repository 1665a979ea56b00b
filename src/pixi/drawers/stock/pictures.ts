import type { Erosion } from '../../../effect/plan/look.ts';
import type { Atlas } from '../../textures/atlas.ts';
import { Stages } from './erosion.ts';
import { looseSheet, packedSheet, type Sheet } from './sheet.ts';

/** What the baked stages depend on. The amount and the edge's colour are in the pose. */
export const erosionKey = (erosion: Erosion | undefined): string =>
  JSON.stringify({ ...erosion, amount: undefined, edgeColor: undefined });

/** The textures that a layer's Pixi particles show. Layers with the same atlas and erosion share the work of making them. */
export class StockPictures {
  readonly atlas: Atlas;
  readonly key: string;
  readonly stages: Stages | undefined;
  sheet: Sheet;
  private readonly isLoose: boolean;

  /** `isLoose` is for the canvas renderer, whose textures are a layer's own, since they hold its tinted copies. */
  constructor(atlas: Atlas, erosion: Erosion | undefined, isLoose = false) {
    this.atlas = atlas;
    this.key = erosionKey(erosion);
    this.isLoose = isLoose;
    const shared = atlas.hold(this.key, () => {
      const made = {
        stages: erosion && new Stages(atlas, erosion),
        packed: undefined as Sheet | undefined,
        destroy: (): void => made.packed?.destroy(),
      };
      return made;
    });
    this.stages = shared.stages;
    const { cells } = this.stages ?? atlas;
    this.sheet = isLoose ? looseSheet(cells, atlas.isCrisp) : (shared.packed ??= packedSheet(cells, atlas.isCrisp));
  }

  /** Throws away a loose sheet's tinted copies. */
  renew(): void {
    this.sheet.destroy();
    this.sheet = looseSheet((this.stages ?? this.atlas).cells, this.atlas.isCrisp);
  }

  release(): void {
    if (this.isLoose) this.sheet.destroy();
    this.atlas.letGo(this.key);
  }
}
