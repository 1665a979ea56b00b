/**
 * `pixi-flurry/element/react`: the element, with JSX types for React 19. They are an entry of their own, since they
 * need React's types, and would clash with a declaration of the tag that a project has already.
 */
import type { HTMLAttributes, RefAttributes } from 'react';
import type { EffectDocument } from '../effect/document.generated.ts';
import type { Fit } from './fit.ts';
import type { FlurryEffectElement } from './index.ts';

export * from './index.ts';

/** React never calls `onLoad` or `onError` on a custom element. It listens for the lower-case names. */
interface FlurryAttributes
  extends Omit<HTMLAttributes<FlurryEffectElement>, 'onLoad' | 'onError'>,
    RefAttributes<FlurryEffectElement> {
  /** A document, or its JSON text. An equal one changes nothing, and an edited one keeps the particles in flight. */
  effect?: EffectDocument | string | null | undefined;
  /** A preset's name. */
  preset?: string | undefined;
  /** The address of an effect, or of a Pixi emitter, `.plist`, `.pex`, particles.js or tsParticles file. */
  src?: string | undefined;
  /** Pixels, or any CSS length. */
  width?: number | string | undefined;
  /** Pixels, or any CSS length. */
  height?: number | string | undefined;
  /** As `object-fit`; `resize` gives the world the element's size. Default `auto`. */
  fit?: Fit | undefined;
  /** A colour that is drawn behind the particles, so that they blend with it. Default: none. */
  background?: string | undefined;
  /** The same seed gives the same particles. Default: the effect's `seed`. */
  seed?: number | `${number}` | 'random' | undefined;
  /** Holds the effect. */
  paused?: boolean | undefined;
  /** Starts again when it has finished. */
  loop?: boolean | undefined;
  /** Forces, or else the emitter, follow the pointer, and a press fires a burst. With `window`, under the page's content too. */
  interactive?: boolean | 'window' | undefined;
  /** Shows the effect's inputs as sliders or, if it has none, sliders for count, gravity, friction and lifetime. */
  controls?: boolean | undefined;
  /** Values for the effect's inputs, by name, or their JSON text. */
  inputs?: Readonly<Record<string, number | string | undefined>> | string | null | undefined;
  /** Plays even for a visitor who has asked for reduced motion. */
  motion?: 'always' | undefined;
  /** The effect and its images are ready. */
  onload?: ((event: Event) => void) | undefined;
  /** Nothing is alive and nothing more will be emitted. */
  onfinish?: ((event: Event) => void) | undefined;
  /** `event.message` names the cause. */
  onerror?: ((event: ErrorEvent) => void) | undefined;
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'flurry-effect': FlurryAttributes;
    }
  }
}
