/** `pixi-flurry/element`: importing it defines `<flurry-effect>`. */
import { FlurryEffectElement } from './flurry-effect.ts';

export { FlurryEffectElement };

declare global {
  interface HTMLElementTagNameMap {
    'flurry-effect': FlurryEffectElement;
  }
}

// A page may load two copies, and a server has no registry.
if (globalThis.customElements && !customElements.get('flurry-effect'))
  customElements.define('flurry-effect', FlurryEffectElement);
