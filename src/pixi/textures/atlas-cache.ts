/** Layers with the same pictures share one atlas, which lives as long as any of them holds it. */
import type { Effect, Look } from '../../effect/schema/document.ts';
import type { BuiltInTexture } from '../../effect/schema/look.ts';
import { type Atlas, cutSheet, packAtlas } from './atlas.ts';
import { paintBuiltIn } from './built-in.ts';
import type { Picture } from './canvas.ts';
import { loadImage } from './images.ts';

const leases = new Set<AtlasLease>();

export class AtlasLease {
  /** Undefined until its images have loaded. Built-in textures are there at once. */
  atlas: Atlas | undefined;
  readonly loaded: Promise<void>;
  /** The names, addresses and sheet that it was made from. */
  readonly recipe: unknown[];
  holders = 0;

  constructor(recipe: unknown[], parts: (Picture[] | Promise<Picture[]>)[]) {
    this.recipe = recipe;
    if (parts.every((part) => Array.isArray(part))) this.atlas = packAtlas(parts.flat());
    this.loaded = this.atlas ? Promise.resolve() : this.load(parts);
  }

  release(): void {
    if (--this.holders > 0) return;
    leases.delete(this);
    this.atlas?.source.destroy();
  }

  private async load(parts: (Picture[] | Promise<Picture[]>)[]): Promise<void> {
    try {
      const pictures = await Promise.all(parts.map((part) => Promise.resolve(part)));
      if (this.holders > 0) this.atlas = packAtlas(pictures.flat());
    } catch (error) {
      // The next layer that wants this image tries again.
      leases.delete(this);
      throw error;
    }
  }
}

export function leaseAtlas({ texture, sheet }: Look, images: Effect['images']): AtlasLease {
  const isOwn = (name: string): boolean => Object.hasOwn(images, name);
  const recipe = texture.flatMap((name) => (isOwn(name) ? [name, images[name], ...sheet] : [name]));
  let lease = [...leases].find(
    (held) => held.recipe.length === recipe.length && held.recipe.every((item, index) => item === recipe[index]),
  );
  lease ??= new AtlasLease(
    recipe,
    texture.map((name) =>
      isOwn(name)
        ? loadImage(name, images[name]).then((image) => cutSheet(image, sheet))
        : paintBuiltIn(name as BuiltInTexture),
    ),
  );
  leases.add(lease);
  lease.holders++;
  return lease;
}
