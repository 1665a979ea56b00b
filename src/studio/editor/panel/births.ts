/** What the top of a layer's panel says about where its particles come from. */
import type { GUI } from 'lil-gui';
import { emitsByItself } from '../../../effect/emits.ts';
import type { Feed } from '../../../effect/feeds.ts';
import type { GroupParam } from '../../../effect/param.ts';
import { subEmittersParam, trailParam } from '../../../effect/schema/emit.ts';
import { createSelect } from '../../controls/plain.ts';
import {
  addFeed,
  type Births,
  canFeed,
  feedsInto,
  hasRoomForSubEmitter,
  isIdle,
  keysOfFeed,
} from '../document/feed-edits.ts';
import { ActionRow } from './action-row.ts';
import { bindingOf } from './driven-rows.ts';
import type { Form } from './form.ts';
import { addLeaf } from './leaves.ts';
import { addNote } from './note.ts';

const MOMENTS: Record<Feed['on'], string> = {
  death: 'at death',
  birth: 'at birth',
  impact: 'at impacts',
  flight: 'as a trail',
};

/** A row that leads to each parent, and the parent's own control for how many it makes. False if there is no parent. */
export function addParentRows(form: Form, gui: GUI): boolean {
  const { store, memory } = form;
  const sources = form.dependOn(() =>
    feedsInto(store.effect, store.selected).map((feed) => {
      const keys = keysOfFeed(feed);
      const path = ['layers', feed.parent, ...keys, feed.on === 'flight' ? 'rate' : 'count'];
      const { name } = store.effect.layers[feed.parent];
      return { parent: feed.parent, on: feed.on, name, keys, path, isDriven: bindingOf(form, path) >= 0 };
    }),
  );
  for (const [at, { parent, on, name, keys, path, isDriven }] of sources.entries()) {
    const about = 'The layer whose particles give birth to this one’s. Press it for the rest of its settings.';
    const row = new ActionRow(gui, `parents.${at}`, 'Born from', about);
    row.domElement.classList.add('flurry-parent');
    const show = (): void => {
      memory.openFolders.add(String(keys[0])).add(keys.join('.'));
      memory.wanted = keys.join('.');
      store.select(parent);
    };
    row.add(name, `Born from ${name}, ${MOMENTS[on]}`, show, MOMENTS[on]);
    if (isDriven) {
      addNote(gui, 'An input drives how many.');
      continue;
    }
    const param = on === 'flight' ? trailParam.fields.rate : (subEmittersParam.item as GroupParam).fields.count;
    addLeaf(form, gui, path, param, 'Per parent').domElement.dataset.key = `parents.${at}.amount`;
  }
  if (sources.length === 0) return false;
  const note = addNote(gui, 'It also emits by itself: see Emission.');
  form.watch(() => {
    note.hidden = !store.drivenLayer || !emitsByItself(store.drivenLayer);
  });
  return true;
}

/** Shown while the layer gets no particles at all, with a way to give it a parent. */
export function addIdleHint(form: Form, gui: GUI): void {
  const { store } = form;
  const note = addNote(gui, 'This layer emits nothing. Give it a Rate or a Burst, or a parent.');
  note.classList.add('warning');
  const row = new ActionRow(gui, 'parents.add', 'Parent', 'Has this layer born where the particles of another die.');
  const select = createSelect('Parent', [], () => {});
  row.$widget.append(select);
  row.add('Link', 'Link to the parent', () =>
    store.edit(
      (effect) => void addFeed(effect, Number(select.value), store.selected, subEmittersParam.item.default as Births),
    ),
  );
  row.domElement.classList.add('flurry-parent');
  // It comes and goes without a rebuild, since a drag of Rate passes through 0.
  form.watch(() => {
    const { effect, selected } = store;
    note.hidden = !isIdle(effect, selected);
    const parents = [...effect.layers.entries()].filter(
      ([index, layer]) => !note.hidden && hasRoomForSubEmitter(layer) && canFeed(effect, index, selected),
    );
    select.replaceChildren(...parents.map(([index, { name }]) => new Option(name, String(index))));
    row.show(parents.length > 0);
  });
}
