import { emitsWhenMoved } from '../../../effect/emits.ts';
import { withInputsFixed } from '../../../effect/inputs/rewrite.ts';
import type { Effect } from '../../../effect/schema/document.ts';

/** How the studio shows an effect. It is kept in autosaves and links, and is no part of the effect itself. */
export interface StageSettings {
  /** `dark`, `light`, `checker`, `image` or a hex colour. */
  background: string;
  /** A data URL, for the `image` background. */
  picture?: string;
  /** The emitter follows the pointer, and wanders where there is none. */
  follow: boolean;
}

/** Reads settings from outside. What is not understood falls back to the default. */
export function readStageSettings({ background, picture, follow }: Record<string, unknown>): StageSettings {
  const hasPicture = typeof picture === 'string' && picture.startsWith('data:image/');
  const isKnown = typeof background === 'string' && /^(dark|light|checker|#[\da-f]{3}|#[\da-f]{6})$/i.test(background);
  return {
    background: isKnown ? background.toLowerCase() : hasPicture && background === 'image' ? 'image' : 'dark',
    ...(hasPicture && { picture }),
    follow: follow === true,
  };
}

/** An effect that emits by distance shows little until something moves it. */
export function defaultStageSettings(effect: Effect): StageSettings {
  return { background: 'dark', follow: withInputsFixed(effect).layers.some(emitsWhenMoved) };
}
