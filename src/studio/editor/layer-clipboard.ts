import { formatCount } from '../../effect/messages.ts';
import { CostCheck } from '../shared/document/cost-check.ts';
import { askToClose } from '../shared/ui/dialog.ts';
import type { Notices } from '../shared/ui/notices.ts';
import { clipLayer, isClipText, type LayerClip, readClip, writeClip } from './document/layer-clip.ts';
import { parentsOf } from './document/layer-edits.ts';
import { pasteLayer } from './document/layer-paste.ts';
import { inPanelWords } from './document/refusals.ts';
import type { Edit, EffectStore } from './document/store.ts';
import { keepClip, keptClip } from './files/kept-clip.ts';

const TOPIC = 'clip';

/** Such as `“rocket”, with 2 child layers and 1 image`. */
function describe({ name, effect }: LayerClip, given = name): string {
  const counts = {
    'child layer': effect.layers.length - 1,
    image: Object.keys(effect.images).length,
    input: Object.keys(effect.inputs).length,
  };
  const parts = Object.entries(counts).flatMap(([noun, count]) =>
    count > 0 ? `${formatCount(count)} ${noun}${count > 1 ? 's' : ''}` : [],
  );
  return `“${given}”${parts.length > 0 ? `, with ${new Intl.ListFormat('en-GB').format(parts)}` : ''}`;
}

/** Copies the selected layer, and pastes it into this effect or another, by button or by Ctrl+C and Ctrl+V. */
export class LayerClipboard {
  private readonly store: EffectStore;
  private readonly notices: Notices;
  private readonly edit: (change: Edit) => Promise<boolean>;

  /** `edit` checks the images that a change brings. */
  constructor(store: EffectStore, notices: Notices, edit: (change: Edit) => Promise<boolean>, signal: AbortSignal) {
    this.store = store;
    this.notices = notices;
    this.edit = edit;
    addEventListener('copy', (event) => this.hearCopy(event), { signal });
    // Before the listener that opens pasted text as an effect.
    addEventListener('paste', (event) => this.hearPaste(event), { signal, capture: true });
  }

  copy(): void {
    const text = this.takeCopy();
    // The system's clipboard is only for Ctrl+V. Paste works without it.
    if (text) navigator.clipboard?.writeText(text).catch(() => {});
  }

  async paste(): Promise<void> {
    const text = await keptClip();
    if (text) await this.pasteText(text);
    else this.notices.show('Copy a layer first, in this effect or in another.', { topic: TOPIC });
  }

  private takeCopy(): string | undefined {
    const { effect, selected, layer } = this.store;
    if (!layer) return undefined;
    const clip = clipLayer(effect, selected);
    const text = writeClip(clip);
    keepClip(text);
    this.notices.show(`Copied ${describe(clip)}. Paste it here or in another effect.`, { topic: TOPIC });
    return text;
  }

  private hearCopy(event: ClipboardEvent): void {
    const isInText = document.activeElement?.matches('input[type="text"], textarea') || String(getSelection()) !== '';
    const text = !isInText && !document.querySelector('dialog[open]') && this.takeCopy();
    if (!text) return;
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  }

  /** Also in a field, where nobody wants a layer's text. */
  private hearPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!isClipText(text)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (askToClose(document.querySelector('dialog'))) void this.pasteText(text);
  }

  private async pasteText(text: string, isVouchedFor = false): Promise<void> {
    const { store, notices } = this;
    let named = store.effect;
    try {
      const clip = readClip(text);
      // The text may be anyone's, and an edit runs however heavy it is.
      const reason = !isVouchedFor && new CostCheck(clip.effect).checkBeforeRun();
      if (reason)
        return notices.show(`The layer was not pasted, because ${reason}. It may freeze this tab.`, {
          tone: 'warning',
          topic: TOPIC,
          action: ['Paste anyway', () => void this.pasteText(text, true)],
        });
      const isDone = await this.edit((effect) => {
        named = effect;
        return pasteLayer(effect, clip, store.selected);
      });
      if (!isDone || !store.layer) return notices.dismiss(TOPIC);
      const [parent] = parentsOf(store.effect, store.layer);
      const birth = parent === undefined ? '' : ` It is born from “${parent}”.`;
      notices.show(`Pasted ${describe(clip, store.layer.name)}.${birth}`, { topic: TOPIC });
    } catch (error) {
      notices.fail('The layer could not be pasted.', inPanelWords(error, named), TOPIC);
    }
  }
}
