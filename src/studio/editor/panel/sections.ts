/** How the declarations are laid out in the panel. A parameter that is newly declared appears by itself. */
import type { GUI } from 'lil-gui';
import { motionFields } from '../../../effect/forces/index.ts';
import type { Fields, NumberParam, Param } from '../../../effect/param.ts';
import { effectParam, layerParam } from '../../../effect/schema/document.ts';
import { emitParam } from '../../../effect/schema/emit.ts';
import { launchFields } from '../../../effect/schema/launch.ts';
import { labelOf } from '../../controls/declarations.ts';
import { rowButton } from '../../controls/row.ts';
import { flipInWorld, frameEffect } from '../document/framing.ts';
import type { Path } from '../document/path.ts';
import { EDITOR_ICONS } from '../ui/editor-icons.ts';
import { ActionRow } from './action-row.ts';
import { addIdleHint, addParentRows } from './births.ts';
import { bindingOf } from './driven-rows.ts';
import { addField, addFields } from './fields.ts';
import type { Form } from './form.ts';
import { addNote } from './note.ts';

const only = (fields: Fields, keep: (key: string, param: Param) => boolean): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([key, param]) => keep(key, param)));
const isFolder = (param: Param): boolean =>
  param.kind === 'optional' ? isFolder(param.inner) : param.kind === 'group' || param.kind === 'list';

function addMainFields(form: Form, gui: GUI, path: Path, fields: Fields): void {
  for (const [key, param] of Object.entries(fields)) {
    if (param.main) addField(form, gui, [...path, key], param, labelOf(key, param));
    else if (param.kind === 'group') addMainFields(form, gui, [...path, key], param.fields);
  }
}

export function buildLayerForm(form: Form, gui: GUI): void {
  const { store } = form;
  const path = ['layers', form.dependOn(() => store.selected)];
  if (form.dependOn(() => !store.layer)) return void addNote(gui, 'This effect has no layers. Add one to begin.');
  form.dependOn(() => store.layer?.bindings.map(({ input, path: driven }) => [input, driven]));
  const isChild = addParentRows(form, gui);

  // The layer list has the name and the eye.
  const {
    name: _name,
    visible: _visible,
    emit,
    look,
    bindings: _bindings,
    sharedObstacles,
    ...rest
  } = layerParam.fields;
  const section = (title: string, description: string, fields: Fields): void => {
    const isInUse = (): boolean =>
      Object.entries(fields).some(([key, param]) => !param.main && form.isInUse([...path, key], param));
    addFields(form, form.folder(gui, title, title, description, isInUse), path, fields, true);
  };
  const loose = only(rest, (key) => !(key in launchFields || key in motionFields));
  // A layer that is driven by one of these would otherwise seem to have no emission at all.
  const isDriver = (key: string): boolean =>
    ['count', 'perDistance'].includes(key) &&
    (form.get([...path, 'emit', key]) !== 0 || bindingOf(form, [...path, 'emit', key]) >= 0);
  if (!isChild) {
    addFields(form, gui, [...path, 'emit'], only(emitParam.fields, isDriver));
    addMainFields(form, gui, path, { emit });
    addIdleHint(form, gui);
  }
  addMainFields(
    form,
    gui,
    path,
    only(layerParam.fields, (key) => key !== 'emit'),
  );
  // A child's Rate and Burst are not what makes its particles, so they are not the first that it shows.
  addFields(form, gui, path, { emit }, !isChild);
  if (isChild) {
    const folder = gui.folders[gui.folders.length - 1];
    const rate = folder.controllers.find(({ domElement }) => domElement.dataset.key === 'emit.rate');
    rate?.domElement.before(
      addNote(folder, 'These add particles at the layer’s own emitter, apart from those that its parent makes.'),
    );
  }
  addFields(form, gui, path, { look }, true);
  section('Launch', 'How particles set off.', launchFields);
  section(
    'Motion',
    'What moves particles once they are under way.',
    only(motionFields, (key) => key !== 'forces'),
  );
  addFields(
    form,
    gui,
    path,
    { forces: motionFields.forces, target: rest.target, ...only(loose, (_, param) => isFolder(param)) },
    true,
  );
  const obstacles = gui.folders.find(({ domElement }) => domElement.dataset.key === 'obstacles/');
  addFields(form, obstacles ?? gui, path, { sharedObstacles });
  section(
    'Limits',
    'How much room the layer has.',
    only(loose, (_, param) => !isFolder(param)),
  );
}

/** Any on the slider but this one. */
function otherSeed(seed: number): number {
  const [, most] = (effectParam.fields.seed as NumberParam).slider;
  return ((seed + Math.floor(Math.random() * (most - 1))) % most) + 1;
}

export function buildEffectForm(form: Form, gui: GUI): void {
  addFields(
    form,
    gui,
    [],
    only(effectParam.fields, (key) => key !== 'version' && key !== 'layers' && key !== 'inputs'),
  );
  const seed = gui.controllers.find(({ domElement }) => domElement.dataset.key === 'seed');
  seed?.$name.append(
    rowButton(EDITOR_ICONS.dice, 'Try another seed', () => form.set(['seed'], otherSeed(form.store.effect.seed))),
  );
  if (form.dependOn(() => Object.keys(form.store.effect.inputs).length === 0))
    addNote(
      gui,
      'To give this effect a knob of its own, right-click or long-press a control of a layer, or press E on it.',
    );
  const advice = 'Flip an effect that is upside down, or size the world to where its particles go.';
  new ActionRow(gui, 'arrange', '', advice)
    .add('Flip vertically', 'Flip the effect vertically', () => form.store.edit(flipInWorld))
    .add('Fit the world', 'Fit the world to the effect', () => form.store.edit(frameEffect));
}
