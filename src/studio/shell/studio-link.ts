import type { Effect } from '../../effect/schema/document.ts';
import { byId } from '../dom.ts';
import { galleryEntries } from '../gallery-entries.ts';
import { writeLink } from '../shared/files/share-link.ts';
import { readStageSettings } from '../shared/stage/stage-settings.ts';

let pointings = 0;

/** The way into the studio opens the scene's own effect, where it has one, and as it is `tuned`. */
export function pointStudioLink(id: string, tuned?: Effect): void {
  const link = byId<HTMLAnchorElement>('studio-link');
  const entry = galleryEntries.find((each) => each.id === id);
  const pointing = ++pointings;
  link.href = entry ? `#/studio?preset=${id}` : '#/studio';
  link.hidden = id === 'studio';
  link.onclick = null;
  if (!tuned) return;
  const packing = writeLink({ effect: tuned, stage: readStageSettings({ background: entry?.background }) }).then(
    (query) => {
      if (pointing === pointings) Object.assign(link, { href: `#/studio?${query}`, onclick: null });
    },
  );
  // The press that ends some typing comes before the link is ready.
  link.onclick = (event): void => {
    event.preventDefault();
    void packing.then(() => link.click());
  };
}
