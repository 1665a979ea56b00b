/** The controls of parameters that hold no other parameters. */
import type { Controller, GUI } from 'lil-gui';
import { LIMITS } from '../../../effect/limits.ts';
import type { Param, TextParam, VectorParam } from '../../../effect/param.ts';
import type { Curve } from '../../../math/curve.ts';
import type { Gradient } from '../../../math/gradient.ts';
import type { Pair } from '../../../math/scalar.ts';
import { CurveController } from '../../controls/curve.ts';
import { labelOf } from '../../controls/declarations.ts';
import { GradientController } from '../../controls/gradient.ts';
import { PathsController } from '../../controls/paths.ts';
import {
  ChoiceController,
  type Choices,
  ColorController,
  FlagController,
  TextController,
} from '../../controls/plain.ts';
import { RangeController } from '../../controls/range.ts';
import { type RowOptions, rowButton } from '../../controls/row.ts';
import { SliderController } from '../../controls/slider.ts';
import { element } from '../../dom.ts';
import { ICONS } from '../../icons.ts';
import { canFeed } from '../document/feed-edits.ts';
import { addTargetLayer } from '../document/layer-edits.ts';
import { type Path, setAt } from '../document/path.ts';
import { addAnchorPad } from './anchor-pad.ts';
import { addDrivenRows, bindingOf } from './driven-rows.ts';
import { offerExposing } from './expose-gestures.ts';
import type { Form } from './form.ts';
import { addTexturePicker } from './texture-picker.ts';

/** A text that may be longer than this gets several lines. */
const ONE_LINE = 200;

export const inWords = (key: string): string => labelOf(key, { description: '' });

export function addLeaf(form: Form, gui: GUI, path: Path, param: Param, label: string): Controller {
  const about = <Value>(resetTo: Value): RowOptions<Value> => ({ label, description: param.description, resetTo });
  switch (param.kind) {
    case 'number':
      return form.bind<number>(
        path,
        (holder) => new SliderController(gui, holder, { ...param, ...about(param.default) }),
      );
    case 'range':
      return form.bind<Pair>(path, (holder) => new RangeController(gui, holder, { ...param, ...about(param.default) }));
    case 'vector':
      return addVector(form, gui, path, param, label);
    case 'curve':
      return form.bind<Curve>(
        path,
        (holder) => new CurveController(gui, holder, { ...param, ...about(param.default) }),
      );
    case 'gradient':
      return form.bind<Gradient>(path, (holder) => new GradientController(gui, holder, about(param.default)));
    case 'color':
      return form.bind<string>(path, (holder) => new ColorController(gui, holder, about(param.default)));
    case 'flag':
      return form.bind<boolean>(path, (holder) => new FlagController(gui, holder, about(param.default)));
    case 'choice': {
      const choices: Choices = param.choices.map((choice) => [choice, inWords(choice)]);
      return form.bind<string>(
        path,
        (holder) => new ChoiceController(gui, holder, { ...about(param.default), choices }),
      );
    }
    case 'text': {
      if (param.names === 'layer') return addLayerPicker(form, gui, path, param, label);
      if (param.names) return addTexturePicker(form, gui, path, about([param.default]), false);
      const options = { ...about(param.default), maxLength: param.maxLength, rows: param.maxLength > ONE_LINE ? 2 : 1 };
      return form.bind<string>(path, (holder) => new TextController(gui, holder, options));
    }
    case 'list':
      if (param.item.kind === 'text' && !param.item.names)
        return addRows(form, gui, path, about((param.default as string[]).join('\n')));
      return param.item.kind === 'text'
        ? addTexturePicker(form, gui, path, about(param.default as string[]), true)
        : form.bind<Pair[][]>(path, (holder) => new PathsController(gui, holder, about(param.default as Pair[][])));
    default:
      throw new Error(`A ${param.kind} has no control of its own.`);
  }
}

/** A grid's tiles as text, one row a line. */
function addRows(form: Form, gui: GUI, path: Path, about: RowOptions<string>): Controller {
  const description = `${about.description} Or paint them on the stage, with Draw obstacles.`;
  const options = { ...about, description, maxLength: LIMITS.tiles * (LIMITS.tiles + 1), rows: 5 };
  const row = form.bind<string>(path, (holder) => new TextController(gui, holder, options), {
    read: () => (form.get(path) as string[]).join('\n'),
    write: (effect, text) => setAt(effect, path, text.split('\n')),
  });
  row.domElement.classList.add('flurry-rows');
  return row;
}

/** A slider for each part, or one for all while they are linked. */
function addVector(form: Form, gui: GUI, path: Path, param: VectorParam, label: string): Controller {
  const { expanded } = form.memory;
  const key = [...form.subjectOf(path), path[2] === 'bindings' ? path[4] : ''].join();
  const values = (): number[] => form.get(path) as number[];
  const filled = (value: number): number[] => param.parts.map(() => value);
  const hasDrivenPart = param.parts.some((_, part) => bindingOf(form, [...path, part]) >= 0);
  const isAnchor = form.subjectOf(path).at(-1) === 'anchor';
  // One number may stand for both parts of an anchor, but nobody wants to drag it along the diagonal.
  const canLink = param.uniform && !hasDrivenPart && !isAnchor;
  const isLinked = form.dependOn(() => canLink && !expanded.has(key) && new Set(values()).size === 1);
  const slider =
    (name: string, part: number) =>
    (holder: { value: number }): Controller =>
      new SliderController(gui, holder, {
        ...param,
        ...sliderRangeOf(form, path, param, part),
        label: name,
        resetTo: param.default[part],
      });

  // Parts that are apart stay apart, even if a drag takes one through the other's value.
  if (!isLinked) expanded.add(key);
  function addWhole(): Controller {
    const row = form.bind<number>([...path, 0], slider(label, 0), {
      write: (effect, value) => setAt(effect, path, filled(value)),
    });
    offerExposing(row.domElement, path, label);
    return row;
  }
  function addPart(part: string, index: number): Controller {
    const [partPath, name] = [[...path, index], label === 'Size' ? inWords(part) : `${label} ${part}`];
    const add = (at: Path, text: string): Controller => form.bind<number>(at, slider(text, index));
    const row = addDrivenRows(form, gui, partPath, name, add) ?? add(partPath, name);
    offerExposing(row.domElement, partPath, name);
    return row;
  }
  const [first] = isLinked ? [addWhole()] : param.parts.map(addPart);
  if (isAnchor && !hasDrivenPart) addAnchorPad(form, gui, path);
  if (!canLink) return first;
  const link = rowButton(ICONS.link, `Link ${label} ${param.parts.join(', ')}`, () => {
    expanded[isLinked ? 'add' : 'delete'](key);
    form.set(path, filled(values()[0]));
    form.invalidate();
  });
  link.ariaPressed = String(isLinked);
  first.$name.append(link);
  return first;
}

/** A position's slider spans this effect's world, and a little more. */
function sliderRangeOf(form: Form, path: Path, { slider }: VectorParam, axis: number): { slider: Pair } {
  if (form.subjectOf(path).at(-1) !== 'position') return { slider };
  const side = form.dependOn(() => form.store.effect.size[axis]);
  return { slider: [-side / 4, side * 1.25] };
}

/** An arrow key makes a choice at each press, so every choice is one that can be made, and makes nothing new. */
function addLayerPicker(form: Form, gui: GUI, path: Path, { description }: TextParam, label: string): Controller {
  const { store } = form;
  const own = Number(path[1]);
  const others = form.dependOn(() =>
    store.effect.layers.filter((_, index) => canFeed(store.effect, own, index)).map(({ name }) => name),
  );
  // An item of a list is removed instead of being pointed at nothing.
  const isInList = typeof path[path.length - 2] === 'number';
  const choices: Choices = others.map((name) => [name, name]);
  if (!isInList) choices.unshift(['', 'None']);
  const options = { label, description, choices, resetTo: isInList ? (form.get(path) as string) : '' };
  const row = form.bind<string>(path, (holder) => new ChoiceController(gui, holder, options));
  const role = isInList ? 'sparks' : 'trail';
  const add = (): void => form.edit(path, (effect) => setAt(effect, path, addTargetLayer(effect, own, role)));
  const button = element('button', { className: 'flurry-new', ariaLabel: `New ${role} layer`, onclick: add }, 'New');
  row.$widget.querySelector('select')?.after(button);
  return row;
}
