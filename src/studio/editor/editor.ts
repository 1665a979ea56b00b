import './styles/index.css';
import { fileStem, writeEffect } from '../../effect/write.ts';
import { byId, element } from '../dom.ts';
import { openEmbedDialog } from '../embed/dialog.ts';
import type { Census, Scene, SceneContext } from '../scene.ts';
import { saveFile } from '../shared/files/save-file.ts';
import { describeUnusedImages, withoutUnusedImages } from '../shared/images/unused.ts';
import { Notices } from '../shared/ui/notices.ts';
import { Autosave } from './autosave.ts';
import { inPanelWords } from './document/refusals.ts';
import { EffectStore } from './document/store.ts';
import { startExport } from './export.ts';
import { pickFile } from './files/user-files.ts';
import { openGallery } from './gallery/gallery.ts';
import { Thumbnails } from './gallery/thumbnails.ts';
import { LayerClipboard } from './layer-clipboard.ts';
import { Opener } from './opener.ts';
import { Inspector } from './panel/inspector.ts';
import { takeCensus } from './stage/census.ts';
import { Firing } from './stage/firing.ts';
import { Preview } from './stage/preview.ts';
import { StageView } from './stage/stage-view.ts';
import { startStressTest } from './stress-test.ts';
import { Timeline } from './timeline/timeline.ts';
import { LayerList } from './ui/layer-list.ts';
import { watchKeys, watchTransfers } from './ui/page-input.ts';
import { openShareDialog } from './ui/share-dialog.ts';
import { createTabs } from './ui/tabs.ts';
import { createTitle } from './ui/title.ts';
import { type Commands, createToolbar } from './ui/toolbar.ts';

/** Puts the studio's parts together. They meet only in the store. */
export async function startEditor(context: SceneContext): Promise<Scene> {
  const { root, overlay, renderer, playback, address, signal } = context;
  signal.throwIfAborted();
  const editor = element('div', { className: 'editor' });
  const notices = new Notices();
  const store = new EffectStore((error, refused) =>
    notices.fail('That change was not made.', inPanelWords(error, refused), 'edit'),
  );
  let accepted = store.effect;
  store.subscribe(() => {
    if (store.effect !== accepted) notices.dismiss('edit');
    accepted = store.effect;
  });

  const commands: Commands = {
    browse: () => void openGallery(editor, { opener, autosave, thumbnails, notices }),
    open: () => pickFile('', (files) => void opener.openFiles(files), true),
    save(): void {
      const text = writeEffect(withoutUnusedImages(store.effect));
      saveFile(`${fileStem(store.effect)}.flurry.json`, new Blob([text], { type: 'application/json' }));
      const unused = describeUnusedImages(store.effect);
      if (unused) notices.show(`Saved. ${unused}`);
    },
    export: () => void startExport(editor, { store, preview, renderer, notices, signal }),
    embed: () => openEmbedDialog(editor, withoutUnusedImages(store.effect), store.stage),
    search: () => inspector.search.focus(),
    stressTest: () =>
      void startStressTest(store, autosave).catch((error: unknown) =>
        notices.fail('The effect is not autosaved, so it cannot be taken to the lab.', error),
      ),
    share(): void {
      const time = playback.paused && !preview.isHeld ? player.time : undefined;
      // A click on the paused stage may leave a picture that no one else could get. This shows the one that the link will.
      if (time !== undefined) player.seek(time);
      openShareDialog(editor, { effect: store.effect, stage: store.stage, time }).catch((error: unknown) =>
        notices.fail('There is no link for this effect.', error),
      );
    },
  };

  // The autosave hears of an edit first, so it is kept even if running it then hangs the tab.
  const autosave = new Autosave(store, notices, address, signal);
  const preview = new Preview(store, playback, notices, commands.browse);
  const { player } = preview;
  const firing = new Firing(store, preview, playback, notices);
  const { shots } = firing;
  const opener = new Opener(store, autosave, preview, notices, signal);
  const thumbnails = new Thumbnails(renderer);
  const stage = new StageView(context, store, preview, firing, notices, (file) => void opener.useBackground(file));
  const timeline = new Timeline(store, player, shots, playback);
  const layers = new LayerList(store, new LayerClipboard(store, notices, (change) => opener.takeIn(change), signal));
  const inspector = new Inspector(store, {
    pick: (use) => pickFile('image/*', ([file]) => void opener.useImage(file, use)),
    replace: (name) => opener.askForImages([name]),
    fetch: (name) => void opener.fetchImages([name]),
  });
  const toolbar = createToolbar(store, commands);
  editor.append(
    element('h1', { className: 'unseen-text' }, 'Flurry Studio'),
    element('div', { className: 'side glass' }, createTitle(store, autosave), layers.element),
    stage.element,
    timeline.element,
    createTabs(editor, store, inspector, signal),
    inspector.element,
  );
  overlay.append(editor);
  signal.addEventListener('abort', () => {
    toolbar.remove();
    thumbnails.destroy();
    player.stop();
    shots.clear();
  });

  await opener.openAddress(address.read());
  signal.throwIfAborted();
  byId('transport').before(toolbar);
  watchKeys(store, commands, timeline, signal);
  watchTransfers(editor, opener, signal);
  address.follow((hash) => void opener.openAddress(hash));

  const census = (): Census => takeCensus([...player.frames, ...shots.frames]);
  const scene = {
    store,
    player,
    shots,
    get count(): number {
      return census().count;
    },
    get noun(): Census['noun'] {
      return census().noun;
    },
    get others(): Census['others'] {
      return census().others;
    },
    resize: ({ width, height }): void => stage.resize([width, height]),
    update(seconds): void {
      if (root.visible) timeline.advance(seconds);
    },
    step: (): void => timeline.step(1),
    restart: (): void => timeline.restart(),
    beforeDraw(): void {
      // These dialogs cover the stage, and their own pictures need the time.
      root.visible = editor.querySelector('dialog.gallery, dialog.export') === null;
      if (!root.visible) thumbnails.work();
      preview.work();
      if (root.visible) firing.work(timeline.speed);
      stage.draw();
      timeline.draw();
      layers.showCounts(player.counts);
    },
  } satisfies Scene & { store: unknown; player: unknown; shots: unknown };
  return scene;
}
