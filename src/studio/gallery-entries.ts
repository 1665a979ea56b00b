/** How the gallery shows a preset. */
export interface GalleryEntry {
  /** Its key in `presets`. */
  id: string;
  /** `dark`, `light` or a CSS hex colour. */
  background: string;
  /** Seconds: the best moment for a thumbnail. */
  posterTime: number;
  /** What follows the pointer: the emitter, or the effect's forces. */
  pointer?: 'emitter' | 'forces';
  description: string;
}

/** In display order. */
export const galleryEntries: GalleryEntry[] = [
  { id: 'blizzard', background: 'dark', posterTime: 1.2, description: 'Four depths of snow under bursting stars.' },
];
