import type { GUI } from 'lil-gui';
import { element } from '../../dom.ts';

export function addNote(gui: GUI, text: string): HTMLElement {
  return gui.$children.appendChild(element('p', { className: 'panel-note' }, text.replaceAll('`', '')));
}
