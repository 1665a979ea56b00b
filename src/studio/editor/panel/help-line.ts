/** The line under the panel. It says what a control does, to keys and fingers too, and links to its entry in the manual. */
import { element } from '../../dom.ts';
import { ICONS, icon } from '../../icons.ts';
import { entryAt } from '../../shared/document/reference-entry.ts';
import type { Path } from '../document/path.ts';
import type { EffectStore } from '../document/store.ts';

const FIRST_HELP = 'Point at a control to read what it does. Right-click or long-press one to expose it as an input.';
const STUDIO_PAGE = 'manual/studio.html';
/** A mouse must rest this long on a row, so that those which it crosses on its way to the link do not count. */
const REST_MILLISECONDS = 150;

const subjects = new WeakMap<Element, Path>();

/** Says which parameter a row, or a folder's title, is about. */
export function explain(row: Element, path: Path): void {
  subjects.set(row, path);
}

export function createHelpLine(panel: HTMLElement, store: EffectStore): HTMLElement {
  const text = element('p', {}, FIRST_HELP);
  const link = element('a', { className: 'button icon-only', target: 'flurry-manual' }, icon(ICONS.manual));
  const leadTo = (href: string, topic: string): void => {
    const title = `${topic} in the manual (F1)`;
    Object.assign(link, { href, title, ariaLabel: title, ariaKeyShortcuts: 'F1' });
  };
  leadTo(STUDIO_PAGE, 'The studio');

  function show(target: EventTarget | null): void {
    const row = (target as Element).closest<HTMLElement>('.lil-controller, .lil-title');
    if (!row?.title || !row.isConnected) return;
    text.textContent = row.title;
    const path = subjects.get(row);
    const name = (row.querySelector('.lil-name') ?? row).textContent;
    if (path) leadTo(`manual/parameters.html#${entryAt(store.effect, path)}`, name);
    else leadTo(STUDIO_PAGE, 'The studio');
  }

  let resting: ReturnType<typeof setTimeout> | undefined;
  panel.addEventListener('pointerout', () => clearTimeout(resting));
  panel.addEventListener('pointerover', ({ target }) => {
    resting = setTimeout(() => show(target), REST_MILLISECONDS);
  });
  // lil-gui keeps some events from bubbling, so these are captured.
  for (const type of ['pointerdown', 'focusin']) panel.addEventListener(type, ({ target }) => show(target), true);
  panel.addEventListener(
    'keydown',
    (event) => {
      if (event.key !== 'F1') return;
      event.preventDefault();
      show(event.target);
      link.click();
    },
    true,
  );
  return element('div', { className: 'help' }, text, link);
}
