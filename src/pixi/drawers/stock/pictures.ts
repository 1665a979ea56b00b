import type { Atlas } from '../../../draw/textures/atlas.ts';
import { proportionsOf } from '../../../effect/plan/fit.ts';
import { erosionOf, type LookPlan } from '../../../effect/plan/look.ts';
import type { Look } from '../../../effect/schema/document.ts';
import type { Pair } from '../../../math/scalar.ts';
import { type Recipe, Stages } from './erosion.ts';
import { looseSheet, packedSheet, type Sheet } from './sheet.ts';

/** Undefined for a look without erosion. `plan` has been fitted to the atlas. */
export function recipeOf(look: Look, plan: LookPlan, atlas: Atlas): Recipe | undefined {
  const erosion = erosionOf(look);
  if (!erosion) return undefined;
  const { amount: _amount, edgeColor: _edgeColor, ...rest } = erosion;
  // Roughly, so that a size that is being dragged or driven is seldom baked again.
  const roughly = (share: number): number => 2 ** (Math.round(Math.log2(share) * 2) / 2);
  return { ...rest, proportions: proportionsOf(plan, atlas.frames).map(([x, y]): Pair => [roughly(x), roughly(y)]) };
}

const keyOf = (recipe: Recipe | undefined): string => JSON.stringify(recipe ?? 'whole');

/** The textures that a layer's Pixi particles show. Layers with the same atlas and erosion share the work of making them. */
export class StockPictures {
  readonly atlas: Atlas;
  private readonly key: string;
  readonly stages: Stages | undefined;
  sheet: Sheet;
  private readonly isLoose: boolean;

  /** `isLoose` is for the canvas renderer, whose textures are a layer's own, since they hold its tinted copies. */
  constructor(atlas: Atlas, recipe: Recipe | undefined, isLoose = false) {
    this.atlas = atlas;
    this.key = keyOf(recipe);
    this.isLoose = isLoose;
    const shared = atlas.hold(this.key, () => {
      const made = {
        stages: recipe && new Stages(atlas, recipe),
        packed: undefined as Sheet | undefined,
        destroy: (): void => made.packed?.destroy(),
      };
      return made;
    });
    this.stages = shared.stages;
    const { cells } = this.stages ?? atlas;
    this.sheet = isLoose ? looseSheet(cells, atlas.isCrisp) : (shared.packed ??= packedSheet(cells, atlas.isCrisp));
  }

  shows(atlas: Atlas, recipe: Recipe | undefined): boolean {
    return atlas === this.atlas && keyOf(recipe) === this.key;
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
