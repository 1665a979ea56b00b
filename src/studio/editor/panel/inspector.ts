import { GUI } from 'lil-gui';
import { element } from '../../dom.ts';
import type { EffectStore } from '../document/store.ts';
import { Form, type FormMemory, type ImageSource } from './form.ts';
import { buildEffectForm, buildLayerForm } from './sections.ts';

export type InspectorMode = 'layer' | 'effect';

const FOCUSABLE = 'input, select, textarea, button:not(:disabled)';
const FIRST_HELP = 'Point at a control to read what it does. A dot marks the folders that this layer uses.';

/** The panel of controls for the selected layer, or for the effect as a whole. */
export class Inspector {
  readonly element = element('section', { id: 'inspector', className: 'inspector', ariaLabel: 'Parameters' });
  private readonly scroller = element('div', { className: 'scroller' });
  private readonly memory: FormMemory = { openFolders: new Set(['images']), expanded: new Set() };
  private readonly store: EffectStore;
  private readonly images: ImageSource;
  private mode: InspectorMode = 'layer';
  private form: Form | undefined;
  private gui: GUI | undefined;
  private isStale = false;

  constructor(store: EffectStore, images: ImageSource) {
    this.store = store;
    this.images = images;
    // A tooltip needs a mouse. This line says the same to keys and fingers.
    const help = element('p', { className: 'help' }, FIRST_HELP);
    for (const type of ['pointerover', 'focusin']) {
      this.scroller.addEventListener(type, ({ target }) => {
        const text = (target as Element).closest<HTMLElement>('.lil-controller, .lil-title')?.title;
        if (text) help.textContent = text;
      });
    }
    this.element.append(this.scroller, help);
    store.subscribe(() => this.invalidate());
  }

  show(mode: InspectorMode): void {
    if (mode !== this.mode) this.scroller.scrollTop = 0;
    this.mode = mode;
    this.invalidate();
  }

  /** The control that made a change is still handling its event, so the panel follows just after. */
  private invalidate(): void {
    if (this.isStale) return;
    this.isStale = true;
    queueMicrotask(() => {
      this.isStale = false;
      if (!this.form?.refresh()) this.rebuild();
    });
  }

  private rebuild(): void {
    const { scroller, store } = this;
    const restoreFocus = this.rememberFocus();
    const { scrollTop } = scroller;
    this.gui?.destroy();
    this.gui = new GUI({ container: scroller }).onFinishChange(() => store.endGesture());
    this.gui.$title.remove();
    this.form = new Form(store, this.memory, this.images, () => this.invalidate());
    this.form.dependOn(() => store.opened);
    const build = this.form.dependOn(() => this.mode) === 'layer' ? buildLayerForm : buildEffectForm;
    build(this.form, this.gui);
    scroller.scrollTop = scrollTop;
    restoreFocus();
  }

  /** Focus returns to the same place in the same row or, if that is gone, to the nearest folder around it. */
  private rememberFocus(): () => void {
    const active = document.activeElement;
    const rows = (): HTMLElement[] => [...this.scroller.querySelectorAll<HTMLElement>('[data-key]')];
    const around = rows()
      .filter((row) => row.contains(active))
      .reverse();
    const place = around[0] ? [...around[0].querySelectorAll(FOCUSABLE)].indexOf(active as Element) : 0;
    return () => {
      for (const [depth, { dataset }] of around.entries()) {
        const controls = rows()
          .find((row) => row.dataset.key === dataset.key)
          ?.querySelectorAll<HTMLElement>(FOCUSABLE);
        if (controls) return (controls[depth === 0 ? place : 0] ?? controls[0]).focus({ preventScroll: true });
      }
    };
  }
}
