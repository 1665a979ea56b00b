import type { GUI } from 'lil-gui';
import { element } from '../../dom.ts';

export function addNote(gui: GUI, text: string): void {
  gui.$children.append(element('p', { className: 'panel-note' }, text.replaceAll('`', '')));
}
