import type { Controller, GUI } from 'lil-gui';
import { spellPath } from '../../../effect/inputs/bindings.ts';
import { rowButton } from '../../controls/row.ts';
import { element } from '../../dom.ts';
import { ICONS, icon } from '../../icons.ts';
import { keysOf } from '../document/binding-upkeep.ts';
import { ENDS } from '../document/driven-edits.ts';
import { unbind } from '../document/input-edits.ts';
import type { Path } from '../document/path.ts';
import { EDITOR_ICONS } from '../ui/editor-icons.ts';
import { ActionRow } from './action-row.ts';
import { offerExposing } from './expose-gestures.ts';
import { type Form, keyOf } from './form.ts';
import { openInputDialog } from './input-dialogs.ts';

const END_NAMES = { number: ['min', 'max'], color: ['black', 'white'] };

/** The index of the binding that drives exactly this parameter; -1 where there is none. */
export function bindingOf(form: Form, path: Path): number {
  const bindings = path[0] === 'layers' ? form.store.effect.layers[Number(path[1])].bindings : [];
  return bindings.findIndex((binding) => spellPath(keysOf(binding)) === spellPath(path.slice(2)));
}

/**
 * In place of a driven parameter's control: a row that names the input, and a control for each end, made by `addEnd`.
 * Undefined, with nothing added, where no input drives it.
 */
export function addDrivenRows(
  form: Form,
  gui: GUI,
  path: Path,
  label: string,
  addEnd: (path: Path, label: string) => unknown,
): Controller | undefined {
  const { store } = form;
  const [index, at] = [Number(path[1]), bindingOf(form, path)];
  if (at < 0) return undefined;
  const { input } = store.effect.layers[index].bindings[at];
  const { type } = store.effect.inputs[input];
  const first = gui.children.length;
  const way =
    type === 'color'
      ? 'channel by channel, from its first colours to its second'
      : 'from its first value to its second';
  const head = new ActionRow(gui, keyOf(path), label, `The input “${input}” takes this ${way}.`);
  const chip = element('button', { className: 'input-chip', ariaLabel: `${label} is driven by ${input}` });
  chip.append(icon(EDITOR_ICONS.input), element('b', {}, input));
  chip.addEventListener('click', () => openInputDialog(chip.closest('.editor') ?? document.body, store, input));
  head.$widget.append(
    chip,
    rowButton(ICONS.close, `Unbind ${label}`, () => store.edit((effect) => unbind(effect, index, path.slice(2)))),
  );
  for (const [side, end] of ENDS.entries())
    addEnd(['layers', index, 'bindings', at, end], `${label} at ${END_NAMES[type][side]}`);
  for (const { domElement } of gui.children.slice(first)) {
    domElement.classList.add('driven');
    offerExposing(domElement, path, label);
  }
  head.domElement.classList.add('driven-head');
  return head;
}
