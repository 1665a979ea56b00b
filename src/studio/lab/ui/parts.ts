/** Small pieces that the lab's panels share. */
import { element } from '../../dom.ts';

export function card(className: string, title: string, ...children: Node[]): HTMLElement {
  return element('section', { className: `lab-card glass ${className}`, ariaLabel: title }, ...children);
}

/** A term and its value, for a `dl`. */
export function fact(term: string, value: Node | string, title = ''): HTMLElement {
  return element('div', { title }, element('dt', {}, term), element('dd', {}, value));
}

export class RadioGroup<Value extends string> {
  readonly element: HTMLFieldSetElement;
  private readonly inputs: HTMLInputElement[] = [];

  constructor(
    legend: string,
    className: string,
    choices: [Value, ...(Node | string)[]][],
    take: (value: Value) => void,
  ) {
    const labels = choices.map(([value, ...content]) => {
      const input = element('input', { type: 'radio', name: className, value, onchange: () => take(value) });
      this.inputs.push(input);
      return element('label', {}, input, ...content);
    });
    this.element = element('fieldset', { className }, element('legend', {}, legend), element('div', {}, ...labels));
  }

  show(value: Value): void {
    for (const input of this.inputs) input.checked = input.value === value;
  }
}
