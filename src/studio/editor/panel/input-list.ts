import type { GUI } from 'lil-gui';
import { inputsParam } from '../../../effect/schema/inputs.ts';
import type { Pair } from '../../../math/scalar.ts';
import { ColorController } from '../../controls/plain.ts';
import { rowButton } from '../../controls/row.ts';
import { SliderController } from '../../controls/slider.ts';
import { element } from '../../dom.ts';
import { EDITOR_ICONS } from '../ui/editor-icons.ts';
import type { Form } from './form.ts';
import { openInputDialog } from './input-dialogs.ts';

const ABOUT = 'Turn it to try it. The effect is saved, shared and exported with it where you leave it.';

/** A knob for each of the effect's inputs. An effect without any gets nothing. */
export function addInputList(form: Form, gui: GUI): void {
  const { store } = form;
  form.dependOn(() => Object.entries(store.effect.inputs).map(([name, input]) => [name, { ...input, value: 0 }]));
  const inputs = Object.entries(store.effect.inputs);
  if (inputs.length === 0) return;
  const folder = form.folder(gui, 'inputs', 'Inputs', inputsParam.description.split('. ')[0]);
  for (const [name, input] of inputs) {
    const path = ['inputs', name, 'value'];
    const about = { label: `Input ${name}`, description: ABOUT };
    const row = form.bind<never>(path, (holder) => {
      if (input.type === 'color') return new ColorController(folder, holder, { ...about, resetTo: input.value });
      const range: Pair = [input.min, input.max];
      return new SliderController(folder, holder, {
        ...about,
        resetTo: input.value,
        unit: '',
        limits: range,
        slider: range,
      });
    });
    const edit = rowButton(EDITOR_ICONS.rename, `Edit input ${name}`, () =>
      openInputDialog(edit.closest('.editor') ?? document.body, store, name),
    );
    row.$name.replaceChildren(element('span', { title: name }, name), edit);
  }
}
