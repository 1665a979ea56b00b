import type { GUI } from 'lil-gui';
import type { OptionalParam } from '../../../effect/param.ts';
import { parseEffect } from '../../../effect/parse.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import { element } from '../../dom.ts';
import { bindingsWithin } from '../document/binding-upkeep.ts';
import { copyEffect } from '../document/effects.ts';
import { type Path, setAt } from '../document/path.ts';
import { startingValue } from '../document/starting-values.ts';
import type { EffectStore } from '../document/store.ts';
import { ActionRow } from './action-row.ts';
import { type Form, keyOf } from './form.ts';
import { explain } from './help-line.ts';
import { addNote } from './note.ts';
import { leadsTo } from './search.ts';

/** The edits that bring back the groups that have been switched off, by effect, layer and key. */
const putAside = new WeakMap<EffectStore, Map<string, (effect: Effect) => void>>();

/** False where an edit since, such as the removal of an image, has made what was put aside invalid. */
function canRestore(effect: Effect, restore: (effect: Effect) => void): boolean {
  try {
    const copy = copyEffect(effect);
    restore(copy);
    parseEffect(copy);
    return true;
  } catch {
    return false;
  }
}

/** What is switched off is put aside with its bindings, so that the switch can be used to compare. */
function turn(form: Form, path: Path, { word, inner }: OptionalParam, isOn: boolean): void {
  const { store, memory } = form;
  const layer = store.effect.layers[Number(path[1])];
  const key = JSON.stringify([store.opened, layer.name, keyOf(path)]);
  const edits = putAside.get(store) ?? new Map<string, (effect: Effect) => void>();
  putAside.set(store, edits);
  memory.openFolders[isOn ? 'add' : 'delete'](keyOf(path));
  if (!isOn) {
    const [value, bindings] = [form.get(path), bindingsWithin(layer, path.slice(2))];
    edits.set(key, (effect) => {
      // The layer may have moved in the list since.
      const own = effect.layers[store.selected];
      setAt(own, path.slice(2), structuredClone(value));
      const kept = bindings.filter(({ input }) => Object.hasOwn(effect.inputs, input));
      own.bindings.push(...structuredClone(kept));
    });
    return form.set(path, word);
  }
  const restore = edits.get(key);
  if (restore && canRestore(store.effect, restore)) store.edit(restore);
  else store.edit((effect) => setAt(effect, path, startingValue(effect, path, inner)));
}

/** The folder of an optional group, with a switch beside its title. Returns it if it is on, for its controls. */
export function addSwitchedFolder(
  form: Form,
  gui: GUI,
  path: Path,
  param: OptionalParam,
  label: string,
): GUI | undefined {
  const isOn = form.dependOn(() => form.get(path) !== param.word);
  const folder = form.folder(gui, keyOf(path), label, param.description);
  explain(folder.$title, path);
  const box = element('input', { type: 'checkbox', role: 'switch', ariaLabel: `${label} on`, checked: isOn });
  box.addEventListener('change', () => {
    turn(form, path, param, !isOn);
    // The edit may have been refused. If it was not, this folder is replaced.
    box.checked = isOn;
  });
  folder.domElement.classList.add('switched', isOn ? 'on' : 'off');
  folder.$title.after(element('label', { className: 'flurry-flag' }, isOn ? 'On' : 'Off', box));
  if (isOn) return folder;
  addNote(folder, param.description);
  const row = new ActionRow(folder, keyOf(path), '', param.description);
  row.add('Switch on', `Switch ${label} on`, () => turn(form, path, param, true));
  leadsTo(row.domElement, param);
  return undefined;
}
