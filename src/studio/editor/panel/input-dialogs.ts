/** The dialogs that expose a parameter, and that change an input. */

import { EffectError } from '../../../effect/error.ts';
import type { Keys } from '../../../effect/inputs/bindings.ts';
import { parseEffect } from '../../../effect/parse.ts';
import type { Pair } from '../../../math/scalar.ts';
import { parseTyped } from '../../controls/slider-scale.ts';
import { element } from '../../dom.ts';
import { labelledButton, textButton } from '../../shared/ui/buttons.ts';
import { openDialog } from '../../shared/ui/dialog.ts';
import { bindingsWithin } from '../document/binding-upkeep.ts';
import { copyEffect, freeName } from '../document/effects.ts';
import {
  bindToInput,
  drivableBy,
  exposeAsInput,
  removeInput,
  renameInput,
  setInputRange,
} from '../document/input-edits.ts';
import { inPanelWords } from '../document/refusals.ts';
import type { Edit, EffectStore } from '../document/store.ts';
import { EDITOR_ICONS } from '../ui/editor-icons.ts';

const LONGEST_NAME = 200;

function textBox(label: string, value: string): { box: HTMLInputElement; field: HTMLElement } {
  const box = element('input', {
    type: 'text',
    value,
    maxLength: LONGEST_NAME,
    spellcheck: false,
    autocomplete: 'off',
  });
  box.autocapitalize = 'off';
  return { box, field: element('label', {}, element('span', {}, label), box) };
}

/** A dialog with one edit to make. One that would be refused is explained in place, and the dialog stays. */
class EditDialog {
  private readonly store: EffectStore;
  private readonly refusal = element('p', { className: 'refusal', role: 'alert' });
  private dialog: HTMLDialogElement | undefined;

  constructor(store: EffectStore) {
    this.store = store;
  }

  open(host: HTMLElement, title: string, first: HTMLInputElement, ...content: Node[]): void {
    this.dialog = openDialog(host, title, 'input-dialog', ...content, this.refusal);
    // A phone's keyboard would cover the other choices.
    if (matchMedia('(pointer: coarse)').matches) return;
    first.focus();
    first.select();
  }

  form(edit: Edit, ...content: Node[]): HTMLFormElement {
    const form = element('form', {}, ...content);
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.commit(edit);
    });
    return form;
  }

  commit(edit: Edit): void {
    const trial = copyEffect(this.store.effect);
    try {
      edit(trial);
      parseEffect(trial);
    } catch (error) {
      if (!(error instanceof EffectError)) throw error;
      this.refusal.textContent = inPanelWords(error, trial);
      return;
    }
    // Closing gives the focus back to the control, whose place the panel then keeps.
    this.dialog?.close();
    this.store.edit(edit);
  }
}

const submitButton = (text: string): HTMLElement => element('button', { className: 'button primary' }, text);

/** `keys` lead to a parameter of the selected layer. */
export function openExposeDialog(host: HTMLElement, store: EffectStore, keys: Keys, label: string): void {
  const { effect, selected } = store;
  const layer = effect.layers[selected];
  const dialog = new EditDialog(store);
  const name = textBox('As a new input, named', freeName(label.toLowerCase(), Object.keys(effect.inputs)));
  const present = bindingsWithin(layer, keys).map(({ input }) => input);
  const others = Object.entries(effect.inputs)
    .filter(([input, { type }]) => !present.includes(input) && (type === 'number' || drivableBy(layer, keys) === 'any'))
    .map(([input]) =>
      labelledButton(EDITOR_ICONS.input, input, `Let “${input}” drive ${label}`, () =>
        dialog.commit((next) => bindToInput(next, selected, keys, input)),
      ),
    );
  const choices = element('div', { className: 'actions', role: 'group', ariaLabel: 'Inputs' }, ...others);
  dialog.open(
    host,
    `Expose ${label}`,
    name.box,
    element(
      'p',
      {},
      'An input is a knob that a program, or a visitor to your page, can turn. One can drive many controls.',
    ),
    dialog.form(
      (next) => exposeAsInput(next, selected, keys, name.box.value.trim()),
      name.field,
      submitButton('Expose'),
    ),
    ...(others.length > 0 ? [element('div', {}, element('p', {}, 'Or on an input that you have'), choices)] : []),
  );
}

function readRange(boxes: HTMLInputElement[]): Pair {
  const range = boxes.map(({ value }) => parseTyped(value)) as Pair;
  if (range.some(Number.isNaN)) throw new EffectError('', 'Min and max must be numbers.');
  return range;
}

export function openInputDialog(host: HTMLElement, store: EffectStore, old: string): void {
  const { inputs, layers } = store.effect;
  const input = inputs[old];
  const dialog = new EditDialog(store);
  const name = textBox('Name', old);
  const ends = input.type === 'number' ? [textBox('Min', String(input.min)), textBox('Max', String(input.max))] : [];
  const driven = layers.flatMap((layer) => {
    const paths = layer.bindings.filter((binding) => binding.input === old).map(({ path }) => path);
    return paths.length > 0 ? element('li', {}, element('b', {}, layer.name), ` ${paths.join(', ')}`) : [];
  });
  const save: Edit = (effect) => {
    if (ends.length > 0) setInputRange(effect, old, readRange(ends.map(({ box }) => box)));
    renameInput(effect, old, name.box.value === old ? old : name.box.value.trim());
  };
  const remove = textButton('Remove input', () => dialog.commit((effect) => removeInput(effect, old)));
  remove.title = 'What it drives keeps its present value';
  const drives = element('p', {}, driven.length > 0 ? 'It drives' : 'It drives nothing. Expose a control on it.');
  dialog.open(
    host,
    'Edit input',
    name.box,
    dialog.form(
      save,
      name.field,
      ...ends.map(({ field }) => field),
      element('div', { className: 'drives' }, drives, element('ul', {}, ...driven)),
      element('div', { className: 'actions' }, submitButton('Save changes'), remove),
    ),
  );
}
