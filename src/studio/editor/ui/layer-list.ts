import { formatCount } from '../../../effect/messages.ts';
import { ARROWS } from '../../controls/drag.ts';
import { Typing } from '../../controls/typing.ts';
import { element } from '../../dom.ts';
import { ICONS, iconButton } from '../../icons.ts';
import { labelledButton, withKey } from '../../shared/ui/buttons.ts';
import { addLayer, deleteLayer, duplicateLayer, moveLayer, renameLayer } from '../document/layer-edits.ts';
import type { EffectStore } from '../document/store.ts';
import type { LayerClipboard } from '../layer-clipboard.ts';
import { EDITOR_ICONS } from './editor-icons.ts';
import { LayerRow } from './layer-row.ts';

/** Milliseconds between updates of the counts, which would otherwise be a blur. */
const COUNT_PERIOD = 250;

/** The layers, with the one that is drawn on top first. */
export class LayerList {
  readonly element = element('section', { className: 'layers', ariaLabel: 'Layers' });
  private readonly list = element('ul');
  private readonly store: EffectStore;
  /** By the layer's index. */
  private readonly rows: LayerRow[] = [];
  private selected = -1;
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
    for (const [index, { count: cell }] of this.rows.entries()) {
      const text = formatCount(counts[index] ?? 0);
      if (cell.textContent !== text) cell.textContent = text;
    }
  }

  private draw(): void {
    const { rows, store } = this;
    const { length } = store.effect.layers;
    const wasOnName = rows.some(({ label }) => label === document.activeElement);
    const hasMoved = length !== rows.length || store.selected !== this.selected;
    for (const spare of rows.splice(length)) spare.element.remove();
    while (rows.length < length) this.addRow(rows.length);
    for (const row of rows) row.draw();
    this.selected = store.selected;
    if (hasMoved) this.countedAt = 0;
    // Delete acts on the focused layer, which must not be another than the one that looks selected.
    if (wasOnName && hasMoved) this.focusSelected();
  }

  private addRow(index: number): void {
    const row = new LayerRow(this.store, index);
    row.label.addEventListener('dblclick', () => this.rename());
    row.label.addEventListener('keydown', (event) => this.pressKey(event, index));
    this.rows.push(row);
    this.list.prepend(row.element);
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
    this.rows[this.store.selected]?.label.focus();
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
    const row = this.rows[selected]?.element;
    if (!layer || row.querySelector('input')) return;
    const field = element('input', { type: 'text', ariaLabel: 'Layer name', value: layer.name, maxLength: 200 });
    const take = (): boolean => {
      store.edit((effect) => renameLayer(effect, selected, field.value.trim()));
      return true;
    };
    const typing = new Typing(field, take, () => field.remove());
    typing.begin();
    field.addEventListener('keydown', (event) => {
      if (typing.isOn || (event.key !== 'Enter' && event.key !== 'Escape')) return;
      event.preventDefault();
      this.focusSelected();
    });
    row.append(field);
    field.focus();
    field.select();
  }
}
