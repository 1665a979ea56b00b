import { element } from '../../dom.ts';
import { titleOf } from '../../shared/document/title.ts';
import type { Autosave } from '../autosave.ts';
import type { EffectStore } from '../document/store.ts';

/** The effect's name, and whether it is kept. */
export function createTitle(store: EffectStore, autosave: Autosave): HTMLElement {
  const name = element('input', {
    type: 'text',
    ariaLabel: 'Effect name',
    placeholder: 'Untitled effect',
    maxLength: 200,
  });
  name.addEventListener('input', () =>
    store.edit((effect) => {
      effect.name = name.value;
    }, 'name'),
  );
  name.addEventListener('change', () => store.endGesture());
  store.subscribe(() => {
    name.defaultValue = store.effect.name;
    if (name.value !== store.effect.name) name.value = store.effect.name;
    document.title = `${titleOf(store.effect)} · Flurry Studio`;
  });

  const status = element('p', { id: 'save-status' });
  autosave.onStatus = (): void => {
    const { key, problem } = autosave;
    status.className = key ? (problem ? 'unsaved' : 'saved') : '';
    const kept = problem ? `Not autosaved: storage is ${problem}` : 'Autosaved in this browser';
    status.textContent = key ? kept : 'Your edits go to a copy';
  };
  return element('div', { className: 'title' }, name, status);
}
