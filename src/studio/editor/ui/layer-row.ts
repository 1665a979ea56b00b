import type { Layer } from '../../../effect/schema/document.ts';
import { element } from '../../dom.ts';
import { icon, iconButton } from '../../icons.ts';
import { textButton } from '../../shared/ui/buttons.ts';
import { moveLayer, parentsOf } from '../document/layer-edits.ts';
import type { EffectStore } from '../document/store.ts';
import { EDITOR_ICONS } from './editor-icons.ts';

const DRAG_TYPE = 'application/x-flurry-layer';

/** The row of whichever layer is at an index. It changes in place, so that no edit takes it from under a press. */
export class LayerRow {
  readonly element: HTMLLIElement;
  readonly label: HTMLButtonElement;
  readonly count = element('small', { ariaHidden: 'true' });
  private readonly dot = element('i');
  private readonly name = element('span');
  private readonly eye: HTMLButtonElement;
  private readonly solo: HTMLButtonElement;
  private readonly store: EffectStore;
  private readonly index: number;
  private drawn = '';

  constructor(store: EffectStore, index: number) {
    this.store = store;
    this.index = index;
    this.eye = iconButton(EDITOR_ICONS.shown, '', () =>
      store.edit(({ layers }) => {
        layers[index].visible = !layers[index].visible;
      }),
    );
    this.label = element('button', { className: 'name', draggable: true }, this.dot, this.name, this.count);
    this.label.addEventListener('click', () => store.select(index));
    this.label.addEventListener('dragstart', ({ dataTransfer }) => dataTransfer?.setData(DRAG_TYPE, String(index)));
    const toggleSolo = (): void => {
      const { name } = store.effect.layers[index];
      store.setSolo(store.solo === name ? undefined : name);
    };
    this.solo = textButton('S', toggleSolo, 'icon-only solo');
    this.solo.title = 'Solo: show only this layer';

    this.element = element('li', {}, this.eye, this.label, this.solo);
    this.element.addEventListener(
      'dragover',
      (event) => event.dataTransfer?.types.includes(DRAG_TYPE) && event.preventDefault(),
    );
    this.element.addEventListener('drop', ({ dataTransfer }) => {
      const from = dataTransfer?.getData(DRAG_TYPE);
      if (from) store.edit((effect) => moveLayer(effect, Number(from), index));
    });
  }

  draw(): void {
    const { driven, selected, solo } = this.store;
    const layer = driven.layers[this.index];
    const { name, visible } = layer;
    const [tint, isFed, isSelected] = [tintOf(layer), parentsOf(driven, layer).length > 0, selected === this.index];
    const facts = JSON.stringify([name, visible, solo, tint, isFed, isSelected]);
    if (facts === this.drawn) return;
    this.drawn = facts;

    const { eye, element: row } = this;
    const eyeLabel = `${visible ? 'Hide' : 'Show'} ${name}`;
    if (eye.title !== eyeLabel) eye.replaceChildren(icon(visible ? EDITOR_ICONS.shown : EDITOR_ICONS.hidden));
    eye.title = eye.ariaLabel = eyeLabel;
    this.dot.className = isFed ? 'fed' : '';
    this.dot.style.color = tint;
    this.name.textContent = this.label.title = name;
    this.label.ariaCurrent = String(isSelected);
    Object.assign(this.solo, { ariaLabel: `Solo ${name}`, ariaPressed: String(solo === name) });
    row.classList.toggle('unseen', solo === undefined ? !visible : solo !== name);
    if (isSelected && !row.classList.contains('selected')) row.scrollIntoView({ block: 'nearest' });
    row.classList.toggle('selected', isSelected);
  }
}

/** The colour that a layer is known by. */
function tintOf({ look }: Layer): string {
  return (look.palette[0] ?? look.color[Math.floor(look.color.length / 2)][1]).slice(0, 7);
}
