import { paintBuiltIn } from '../../../draw/textures/built-in.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import { mapAddresses } from '../../../effect/schema/images.ts';
import { isRemote } from './addresses.ts';
import { redraw } from './redraw.ts';

let standIn: string | undefined;

/** An address that the page may load unasked: a soft dot stands in for an image from elsewhere. */
export function safeAddress(address: string): string {
  if (!isRemote(address)) return address;
  standIn ??= redraw(paintBuiltIn('soft')[0], 1, 'image/png');
  return standIn;
}

/** Every effect that the studio draws goes through here first. */
export function withStandIns(effect: Effect): Effect {
  return { ...effect, images: mapAddresses(effect.images, safeAddress) };
}
