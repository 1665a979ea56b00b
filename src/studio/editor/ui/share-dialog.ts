import { element } from '../../dom.ts';
import { type LinkContent, warnOfLength, writeLink } from '../../shared/files/share-link.ts';
import { describeUnusedImages } from '../../shared/images/unused.ts';
import { textButton } from '../../shared/ui/buttons.ts';
import { openDialog } from '../../shared/ui/dialog.ts';

/** Rejects if the effect is too large for a link. */
export async function openShareDialog(host: HTMLElement, shared: LinkContent): Promise<void> {
  const value = new URL(`#/studio?${await writeLink(shared)}`, location.href).href;
  const field = element('input', { type: 'text', readOnly: true, ariaLabel: 'Share link', value });
  field.addEventListener('focus', () => field.select());
  const status = element('p', { role: 'status', className: 'copied' });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(value);
      status.textContent = 'Copied.';
    } catch {
      field.focus();
      status.textContent = 'The browser would not copy it. It is selected, so copy it from the box.';
    }
  };
  const button = textButton('Copy link', () => void copy(), 'primary');
  const notes = [
    'The whole effect is inside the link, images included. Nothing is uploaded.',
    shared.time !== undefined && `It opens paused at ${shared.time.toFixed(2)} s, as you have it now.`,
    shared.stage.background === 'image' && 'Your background image is left out.',
    describeUnusedImages(shared.effect),
  ];
  const parts: Node[] = [element('p', {}, notes.filter(Boolean).join(' '))];
  const warning = warnOfLength(value);
  if (warning) parts.push(element('p', { className: 'caution' }, `${warning} A saved file is safer.`));
  openDialog(
    host,
    'Share this effect',
    'share',
    ...parts,
    element('div', { className: 'actions' }, field, button),
    status,
  );
  button.focus();
}
