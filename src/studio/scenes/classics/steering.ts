import type { Pair } from '../../../math/scalar.ts';
import { wasFocusedByTab } from '../../controls/focus.ts';
import { element } from '../../dom.ts';
import { ICONS, icon } from '../../icons.ts';
import './classics.css';

const WAYS = {
  up: { vector: [0, -1], keys: ['arrowup', 'w'] },
  left: { vector: [-1, 0], keys: ['arrowleft', 'a'] },
  down: { vector: [0, 1], keys: ['arrowdown', 's'] },
  right: { vector: [1, 0], keys: ['arrowright', 'd'] },
} satisfies Record<string, { vector: Pair; keys: string[] }>;
export type Direction = keyof typeof WAYS;
const DIRECTIONS = Object.keys(WAYS) as Direction[];

/** In CSS pixels. Keep it the same as in classics.css. */
export const PAD_SIZE = { width: 152, height: 100 };
const TEXT_FIELDS = 'textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=button])';

export function vectorOf(direction: Direction): Pair {
  return WAYS[direction].vector;
}

function directionOf({ key, code }: KeyboardEvent): Direction | undefined {
  // A layout without Latin letters steers by where the keys are.
  const name = (/^\P{ASCII}$/u.test(key) ? code.replace('Key', '') : key).toLowerCase();
  return DIRECTIONS.find((direction) => WAYS[direction].keys.includes(name));
}

/** A field keeps its keys, and so does a control reached with Tab. One that was only clicked does not. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest(`dialog, ${TEXT_FIELDS}`)) return true;
  return wasFocusedByTab() && target.matches(key.startsWith('Arrow') ? 'select, [type=range]' : 'select');
}

/** Four directions, from the arrow keys, W A S D and a pad on the screen. */
export class Steering {
  readonly pad = element('div', { className: 'classic-pad', role: 'group', ariaLabel: 'Steering' });
  /** By the key or the pointer that holds each, oldest first. */
  private readonly holds = new Map<string | number, Direction>();
  private readonly onPress: (direction: Direction) => void;

  /** `onPress` is called once for each press, however long it is held. */
  constructor(signal: AbortSignal, onPress: (direction: Direction) => void) {
    this.onPress = onPress;
    this.pad.append(...DIRECTIONS.map((direction) => this.createButton(direction)));
    // In the capture phase, because lil-gui stops key events from bubbling.
    const options = { signal, capture: true };
    addEventListener('keydown', (event) => this.takeKey(event), options);
    addEventListener('keyup', (event) => this.releaseKey(event), options);
    for (const type of ['pointerup', 'pointercancel'] as const)
      addEventListener(type, ({ pointerId }) => this.release(pointerId), options);
    for (const type of ['blur', 'contextmenu']) addEventListener(type, () => this.releaseAll(), { signal });
  }

  /** The directions that are held, the latest last. */
  get held(): Direction[] {
    return [...this.holds.values()];
  }

  private createButton(direction: Direction): HTMLButtonElement {
    const button = element(
      'button',
      { type: 'button', className: `glass ${direction}`, ariaLabel: `Steer ${direction}`, tabIndex: -1 },
      icon(ICONS[direction]),
    );
    button.addEventListener('pointerdown', (event) => {
      if (event.button === 0) this.press(event.pointerId, direction);
    });
    // A focused button would take Space from the page's pause.
    button.addEventListener('focus', () => button.blur());
    // A long press must not bring up a menu. A screen reader clicks with no pointer.
    button.addEventListener('contextmenu', (event) => {
      event.preventDefault();
      event.stopPropagation();
    });
    button.addEventListener('click', (event) => {
      if (event.detail === 0) this.onPress(direction);
    });
    return button;
  }

  private takeKey(event: KeyboardEvent): void {
    const direction = directionOf(event);
    if (!direction || event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!wasFocusedByTab() && event.target instanceof HTMLElement) event.target.blur();
    if (!event.repeat) this.press(event.code, direction);
  }

  private releaseKey({ code, key, target }: KeyboardEvent): void {
    // macOS sends no keyup for a key that is released while Command is down.
    if (key === 'Meta') this.releaseAll();
    else this.release(code);
    // Enter ends the typing in a clicked field, and hands the keys back.
    const isClickedField = target instanceof HTMLInputElement && target.closest('.lil-gui') && !wasFocusedByTab();
    if (key === 'Enter' && isClickedField && target.validity.valid) target.blur();
  }

  private press(holder: string | number, direction: Direction): void {
    this.holds.set(holder, direction);
    this.showHeld();
    this.onPress(direction);
  }

  private release(holder: string | number): void {
    if (this.holds.delete(holder)) this.showHeld();
  }

  private releaseAll(): void {
    this.holds.clear();
    this.showHeld();
  }

  private showHeld(): void {
    for (const [index, direction] of DIRECTIONS.entries())
      this.pad.children[index].classList.toggle('held', this.held.includes(direction));
  }
}
