let tabbed = false;

/** `:focus-visible` cannot tell this: a clicked control starts to match it at the first key press. */
export function watchFocusOrigin(): void {
  const note = (event: Event): void => {
    if (event instanceof KeyboardEvent) tabbed ||= event.key === 'Tab';
    else tabbed = false;
  };
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, note, { capture: true });
}

/** Whether the focus was last moved with Tab, not with the pointer. */
export function wasFocusedByTab(): boolean {
  return tabbed;
}
