import type { Controller, GUI } from 'lil-gui';
import type { Binding } from '../../../effect/inputs/bindings.ts';
import { endsOf } from '../../../effect/inputs/drive.ts';
import type { Param } from '../../../effect/param.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import { isSame } from '../../controls/row.ts';
import { bindingsWithin, keysOf } from '../document/binding-upkeep.ts';
import { fillEnds } from '../document/driven-edits.ts';
import { type Path, setAt, valueAt } from '../document/path.ts';
import type { Edit, EffectStore } from '../document/store.ts';
import { explain } from './help-line.ts';

/** What the panel remembers while its controls come and go, by key. */
export interface FormMemory {
  openFolders: Set<string>;
  /** Vectors shown part by part, and texture pickers that mix. */
  expanded: Set<string>;
  /** The folder that the next set of controls is scrolled to. */
  wanted?: string;
}

export interface ImageSource {
  /** Asks for a file, adds it to the effect's images, and puts it to use in the same step. */
  pick(use?: (effect: Effect, name: string) => unknown): void;
  fetch(name: string): void;
  /** Asks for a file to take the place of an image. */
  replace(name: string): void;
}

/** A path as a key that is the same in every layer, so that the panel keeps its shape from one to the next. */
export const keyOf = (path: Path): string => (path[0] === 'layers' ? path.slice(2) : path).join('.');

/** The binding, where a path leads into one of its ends. */
const bindingAt = (effect: Effect, path: Path): Binding | undefined =>
  path[0] === 'layers' && path[2] === 'bindings' ? effect.layers[Number(path[1])].bindings[Number(path[3])] : undefined;

/** One set of controls, tied to the store. It keeps their values fresh, and tells when it needs other controls. */
export class Form {
  readonly store: EffectStore;
  readonly memory: FormMemory;
  readonly images: ImageSource;
  /** Asks for a check on the form after a change that the store does not see. */
  readonly invalidate: () => void;
  private readonly conditions: (() => boolean)[] = [];
  private readonly updates: (() => void)[] = [];
  private isRetired = false;

  constructor(store: EffectStore, memory: FormMemory, images: ImageSource, invalidate: () => void) {
    this.store = store;
    this.memory = memory;
    this.images = images;
    this.invalidate = invalidate;
  }

  /** An end that a binding leaves out reads as its default. */
  get(path: Path): unknown {
    const { effect } = this.store;
    const binding = bindingAt(effect, path);
    if (!binding) return valueAt(effect, path);
    const [from, to] = endsOf(effect, binding, valueAt(effect, [...path.slice(0, 2), ...keysOf(binding)]));
    return valueAt({ from, to }, path.slice(4));
  }

  /** The path of the parameter that a control is about, which for a binding's end is the driven one. */
  subjectOf(path: Path): Path {
    const binding = bindingAt(this.store.effect, path);
    return binding ? [...path.slice(0, 2), ...keysOf(binding), ...path.slice(5)] : path;
  }

  /** Whether a parameter is off its default, or an input drives any of it. */
  isInUse(path: Path, param: Param): boolean {
    const layer = path[0] === 'layers' ? this.store.effect.layers[Number(path[1])] : undefined;
    const isDriven = layer !== undefined && bindingsWithin(layer, path.slice(2)).length > 0;
    return isDriven || !isSame(this.get(path), param.default);
  }

  /** An edit to what is at a path. */
  edit(path: Path, change: Edit, gesture?: string): void {
    this.store.edit((effect) => {
      const binding = bindingAt(effect, path);
      if (binding) fillEnds(effect, effect.layers[Number(path[1])], binding);
      return change(effect);
    }, gesture);
  }

  /** As one step. */
  set(path: Path, value: unknown): void {
    this.edit(path, (effect) => setAt(effect, path, value));
  }

  /** Reads something that decides which controls there are. The form is rebuilt when it changes. */
  dependOn<Value>(read: () => Value): Value {
    const value = read();
    this.conditions.push(() => isSame(read(), value));
    return value;
  }

  /** Ties a controller to the value at a path; `via` lets it show and set that value in another form. */
  bind<Value, Made extends Controller = Controller>(
    path: Path,
    create: (holder: { value: Value }) => Made,
    via: { read?: () => Value; write?: (effect: Effect, value: Value) => unknown } = {},
  ): Made {
    const { read = () => this.get(path) as Value, write = (effect, value) => setAt(effect, path, value) } = via;
    let current = read();
    const holder = Object.defineProperty({} as { value: Value }, 'value', {
      get: () => current,
      set: (value: Value) => {
        // A field that is taken off the page with text half typed still reports it.
        if (this.isRetired) return;
        this.edit(path, (effect) => write(effect, value), path.join());
        current = read();
      },
    });
    const controller = create(holder);
    controller.domElement.dataset.key = keyOf(path);
    explain(controller.domElement, this.subjectOf(path));
    this.updates.push(() => {
      if (isSame(current, read())) return;
      current = read();
      controller.updateDisplay();
    });
    return controller;
  }

  /** Calls `update` now, and after each change that leaves the form standing. */
  watch(update: () => void): void {
    this.updates.push(update);
    update();
  }

  /** A folder that stays as the user left it. It is marked while `isInUse`, so that nothing folded away is overlooked. */
  folder(parent: GUI, key: string, title: string, description: string, isInUse?: () => boolean): GUI {
    const { openFolders } = this.memory;
    const folder = parent.addFolder(title).open(openFolders.has(key));
    folder.domElement.dataset.key = `${key}/`;
    // Otherwise the arrow, a character of lil-gui's icon font, is read out too.
    folder.$title.ariaLabel = title;
    // Names such as "Rate" recur, and the folder's tells them apart.
    Object.assign(folder.$children, { role: 'group', ariaLabel: title });
    folder.$title.title = description.replaceAll('`', '');
    // lil-gui's own unfolding takes the pointer away until a transition ends, which it never does if it is cut short.
    folder.openAnimated = (open = true): GUI => {
      openFolders[open ? 'add' : 'delete'](key);
      return folder.open(open);
    };
    this.watch(() => folder.$title.classList.toggle('in-use', isInUse?.() ?? false));
    return folder;
  }

  /** Whether these are still the right controls for the effect. */
  get fits(): boolean {
    // In the order of building, so a condition is only asked while those that it rests on still hold.
    return !this.isRetired && this.conditions.every((holds) => holds());
  }

  /** False if the controls no longer fit, and then they change nothing from now on. */
  refresh(): boolean {
    this.isRetired = !this.fits;
    if (!this.isRetired) for (const update of this.updates) update();
    return !this.isRetired;
  }
}
