import { element } from '../../dom.ts';
import { icon } from '../../icons.ts';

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
