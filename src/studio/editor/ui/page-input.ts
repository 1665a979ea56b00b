/** Keys, drops and pastes anywhere on the page. */
import { isDialogOpen, isShortcut, textBoxAt } from '../../controls/focus.ts';
import { askToClose } from '../../shared/ui/dialog.ts';
import type { EffectStore } from '../document/store.ts';
import type { Opener } from '../opener.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Commands } from './toolbar.ts';

export function watchKeys(store: EffectStore, commands: Commands, timeline: Timeline, signal: AbortSignal): void {
  // The page has the last three as well. Here they go through the timeline.
  const plainKeys = new Map([
    ['g', commands.browse],
    ['/', commands.search],
    ['k', () => timeline.toggleLanes()],
    [',', () => timeline.step(-1)],
    ['.', () => timeline.step(1)],
    ['r', () => timeline.restart()],
    [' ', () => timeline.togglePause()],
  ]);
  const actionFor = (event: KeyboardEvent): (() => void) | undefined => {
    const { key, target, ctrlKey, metaKey, shiftKey } = event;
    const box = textBoxAt(target);
    const letter = key.toLowerCase();
    if (!ctrlKey && !metaKey) return isShortcut(event) ? plainKeys.get(letter) : undefined;
    if (letter === 'o') return commands.open;
    if (letter === 's') {
      return () => {
        // What is half typed belongs in the file.
        box?.blur();
        box?.focus();
        commands.save();
      };
    }
    // Half-typed text has the browser's own undo.
    if (box && box.value !== box.defaultValue) return undefined;
    if (letter === 'y' || (letter === 'z' && shiftKey)) return () => store.redo();
    return letter === 'z' ? () => store.undo() : undefined;
  };
  const onKey = (event: KeyboardEvent): void => {
    // Autofill sends key events that have no key.
    const action = event.key && !event.altKey && !isDialogOpen() && actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  };
  // lil-gui stops keys from bubbling out of its rows.
  addEventListener('keydown', onKey, { signal, capture: true });
}

export function watchTransfers(editor: HTMLElement, opener: Opener, signal: AbortSignal): void {
  /** False if it held nothing to open. */
  const take = (data: DataTransfer | null, target: EventTarget | null): boolean => {
    const files = [...(data?.files ?? [])];
    const text = textBoxAt(target) ? '' : (data?.getData('text/plain').trim() ?? '');
    if (files.length === 0 && text === '') return false;
    if (!askToClose(document.querySelector('dialog'))) return true;
    const link = files.length === 0 && /^<?https?:[^#]*(#\/studio\?.*)/s.exec(text);
    if (link) void opener.openAddress(link[1]);
    else void opener.openFiles(files.length > 0 ? files : [new File([text], 'Pasted text')]);
    return true;
  };
  const showTarget = (isShown: boolean): void => void editor.classList.toggle('dropping', isShown);
  addEventListener('paste', (event) => take(event.clipboardData, event.target) && event.preventDefault(), { signal });
  addEventListener(
    'dragover',
    (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      showTarget(true);
    },
    { signal },
  );
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget === null && showTarget(false), { signal });
  addEventListener(
    'drop',
    (event) => {
      showTarget(false);
      if (take(event.dataTransfer, event.target)) event.preventDefault();
    },
    { signal },
  );
}
