/** Whether a key is for the control that has the focus, or for the page. */

export type TextBox = HTMLInputElement | HTMLTextAreaElement;

let origin: 'tab' | 'pointer' | undefined;

/** `:focus-visible` cannot tell this: a clicked control starts to match it at the first key press. */
export function watchFocusOrigin(): void {
  const note = (event: Event): void => {
    if (!(event instanceof KeyboardEvent)) origin = 'pointer';
    else if (event.key === 'Tab') origin = 'tab';
  };
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, note, { capture: true });
}

export const wasFocusedByTab = (): boolean => origin === 'tab';
export const wasFocusedByPointer = (): boolean => origin === 'pointer';

export function textBoxAt(target: EventTarget | null): TextBox | undefined {
  const isBox = target instanceof Element && target.matches('textarea, input:is([type=text], [type=search])');
  return isBox ? (target as TextBox) : undefined;
}

export const isDialogOpen = (): boolean => document.querySelector('dialog[open]') !== null;

/**
 * Whether a letter, a mark or Space is the page's shortcut. A text box keeps its keys, and so does a control that was
 * reached with the keyboard. One that was only clicked does not: Space would press it again.
 */
export function isShortcut({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  // Autofill sends key events that have no key.
  if (!key || ctrlKey || metaKey || altKey || isDialogOpen() || textBoxAt(target)) return false;
  const owners = key === ' ' ? 'select, button, summary, input:not([type=range])' : 'select';
  return wasFocusedByPointer() || !(target instanceof Element && target.matches(owners));
}
