import { watchLiveTyping } from '../../controls/typing.ts';
import { element } from '../../dom.ts';
import { titleOf } from '../../shared/document/title.ts';
import type { Autosave, SaveStatus } from '../autosave.ts';
import type { EffectStore } from '../document/store.ts';

const STATUS_TEXTS: Record<SaveStatus, string> = {
  unedited: 'Your edits go to a copy',
  saving: 'Saving…',
  saved: 'Autosaved in this browser',
  deleted: 'Not autosaved: it was deleted',
  full: 'Not autosaved: storage is full',
  blocked: 'Not autosaved: storage is blocked',
};

/** The effect's name, and whether it is kept. */
export function createTitle(store: EffectStore, autosave: Autosave): HTMLElement {
  const name = element('input', {
    type: 'text',
    ariaLabel: 'Effect name',
    placeholder: 'Untitled effect',
    maxLength: 200,
  });
  const rename = (text: string): void =>
    void store.edit((effect) => {
      effect.name = text;
    }, 'name');
  watchLiveTyping(name, rename, () => store.endGesture());
  store.subscribe(() => {
    name.defaultValue = store.effect.name;
    if (name.value !== store.effect.name) name.value = store.effect.name;
    document.title = `${titleOf(store.effect)} · Flurry Studio`;
  });

  const status = element('p', { id: 'save-status' });
  autosave.onStatus = (): void => {
    const { status: state, copy } = autosave;
    status.className = state === 'saved' ? 'saved' : ['unedited', 'saving'].includes(state) ? '' : 'unsaved';
    status.textContent = state === 'saved' && copy > 1 ? `Autosaved as copy ${copy}` : STATUS_TEXTS[state];
  };
  return element('div', { className: 'title' }, name, status);
}
