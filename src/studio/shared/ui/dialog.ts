import './dialog.css';
import { element } from '../../dom.ts';
import { ICONS, iconButton } from '../../icons.ts';

/** Closes a dialog as Escape does, so one that is busy can refuse. False if it did. */
export function askToClose(dialog: HTMLDialogElement | null): boolean {
  const agrees = dialog?.dispatchEvent(new Event('cancel', { cancelable: true })) ?? true;
  if (agrees) dialog?.close();
  return agrees;
}

/** Shows a modal dialog inside `host`, and takes it away when it closes. */
export function openDialog(host: HTMLElement, title: string, className: string, ...content: Node[]): HTMLDialogElement {
  const dialog = element('dialog', { className: `studio-dialog ${className}`, ariaLabel: title });
  const close = iconButton(ICONS.close, 'Close', () => askToClose(dialog));
  dialog.append(
    element('header', {}, element('h2', {}, title), close),
    element('div', { className: 'content' }, ...content),
  );
  // Its children fill it, so a press on the dialog itself is one on its backdrop.
  dialog.addEventListener('pointerdown', ({ target }) => target === dialog && askToClose(dialog));
  dialog.addEventListener('close', () => dialog.remove());
  host.append(dialog);
  dialog.showModal();
  return dialog;
}
