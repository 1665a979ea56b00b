import { element, svgElement } from './dom.ts';

/** Strokes on a 16 × 16 grid. */
export const ICONS = {
  play: 'M4.5 2.8v10.4L13 8z',
  pause: 'M5 3v10M11 3v10',
  step: 'M3.5 3.5v9L10 8zM12.5 3.5v9',
  restart: 'M2.8 8a5.2 5.2 0 1 0 1.7-3.9L2.7 5.8M2.7 2.6v3.2h3.2',
  up: 'M3.5 10.5L8 6l4.5 4.5',
  left: 'M10.5 3.5L6 8l4.5 4.5',
  down: 'M3.5 5.5L8 10l4.5-4.5',
  right: 'M5.5 3.5L10 8l-4.5 4.5',
  add: 'M8 3v10M3 8h10',
  close: 'M4 4l8 8M12 4l-8 8',
  remove: 'M3 4.5h10M6.3 4.3V2.8h3.4v1.5M4.3 4.7l.5 8.5h6.4l.5-8.5',
  save: 'M8 2.5V10M5 7.2l3 3 3-3M2.8 11v2.3h10.4V11',
  link: 'M6.5 9.5l3-3M7.2 4.6l1-1a2.9 2.9 0 0 1 4.2 4.2l-1 1M8.8 11.4l-1 1a2.9 2.9 0 0 1-4.2-4.2l1-1',
  manual: 'M8 4.3C6.6 3 4.4 2.8 2.2 3v9.3c2.2-.2 4.4 0 5.8 1.2 1.4-1.2 3.6-1.4 5.8-1.2V3c-2.2-.2-4.4 0-5.8 1.3v9.2',
};

export function icon(path: string): SVGSVGElement {
  return svgElement(
    'svg',
    { class: 'icon', viewBox: '0 0 16 16', 'aria-hidden': 'true' },
    svgElement('path', { d: path }),
  );
}

export function iconButton(path: string, label: string, onclick: () => void): HTMLButtonElement {
  return element(
    'button',
    { type: 'button', className: 'button icon-only', title: label, ariaLabel: label, onclick },
    icon(path),
  );
}
