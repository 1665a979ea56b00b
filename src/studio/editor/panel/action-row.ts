import { Controller, type GUI } from 'lil-gui';
import { element } from '../../dom.ts';

/** A row of buttons, with or without a name. */
export class ActionRow extends Controller {
  constructor(parent: GUI, key: string, label: string, description: string) {
    super(parent, {}, '', 'flurry-action');
    this.name(label);
    this.domElement.title = description.replaceAll('`', '');
    this.domElement.dataset.key = key;
  }

  add(text: string, ariaLabel: string, onclick: () => void, hint?: string): this {
    const button = element('button', { ariaLabel, onclick }, text);
    if (hint) button.append(' ', element('span', {}, hint));
    this.$widget.append(button);
    return this;
  }
}
