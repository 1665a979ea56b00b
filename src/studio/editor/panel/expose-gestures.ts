/** The ways to ask for a control to be exposed: right-click, long press, or a key. */
import type { Keys } from '../../../effect/inputs/bindings.ts';
import { isDialogOpen, isShortcut, textBoxAt } from '../../controls/focus.ts';
import { drivableBy } from '../document/input-edits.ts';
import type { Path } from '../document/path.ts';
import type { EffectStore } from '../document/store.ts';
import { openExposeDialog } from './input-dialogs.ts';

const LONG_PRESS_MILLISECONDS = 500;
/** CSS pixels that a resting finger may stray. */
const SLACK = 8;

const offers = new WeakMap<Element, { keys: Keys; label: string }>();

/** Says which of the selected layer's parameters a row stands for. */
export function offerExposing(row: HTMLElement, path: Path, label: string): void {
  if (path[0] === 'layers') offers.set(row, { keys: path.slice(2), label });
}

export function watchExposing(panel: HTMLElement, store: EffectStore): void {
  /** What opens the dialog for the innermost row around `target` that an input could drive. */
  function actionAt(target: EventTarget | null): (() => void) | undefined {
    for (let node = target as Element | null; node; node = node.parentElement) {
      const offer = offers.get(node);
      if (!offer || !store.layer || !drivableBy(store.layer, offer.keys)) continue;
      return () => {
        // Android follows a long press with `contextmenu`.
        if (!isDialogOpen()) openExposeDialog(panel.parentElement ?? panel, store, offer.keys, offer.label);
      };
    }
    return undefined;
  }

  let isTouched = false;
  panel.addEventListener('contextmenu', (event) => {
    // A finger in a text box is selecting, and Shift is the usual way to the browser's own menu.
    if ((isTouched && textBoxAt(event.target)) || (event.shiftKey && event.button === 2)) return;
    const action = actionAt(event.target);
    if (!action) return;
    event.preventDefault();
    action();
  });
  // Safari on a phone sends no `contextmenu`. lil-gui keeps some events from bubbling, so these are captured.
  panel.addEventListener(
    'pointerdown',
    (down) => {
      isTouched = down.pointerType !== 'mouse';
      const action = isTouched && !textBoxAt(down.target) && actionAt(down.target);
      if (action) onLongPress(down, action);
    },
    { capture: true },
  );
  panel.addEventListener(
    'keydown',
    (event) => {
      const action = isShortcut(event) && event.key.toLowerCase() === 'e' && actionAt(event.target);
      if (!action) return;
      event.preventDefault();
      action();
    },
    { capture: true },
  );
}

function onLongPress(down: PointerEvent, action: () => void): void {
  const press = new AbortController();
  const options = { signal: press.signal, capture: true };
  const timer = setTimeout(() => {
    press.abort();
    // Lifting the finger must not click on what is under it by then.
    down.target?.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), { once: true });
    action();
  }, LONG_PRESS_MILLISECONDS);
  const giveUp = (): void => {
    clearTimeout(timer);
    press.abort();
  };
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, giveUp, options);
  addEventListener(
    'pointermove',
    ({ clientX, clientY }) => Math.hypot(clientX - down.clientX, clientY - down.clientY) > SLACK && giveUp(),
    options,
  );
}
