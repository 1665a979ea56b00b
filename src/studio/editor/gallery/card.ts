import { element } from '../../dom.ts';

/** A card that closes the gallery, and then calls `open`. */
export function createCard(picture: Node, title: string, note: string, open?: () => Promise<void>): HTMLLIElement {
  const frame = element('span', { className: 'picture' }, picture);
  const button = element('button', { className: 'card' }, frame, element('b', {}, title), element('span', {}, note));
  button.addEventListener('click', () => {
    button.closest('dialog')?.close();
    void open?.();
  });
  return element('li', {}, button);
}
