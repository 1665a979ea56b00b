import { element } from '../../dom.ts';
import { ICONS, iconButton } from '../../icons.ts';
import { labelledButton, withKey } from '../../shared/ui/buttons.ts';
import type { EffectStore } from '../document/store.ts';
import { EDITOR_ICONS } from './editor-icons.ts';

export interface Commands {
  browse: () => void;
  open: () => void;
  save: () => void;
  export: () => void;
  embed: () => void;
  share: () => void;
  stressTest: () => void;
  search: () => void;
}

export function createToolbar(store: EffectStore, commands: Commands): HTMLElement {
  const undo = withKey(
    iconButton(EDITOR_ICONS.undo, 'Undo', () => store.undo()),
    'Ctrl+Z',
  );
  const redo = withKey(
    iconButton(EDITOR_ICONS.redo, 'Redo', () => store.redo()),
    'Ctrl+Shift+Z',
  );
  store.subscribe(() => {
    undo.disabled = !store.canUndo;
    redo.disabled = !store.canRedo;
  });
  const gallery = labelledButton(
    EDITOR_ICONS.gallery,
    'Gallery',
    'Ready-made effects, and your own (G)',
    commands.browse,
  );
  gallery.classList.add('primary');
  // A row of the toolbar where there is room, and a menu where there is not.
  const files = element(
    'div',
    { className: 'file-commands', popover: 'auto' },
    labelledButton(EDITOR_ICONS.open, 'Open', 'Open a file (Ctrl+O). You can also drop or paste one.', commands.open),
    labelledButton(ICONS.save, 'Save', 'Save as a JSON file, with its images inside (Ctrl+S)', commands.save),
    labelledButton(EDITOR_ICONS.export, 'Export', 'Export a PNG, a sprite sheet, a video or a GIF', commands.export),
    labelledButton(EDITOR_ICONS.embed, 'Embed', 'Get code for a page or a game, or one HTML file', commands.embed),
    labelledButton(ICONS.link, 'Share', 'Get a link that holds the effect', commands.share),
    labelledButton(
      EDITOR_ICONS.gauge,
      'Stress-test',
      'Stress-test this effect: find how many of its particles this browser can take',
      commands.stressTest,
    ),
  );
  files.addEventListener('click', () => files.togglePopover(false), { capture: true });
  const menu = element(
    'button',
    { type: 'button', className: 'button file-menu', popoverTargetElement: files },
    'File',
  );
  return element(
    'div',
    { id: 'editor-tools', className: 'glass', role: 'group', ariaLabel: 'Studio' },
    gallery,
    undo,
    redo,
    menu,
    files,
  );
}
