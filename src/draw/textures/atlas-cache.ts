/** Layers with the same pictures share one atlas, which lives as long as any of them holds it. */
import type { Effect, Look } from '../../effect/schema/document.ts';
import { imageKey } from '../../effect/schema/images.ts';
import { Atlas } from './atlas.ts';
import type { Picture } from './canvas.ts';
import { findPictures, type HostPictures, hostHas } from './pictures.ts';

type Part = Picture[] | Promise<Picture[]>;

const leases = new Set<AtlasLease>();

export class AtlasLease {
  /** Undefined until its pictures are there. */
  atlas: Atlas | undefined;
  readonly loaded: Promise<void>;
  /** The names, addresses, textures, sheet and smoothing that it was made from. */
  readonly recipe: unknown[];
  holders = 0;
  private readonly pixels: Look['pixels'];
  /** Pictures of which some wait for a renderer. */
  private unread: Picture[] | undefined;

  constructor(recipe: unknown[], parts: Part[], pixels: Look['pixels']) {
    this.pixels = pixels;
    this.recipe = recipe;
    if (parts.every((part) => Array.isArray(part))) this.atlas = new Atlas(parts.flat(), pixels);
    this.loaded = this.atlas ? Promise.resolve() : this.load(parts);
  }

  /** Reads the pictures that only this renderer has, once it has finished the frame that it is drawing. */
  meet(renderer: object): void {
    const { unread } = this;
    if (!unread) return;
    this.unread = undefined;
    queueMicrotask(() => {
      if (this.holders === 0) return;
      for (const picture of unread) picture.readFrom?.(renderer);
      this.atlas = new Atlas(unread, this.pixels);
    });
  }

  release(): void {
    if (--this.holders > 0) return;
    leases.delete(this);
    this.atlas?.destroy();
  }

  private async load(parts: Part[]): Promise<void> {
    try {
      const pictures = (await Promise.all(parts.map((part) => Promise.resolve(part)))).flat();
      if (pictures.some((picture) => picture.readFrom)) this.unread = pictures;
      else if (this.holders > 0) this.atlas = new Atlas(pictures, this.pixels);
    } catch (error) {
      // The next layer that wants this image tries again.
      leases.delete(this);
      throw error;
    }
  }
}

export function leaseAtlas(
  { texture, sheet, pixels }: Look,
  images: Effect['images'],
  host?: HostPictures,
): AtlasLease {
  const sourceOf = (name: string): unknown => {
    if (hostHas(host, name)) return host.textures[name];
    return Object.hasOwn(images, name) ? imageKey(images[name]) : undefined;
  };
  const recipe = texture.flatMap((name) =>
    sourceOf(name) === undefined ? name : [name, sourceOf(name), sheet].flat(),
  );
  recipe.push(pixels);
  const find = (name: string): Part => findPictures(name, sheet, images, host);
  const lease =
    [...leases].find(
      (held) => held.recipe.length === recipe.length && held.recipe.every((item, index) => item === recipe[index]),
    ) ?? new AtlasLease(recipe, texture.map(find), pixels);
  leases.add(lease);
  lease.holders++;
  return lease;
}
