/** Builds the control for any declared parameter. */
import type { Controller, GUI } from 'lil-gui';
import { findBound, spellPath } from '../../../effect/inputs/bindings.ts';
import type { Fields, ListParam, OptionalParam, Param, VariantParam } from '../../../effect/param.ts';
import type { Layer } from '../../../effect/schema/document.ts';
import { itemNameOf, labelOf } from '../../controls/declarations.ts';
import { ChoiceController, type Choices } from '../../controls/plain.ts';
import { isSame, rowButton } from '../../controls/row.ts';
import { ICONS } from '../../icons.ts';
import { TRACKS } from '../../shared/document/key-times.ts';
import { bindingsWithin, removeItem } from '../document/binding-upkeep.ts';
import { addKey } from '../document/key-edits.ts';
import { type Path, setAt } from '../document/path.ts';
import { startingValue } from '../document/starting-values.ts';
import { EDITOR_ICONS } from '../ui/editor-icons.ts';
import { ActionRow } from './action-row.ts';
import { addDrivenRows } from './driven-rows.ts';
import { offerExposing } from './expose-gestures.ts';
import { type Form, keyOf } from './form.ts';
import { explain } from './help-line.ts';
import { addImageList } from './image-list.ts';
import { addLeaf, inWords } from './leaves.ts';
import { addPaletteHint } from './palette-hint.ts';
import { leadsTo } from './search.ts';
import { addSwitchedFolder } from './switched-folder.ts';

type Dictionary = Record<string, unknown>;

/** In a longer list, an item gets its controls only when it is opened. */
const MOST_CARDS = 16;

/** `skipMain` leaves out what the top of the panel already shows. */
export function addFields(form: Form, gui: GUI, path: Path, fields: Fields, skipMain = false): void {
  for (const [key, param] of Object.entries(fields)) {
    if (!(skipMain && param.main)) addField(form, gui, [...path, key], param, labelOf(key, param), skipMain);
  }
}

/** Returns the parameter's first row, where it is not a folder. */
export function addField(
  form: Form,
  gui: GUI,
  path: Path,
  param: Param,
  label: string,
  skipMain = false,
): Controller | undefined {
  const folder = (title = label): GUI => {
    const made = form.folder(gui, keyOf(path), title, param.description, () => form.isInUse(path, param));
    explain(made.$title, path);
    return made;
  };
  if (param.kind === 'optional') return addOptional(form, gui, path, param, label);
  if (param.kind === 'variant') return addVariant(form, gui, path, param, label);
  // A palette's end needs a colour.
  const endParam: Param = param.kind === 'list' ? { ...param, length: [1, param.length[1]] } : param;
  const driven = addDrivenRows(form, gui, path, label, (end, name) => addField(form, gui, end, endParam, name));
  if (driven) return driven;
  if (param.kind === 'group') addFields(form, folder(), path, param.fields, skipMain);
  else if (param.kind === 'table') addImageList(form, form.folder(gui, keyOf(path), label, param.description));
  else if (param.kind === 'list' && !['text', 'list'].includes(param.item.kind)) {
    const list = folder();
    addList(form, list, path, param, label);
    if (keyOf(path) === 'look.palette') addPaletteHint(form, list, Number(path[1]));
  } else if (param.kind === 'vector') return addLeaf(form, gui, path, param, label);
  else {
    const row = addLeaf(form, gui, path, param, label);
    offerExposing(row.domElement, path, label);
    leadsTo(row.domElement, param);
    addDrivenParts(form, gui, path, label);
    return row;
  }
  return undefined;
}

/** A file may drive a part that has no control of its own: one end of a range, or a corner of a path. */
function addDrivenParts(form: Form, gui: GUI, path: Path, label: string): void {
  const layer = path[0] === 'layers' ? form.store.effect.layers[Number(path[1])] : undefined;
  for (const binding of layer ? bindingsWithin(layer, path.slice(2)) : []) {
    const { keys, param } = findBound(layer as Layer, binding.path);
    const part = keys.slice(path.length - 2);
    const name = part.length === 1 ? ['low', 'high'][Number(part[0])] : spellPath(part);
    addField(form, gui, [...path.slice(0, 2), ...keys], param, `${label} ${name}`);
  }
}

function addOptional(form: Form, gui: GUI, path: Path, param: OptionalParam, label: string): Controller | undefined {
  const { word, inner, description } = param;
  if (inner.kind === 'group') {
    const folder = addSwitchedFolder(form, gui, path, param, label);
    if (folder) addFields(form, folder, path, inner.fields);
    return undefined;
  }
  if (form.dependOn(() => form.get(path) === word)) {
    const row = new ActionRow(gui, keyOf(path), label, description);
    explain(row.domElement, path);
    return row.add(inWords(word), `${label}: ${word} Set…`, () => form.set(path, inner.default), 'Set…');
  }
  const row = addField(form, gui, path, inner, label);
  const picture = word === 'forever' ? EDITOR_ICONS.endless : ICONS.close;
  row?.$name.append(rowButton(picture, `Set ${label} to “${word}”`, () => form.set(path, word)));
  return row;
}

function addVariant(form: Form, gui: GUI, path: Path, param: VariantParam, label: string): Controller {
  const { types, description } = param;
  const names = Object.keys(types);
  const type = form.dependOn(() => form.get([...path, 'type']) as string);
  const choices: Choices = names.map((name) => [name, inWords(name)]);
  const options = { label, description: `${description} ${types[type].description}`, resetTo: names[0], choices };
  const row = form.bind<string>([...path, 'type'], (holder) => new ChoiceController(gui, holder, options), {
    write(effect, next) {
      // A value carries over where the user has changed it and both types declare it alike, as with a position.
      const [old, oldFields] = [form.get(path) as Dictionary, types[type].fields];
      const values = Object.entries(types[next].fields).map(([key, field]) => {
        const isKept = oldFields[key]?.kind === field.kind && !isSame(old[key], oldFields[key].default);
        return [key, isKept ? old[key] : field.default];
      });
      setAt(effect, path, { type: next, ...Object.fromEntries(values) });
    },
  });
  leadsTo(row.domElement, param);
  addFields(form, gui, path, types[type].fields);
  return row;
}

function addList(
  form: Form,
  folder: GUI,
  path: Path,
  { item, length: [fewest, most] }: ListParam,
  label: string,
): void {
  const items = (): unknown[] => form.get(path) as unknown[];
  const count = form.dependOn(() => items().length);
  const track = TRACKS.find((name) => keyOf(path) === `keyframes.${name}`);
  const noun = item.kind === 'color' ? 'Colour' : track ? `${label} key` : itemNameOf(label);
  offerExposing(folder.$title, path, label);
  if (count > 0) folder.$title.dataset.count = String(count);
  for (let index = 0; index < count; index++) {
    const [itemPath, name] = [[...path, index], `${noun} ${index + 1}`];
    const remove = rowButton(ICONS.remove, `Remove ${name}`, () =>
      path[0] === 'layers'
        ? form.edit(path, (effect) => removeItem(effect.layers[Number(path[1])], path.slice(2), index))
        : form.set(path, items().toSpliced(index, 1)),
    );
    remove.disabled = count <= fewest;
    if (item.kind !== 'group' && item.kind !== 'variant') {
      addField(form, folder, itemPath, item, name)?.$name.append(remove);
      continue;
    }
    const card = form.folder(folder, keyOf(itemPath), name, item.description);
    card.domElement.classList.add('list-item');
    card.$title.after(remove);
    if (count > MOST_CARDS) card.onOpenClose(form.invalidate);
    if (count > MOST_CARDS && !form.dependOn(() => form.memory.openFolders.has(keyOf(itemPath)))) continue;
    if (item.kind === 'group') addFields(form, card, itemPath, item.fields);
    else addVariant(form, card, itemPath, item, 'Type');
  }
  if (count >= most) return;
  const text = `Add ${noun.toLowerCase()}`;
  const adder = new ActionRow(folder, `${keyOf(path)}.add`, '', item.description);
  leadsTo(adder.domElement, item);
  adder.add(text, text, () => {
    form.memory.openFolders.add(keyOf([...path, count]));
    form.edit(path, (effect) => {
      if (track) addKey(effect, Number(path[1]), track);
      else setAt(effect, path, [...items(), startingValue(effect, path, item)]);
    });
  });
}
