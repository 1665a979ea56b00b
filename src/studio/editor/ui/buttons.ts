import { element } from '../../dom.ts';
import { icon } from '../../icons.ts';

/** Strokes on a 16 × 16 grid. */
export const EDITOR_ICONS = {
  gallery: 'M2.5 2.5h4.2v4.2H2.5zM9.3 2.5h4.2v4.2H9.3zM2.5 9.3h4.2v4.2H2.5zM9.3 9.3h4.2v4.2H9.3z',
  undo: 'M5.5 3L2.5 6l3 3M2.8 6h7a3.5 3.5 0 0 1 0 7H7',
  redo: 'M10.5 3l3 3-3 3M13.2 6h-7a3.5 3.5 0 0 0 0 7H9',
  open: 'M2 12.5v-9h4l1.5 1.7h5V7M2 12.5L4 7.3h10.5l-2 5.2z',
  save: 'M8 2.5V10M5 7.2l3 3 3-3M2.8 11v2.3h10.4V11',
  export: 'M2.5 3h11v10h-11zM2.7 11l3.3-3.3 2.7 2.7 1.7-1.7 3 3M10.4 5.8h.01',
  embed: 'M5 4.5L1.5 8 5 11.5M11 4.5L14.5 8 11 11.5M9.2 3L6.8 13',
  duplicate: 'M5.8 5.8h7.7v7.7H5.8zM10.2 3.3v-.8H2.5v7.7h.8',
  rename: 'M2.8 13.2l.7-3 7.4-7.4 2.3 2.3-7.4 7.4z',
  up: 'M8 13V3M4 7l4-4 4 4',
  down: 'M8 3v10M4 9l4 4 4-4',
  shown: 'M1.5 8S4 3.7 8 3.7 14.5 8 14.5 8 12 12.3 8 12.3 1.5 8 1.5 8zM8 6.6a1.4 1.4 0 1 0 .01 0',
  hidden: 'M1.8 6.5S4 10 8 10s6.2-3.5 6.2-3.5M8 10v2.2M4.3 9L3 10.8M11.7 9l1.3 1.8',
  stepBack: 'M12.5 3.5v9L6 8zM3.5 3.5v9',
  minus: 'M3 8h10',
  handles: 'M8 4a4 4 0 1 0 .01 0M8 1.5v4M8 10.5v4M1.5 8h4M10.5 8h4',
  pointer: 'M3.5 2.5l9.5 4.6-4.2 1.6-1.7 4.3z',
  endless: 'M8 8C6.5 5 2 4.5 2 8s4.5 3 6 0 6-3.5 6 0-4.5 3-6 0',
};

export function textButton(text: string, onclick: () => void, className = ''): HTMLButtonElement {
  return element('button', { type: 'button', className: `button ${className}`.trim(), onclick }, text);
}

/** An icon with a text that narrow screens leave out. */
export function labelledButton(path: string, text: string, title: string, onclick: () => void): HTMLButtonElement {
  const properties = { type: 'button', className: 'button labelled', ariaLabel: text, title, onclick } as const;
  return element('button', properties, icon(path), element('span', {}, text));
}

/** Names a button's shortcut in its tooltip. */
export function withKey(button: HTMLButtonElement, key: string): HTMLButtonElement {
  button.title += ` (${key})`;
  return button;
}
