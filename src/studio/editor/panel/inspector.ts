import { GUI } from 'lil-gui';
import { interruptionIn } from '../../controls/typing.ts';
import { element } from '../../dom.ts';
import type { EffectStore } from '../document/store.ts';
import { watchExposing } from './expose-gestures.ts';
import { Form, type FormMemory, type ImageSource } from './form.ts';
import { createHelpLine } from './help-line.ts';
import { addInputList } from './input-list.ts';
import { inWords } from './leaves.ts';
import { PanelSearch } from './search.ts';
import { buildEffectForm, buildLayerForm } from './sections.ts';

export type InspectorMode = 'layer' | 'effect';

const BUILDERS = { layer: buildLayerForm, effect: buildEffectForm };
const FOCUSABLE = 'input, select, textarea, button:not(:disabled)';

/** The panel of controls for the selected layer, or for the effect as a whole. */
export class Inspector {
  readonly element = element('section', { id: 'inspector', className: 'inspector', ariaLabel: 'Parameters' });
  private readonly scroller = element('div', { className: 'scroller' });
  /** Holds the effect's inputs, which stay in view whatever is scrolled to below. A phone scrolls both as one. */
  private readonly shelf = element('div', { className: 'shelf' });
  readonly search = new PanelSearch(
    () => this.showFromTop(),
    () => this.focusFirst(),
  );
  private readonly panes = element('div', { className: 'panes' }, this.search.element, this.shelf, this.scroller);
  private readonly memory: FormMemory = { openFolders: new Set(['images', 'inputs']), expanded: new Set() };
  private readonly store: EffectStore;
  private readonly images: ImageSource;
  private mode: InspectorMode = 'layer';
  private form: Form | undefined;
  private guis: GUI[] = [];
  private isStale = false;

  constructor(store: EffectStore, images: ImageSource) {
    this.store = store;
    this.images = images;
    this.element.append(this.panes, createHelpLine(this.element, store));
    watchExposing(this.element, store);
    store.subscribe(() => this.invalidate());
  }

  show(mode: InspectorMode): void {
    if (mode !== this.mode) this.showFromTop();
    this.mode = mode;
    this.invalidate();
  }

  private showFromTop(): void {
    this.panes.scrollTop = this.scroller.scrollTop = 0;
    this.invalidate();
  }

  private focusFirst(): void {
    const controls = this.panes.querySelectorAll<HTMLElement>(`.lil-widget :is(${FOCUSABLE})`);
    [...controls].find((control) => control.offsetParent !== null)?.focus();
  }

  /** The control that made a change is still handling its event, so the panel follows just after. */
  private invalidate(): void {
    if (this.isStale) return;
    this.isStale = true;
    const follow = (): void => {
      this.isStale = false;
      if (!this.form?.refresh()) this.rebuild();
    };
    queueMicrotask(() => {
      const press = interruptionIn(this.element);
      if (press && !this.form?.fits) void press.then(follow);
      else follow();
    });
  }

  private rebuild(): void {
    const { panes, shelf, scroller, store, search, memory } = this;
    if (memory.wanted !== undefined) search.clear();
    const restoreFocus = this.rememberFocus();
    const scrolled = [panes, shelf, scroller].map(({ scrollTop }) => scrollTop);
    for (const gui of this.guis) gui.destroy();
    this.guis = [shelf, scroller].map((container) => new GUI({ container }).onFinishChange(() => store.endGesture()));
    for (const gui of this.guis) gui.$title.remove();
    this.form = new Form(store, memory, this.images, () => this.invalidate());
    this.form.dependOn(() => store.opened);
    addInputList(this.form, this.guis[0]);
    shelf.hidden = this.guis[0].children.length === 0;
    const mode = this.form.dependOn(() => this.mode);
    BUILDERS[mode](this.form, this.guis[1]);
    if (this.form.dependOn(() => search.words).length > 0) {
      // Nobody who has to search knows which tab a control is on.
      const other = mode === 'layer' ? 'effect' : 'layer';
      BUILDERS[other](
        this.form,
        this.form.folder(this.guis[1], other, inWords(other), `On the ${inWords(other)} tab.`),
      );
    }
    search.applyTo(this.guis);
    [panes.scrollTop, shelf.scrollTop, scroller.scrollTop] = scrolled;
    restoreFocus();
    this.revealWanted();
  }

  private revealWanted(): void {
    const { memory } = this;
    const folder = this.guis[1]
      .foldersRecursive()
      .find(({ domElement }) => domElement.dataset.key === `${memory.wanted}/`);
    memory.wanted = undefined;
    folder?.$title.focus({ preventScroll: true });
    folder?.domElement.scrollIntoView({ block: 'nearest' });
  }

  /** Focus returns to the same place in the same row or, if that is gone, to the nearest folder around it. */
  private rememberFocus(): () => void {
    const active = document.activeElement;
    const rows = (): HTMLElement[] => [...this.element.querySelectorAll<HTMLElement>('[data-key]')];
    const around = rows()
      .filter((row) => row.contains(active))
      .reverse();
    const place = around[0] ? [...around[0].querySelectorAll(FOCUSABLE)].indexOf(active as Element) : 0;
    return () => {
      // A linked pair's row goes by its first part, and the row of an input that drives it by the whole.
      const keyOf = ({ dataset }: HTMLElement): string | undefined => dataset.key?.replace(/\.0$/, '');
      const isDriven = ({ classList }: HTMLElement): boolean => classList.contains('driven');
      for (const [depth, old] of around.entries()) {
        const row = rows().find((each) => keyOf(each) === keyOf(old));
        if (!row) continue;
        const controls = row.querySelectorAll<HTMLElement>(FOCUSABLE);
        const isAlike = depth === 0 && isDriven(row) === isDriven(old);
        return (controls[isAlike ? place : 0] ?? controls[0]).focus({ preventScroll: true });
      }
    };
  }
}
