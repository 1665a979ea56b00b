/** Narrows the panel to the controls that some typed words are about. */
import { GUI } from 'lil-gui';
import type { Param } from '../../../effect/param.ts';
import { element } from '../../dom.ts';
import { ICONS, icon, iconButton } from '../../icons.ts';
import { EDITOR_ICONS } from '../ui/editor-icons.ts';

/** What other tools call the same thing. */
const SYNONYMS = new Map([
  ['alpha', ['opacity', 'fade', 'transparency']],
  ['texture', ['image', 'picture', 'sprite']],
  ['restitution', ['bounce']],
  ['friction', ['drag', 'damping']],
  ['turbulence', ['noise']],
  ['flipbook', ['animation']],
  ['seed', ['random']],
]);

const leads = new WeakMap<Element, Param>();

/** Says that a row adds, chooses or switches on a parameter, so that it is found by what is not there yet. */
export function leadsTo(row: Element, param: Param): void {
  leads.set(row, param);
}

function namesWithin(param: Param): string[] {
  if (param.kind === 'optional') return namesWithin(param.inner);
  if (param.kind === 'list') return namesWithin(param.item);
  if (param.kind === 'choice') return [...param.choices];
  const parts = param.kind === 'group' ? param.fields : param.kind === 'variant' ? param.types : {};
  return Object.entries<Param>(parts).flatMap(([key, part]) => [key, part.label ?? '', ...namesWithin(part)]);
}

/** In lower case and one spelling. A key such as `perDistance` is two words. */
function wordsOf(text: string): string[] {
  const plain = text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase();
  return plain.replace(/colour?/g, 'color').match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** What a row is called: its name, its key in a file, its buttons, and what it leads to. */
function namesOf(row: HTMLElement): string {
  const parts = row.querySelectorAll('.lil-name, button:not(.flurry-reset, .flurry-tool)');
  const lead = leads.get(row);
  const texts = [...parts].map(({ ariaLabel, textContent }) => ariaLabel ?? textContent);
  return [row.dataset.key ?? '', ...texts, ...(lead ? namesWithin(lead) : [])].join(' ');
}

/** Hides the rows that lack one of the words, counting their folders' titles, and opens the rest. Returns how many stay. */
function narrow(gui: GUI, words: string[], textOf: (row: HTMLElement) => string, titles = ''): number {
  let count = 0;
  for (const child of gui.children) {
    const { domElement } = child;
    let found: number;
    if (child instanceof GUI) {
      found = narrow(child, words, textOf, `${titles} ${child._title}`);
      if (found > 0) child.open();
    } else {
      const own = wordsOf(`${titles} ${textOf(domElement)}`).flatMap((word) => [word, ...(SYNONYMS.get(word) ?? [])]);
      found = Number(!child._hidden && words.every((word) => own.some((each) => each.startsWith(word))));
    }
    domElement.classList.toggle('unmatched', found === 0);
    count += found;
  }
  return count;
}

export class PanelSearch {
  readonly element = element('div', { className: 'panel-search', role: 'search' });
  private readonly box = element('input', {
    type: 'text',
    role: 'searchbox',
    ariaLabel: 'Search the controls',
    placeholder: 'Search the controls',
    title: 'Search the controls (/)',
    enterKeyHint: 'search',
    spellcheck: false,
    autocomplete: 'off',
    autocapitalize: 'off',
  });
  private readonly status = element('p', { role: 'status' });
  private readonly onChange: () => void;

  /** `onEnter` is the wish to go to what was found. */
  constructor(onChange: () => void, onEnter: () => void) {
    const { box } = this;
    this.onChange = onChange;
    box.addEventListener('input', () => {
      // Ctrl+Z is then the effect's, and not this text's.
      box.defaultValue = box.value;
      onChange();
    });
    box.addEventListener('keydown', ({ key, isComposing }) => {
      if (isComposing) return;
      if (key === 'Enter') onEnter();
      else if (key === 'Escape' && box.value === '') box.blur();
      else if (key === 'Escape') this.clear();
    });
    const clear = iconButton(ICONS.close, 'Clear the search', () => this.clear());
    this.element.append(icon(EDITOR_ICONS.search), box, clear, this.status);
  }

  get words(): string[] {
    return wordsOf(this.box.value);
  }

  focus(): void {
    this.box.focus();
    this.box.select();
  }

  clear(): void {
    this.box.value = this.box.defaultValue = '';
    this.onChange();
  }

  /** Narrows a panel that has just been built. Descriptions count only where no name matches: many share a word. */
  applyTo(guis: GUI[]): void {
    const { words, status } = this;
    const countBy = (textOf: (row: HTMLElement) => string): number =>
      guis.reduce((sum, gui) => sum + narrow(gui, words, textOf), 0);
    const isInVain =
      words.length > 0 && countBy(namesOf) === 0 && countBy((row) => `${namesOf(row)} ${row.title}`) === 0;
    status.textContent = isInVain ? `No control matches “${this.box.value.trim()}”.` : '';
    this.element.classList.toggle('active', words.length > 0);
  }
}
