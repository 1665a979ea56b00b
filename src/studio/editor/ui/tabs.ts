import { element } from '../../dom.ts';
import { ICONS, iconButton } from '../../icons.ts';
import { textButton } from '../../shared/ui/buttons.ts';
import type { EffectStore } from '../document/store.ts';
import type { Inspector } from '../panel/inspector.ts';

/** Keep it the same as in styles/layout.css. */
const TABBED = matchMedia('(max-width: 960px)');

type Tab = 'layers' | 'layer' | 'effect';

/** Chooses what the panel shows. A phone has no room beside the stage, so there the layer list is a tab as well. */
export function createTabs(
  editor: HTMLElement,
  store: EffectStore,
  inspector: Inspector,
  signal: AbortSignal,
): HTMLElement {
  const unfold = (isOpen: boolean): void => {
    fold.ariaExpanded = String(isOpen);
  };
  const fold = iconButton(ICONS.down, 'Show the panel', () => unfold(fold.ariaExpanded !== 'true'));
  fold.classList.add('fold');
  const show = (tab: Tab): void => {
    unfold(true);
    editor.dataset.tab = tab;
    for (const [name, button] of Object.entries(buttons)) button.ariaPressed = String(name === tab);
    inspector.show(tab === 'effect' ? 'effect' : 'layer');
  };
  const buttons = {
    layers: textButton('Layers', () => show('layers'), 'narrow-only'),
    layer: textButton('', () => show('layer')),
    effect: textButton('Effect', () => show('effect')),
  };
  let { selected } = store;
  store.subscribe(() => {
    buttons.layer.replaceChildren(element('span', {}, store.layer ? `Layer: ${store.layer.name}` : 'Layer'));
    if (selected !== store.selected && editor.dataset.tab === 'effect') show('layer');
    selected = store.selected;
  });
  TABBED.addEventListener('change', () => editor.dataset.tab === 'layers' && show('layer'), { signal });
  show('layer');
  return element('div', { className: 'tabs', role: 'group', ariaLabel: 'Panel' }, ...Object.values(buttons), fold);
}
