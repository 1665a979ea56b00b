import { formatCount } from '../../../effect/messages.ts';
import type { Layer } from '../../../effect/schema/document.ts';
import { ARROWS } from '../../controls/drag.ts';
import { element } from '../../dom.ts';
import { ICONS, iconButton } from '../../icons.ts';
import { labelledButton, textButton, withKey } from '../../shared/ui/buttons.ts';
import { addLayer, deleteLayer, duplicateLayer, moveLayer, parentsOf, renameLayer } from '../document/layer-edits.ts';
import type { EffectStore } from '../document/store.ts';
import type { LayerClipboard } from '../layer-clipboard.ts';
import { EDITOR_ICONS } from './editor-icons.ts';

const DRAG_TYPE = 'application/x-flurry-layer';
/** Milliseconds between updates of the counts, which would otherwise be a blur. */
const COUNT_PERIOD = 250;

/** The layers, with the one that is drawn on top first. */
export class LayerList {
  readonly element = element('section', { className: 'layers', ariaLabel: 'Layers' });
  private readonly list = element('ul');
  private readonly store: EffectStore;
  /** By the layer's index. */
  private rows: HTMLLIElement[] = [];
  private drawn = '';
  private countedAt = 0;

  constructor(store: EffectStore, clipboard: LayerClipboard) {
    this.store = store;
    const paste = withKey(
      iconButton(EDITOR_ICONS.paste, 'Paste layer', () => void clipboard.paste()),
      'Ctrl+V',
    );
    const tools = [
      iconButton(EDITOR_ICONS.duplicate, 'Duplicate layer', () =>
        store.edit((effect) => duplicateLayer(effect, store.selected)),
      ),
      withKey(
        iconButton(EDITOR_ICONS.copy, 'Copy layer', () => clipboard.copy()),
        'Ctrl+C',
      ),
      paste,
      withKey(
        iconButton(EDITOR_ICONS.rename, 'Rename layer', () => this.rename()),
        'F2',
      ),
      withKey(
        iconButton(EDITOR_ICONS.up, 'Move layer up', () => this.move(1)),
        'Alt+↑',
      ),
      withKey(
        iconButton(EDITOR_ICONS.down, 'Move layer down', () => this.move(-1)),
        'Alt+↓',
      ),
      withKey(
        iconButton(ICONS.remove, 'Delete layer', () => this.delete()),
        'Delete',
      ),
    ];
    const add = labelledButton(ICONS.add, 'Add layer', 'Add a layer', () => store.edit(addLayer));
    this.element.append(
      element('header', {}, element('h2', {}, 'Layers'), add),
      this.list,
      element('footer', {}, ...tools),
    );
    store.subscribe(() => {
      for (const tool of tools) tool.disabled = !store.layer && tool !== paste;
      this.draw();
    });
  }

  showCounts(counts: number[]): void {
    if (performance.now() - this.countedAt < COUNT_PERIOD) return;
    this.countedAt = performance.now();
    for (const [index, cell] of this.rows.map((row) => row.querySelector('small')).entries()) {
      const text = formatCount(counts[index] ?? 0);
      if (cell && cell.textContent !== text) cell.textContent = text;
    }
  }

  private draw(): void {
    const { driven: effect, selected, solo } = this.store;
    const facts = JSON.stringify([
      solo,
      effect.layers.map((layer) => [layer.name, layer.visible, tintOf(layer), parentsOf(effect, layer)]),
    ]);
    const focused = this.rows.find((row) => row.contains(document.activeElement));
    const column = focused ? [...focused.children].indexOf(document.activeElement as Element) : -1;
    if (facts !== this.drawn) {
      this.drawn = facts;
      const place = focused && column !== 1 ? this.rows.indexOf(focused) : selected;
      this.rows = effect.layers.map((layer, index) => this.createRow(layer, index));
      this.list.replaceChildren(...this.rows.toReversed());
      this.countedAt = 0;
      (this.rows[place]?.children[column] as HTMLElement | undefined)?.focus();
    }
    for (const [index, row] of this.rows.entries()) {
      if (index === selected && !row.classList.contains('selected')) row.scrollIntoView({ block: 'nearest' });
      row.classList.toggle('selected', index === selected);
      row.children[1].ariaCurrent = String(index === selected);
    }
  }

  private createRow(layer: Layer, index: number): HTMLLIElement {
    const { store } = this;
    const { name, visible } = layer;
    const eye = iconButton(
      visible ? EDITOR_ICONS.shown : EDITOR_ICONS.hidden,
      `${visible ? 'Hide' : 'Show'} ${name}`,
      () =>
        store.edit((effect) => {
          effect.layers[index].visible = !visible;
        }),
    );
    const dot = element('i', { className: parentsOf(store.effect, layer).length > 0 ? 'fed' : '' });
    dot.style.color = tintOf(layer);
    const count = element('small', { ariaHidden: 'true' });
    const label = element(
      'button',
      { className: 'name', title: name, draggable: true },
      dot,
      element('span', {}, name),
      count,
    );
    label.addEventListener('click', () => store.select(index));
    label.addEventListener('dblclick', () => this.rename());
    label.addEventListener('keydown', (event) => this.pressKey(event, index));
    label.addEventListener('dragstart', ({ dataTransfer }) => dataTransfer?.setData(DRAG_TYPE, String(index)));
    const solo = textButton('S', () => store.setSolo(store.solo === name ? undefined : name), 'icon-only solo');
    Object.assign(solo, {
      ariaLabel: `Solo ${name}`,
      title: 'Solo: show only this layer',
      ariaPressed: String(store.solo === name),
    });

    const isDrawn = store.solo === undefined ? visible : store.solo === name;
    const row = element('li', { className: isDrawn ? '' : 'unseen' }, eye, label, solo);
    row.addEventListener(
      'dragover',
      (event) => event.dataTransfer?.types.includes(DRAG_TYPE) && event.preventDefault(),
    );
    row.addEventListener('drop', ({ dataTransfer }) => {
      const from = dataTransfer?.getData(DRAG_TYPE);
      if (from) store.edit((effect) => moveLayer(effect, Number(from), index));
    });
    return row;
  }

  private pressKey(event: KeyboardEvent, index: number): void {
    const upwards = -(ARROWS[event.key]?.[1] ?? 0);
    if (!upwards && event.key !== 'F2' && event.key !== 'Delete') return;
    event.preventDefault();
    this.store.select(index);
    if (event.key === 'F2') this.rename();
    else if (event.key === 'Delete') this.delete();
    else if (event.altKey) this.move(upwards);
    else {
      this.store.select(index + upwards);
      this.focusSelected();
    }
  }

  private focusSelected(): void {
    this.rows[this.store.selected]?.querySelector<HTMLElement>('.name')?.focus();
  }

  private move(by: number): void {
    const { selected, effect } = this.store;
    if (selected + by in effect.layers) this.store.edit((next) => moveLayer(next, selected, selected + by));
  }

  private delete(): void {
    this.store.edit((effect) => deleteLayer(effect, this.store.selected));
  }

  private rename(): void {
    const { store } = this;
    const { selected, layer } = store;
    const row = this.rows[selected];
    if (!layer || row.querySelector('input')) return;
    const field = element('input', { type: 'text', ariaLabel: 'Layer name', value: layer.name, maxLength: 200 });
    const typing = new AbortController();
    const finish = (name: string): void => {
      typing.abort();
      field.remove();
      store.edit((effect) => renameLayer(effect, selected, name));
    };
    field.addEventListener('blur', () => finish(field.value.trim()), { signal: typing.signal });
    field.addEventListener('keydown', (event) => {
      if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
      event.preventDefault();
      finish(event.key === 'Enter' ? field.value.trim() : layer.name);
      this.focusSelected();
    });
    row.append(field);
    field.focus();
    field.select();
  }
}

/** The colour that a layer is known by. */
function tintOf({ look }: Layer): string {
  return (look.palette[0] ?? look.color[Math.floor(look.color.length / 2)][1]).slice(0, 7);
}
