import type { Pair } from '../../../math/scalar.ts';
import { element } from '../../dom.ts';
import { iconButton } from '../../icons.ts';
import { textButton } from '../../shared/ui/buttons.ts';
import { addKey, extendPath } from '../document/key-edits.ts';
import type { EffectStore } from '../document/store.ts';
import { EDITOR_ICONS } from '../ui/editor-icons.ts';

/** The tool that draws the selected emitter's path. While it is on, a click on the stage adds a key and fires nothing. */
export class PathPen {
  readonly button = iconButton(EDITOR_ICONS.path, 'Draw a path', () => this.turn(!this.isOn));
  readonly hint = element('div', { className: 'pen-hint glass', hidden: true });
  private readonly store: EffectStore;

  /** `onStart` is called when it is taken up. */
  constructor(store: EffectStore, onStart: () => void) {
    this.store = store;
    this.hint.append(
      element('span', { role: 'status' }, 'Click or tap where the emitter goes next.'),
      textButton('Done', () => this.turn(false), 'primary'),
    );
    this.button.ariaPressed = 'false';
    this.button.addEventListener('click', () => this.isOn && onStart());
    let { opened } = store;
    store.subscribe(() => {
      this.button.disabled = !store.layer;
      if (opened !== store.opened || !store.layer || store.stage.follow) this.turn(false);
      opened = store.opened;
    });
  }

  get isOn(): boolean {
    return !this.hint.hidden;
  }

  turn(isOn: boolean): void {
    // An emitter that follows the pointer has no place to draw from.
    if (isOn && this.store.stage.follow) this.store.setStage({ follow: false });
    if (!isOn && this.hint.contains(document.activeElement)) this.button.focus();
    this.hint.hidden = !isOn;
    this.button.ariaPressed = String(isOn);
  }

  /** At a point of the world or, for the keyboard, a step further on. */
  add(point: Pair | undefined): void {
    const { selected } = this.store;
    this.store.edit((effect) => {
      if (point) extendPath(effect, selected, point);
      else addKey(effect, selected, 'position');
    });
  }
}
