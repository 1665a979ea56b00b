import './dialog.css';
import { fetchBytes } from '../../draw/fetch-bytes.ts';
import { decodeText } from '../../effect/decode-text.ts';
import { messageOf } from '../../effect/error-message.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { fileStem } from '../../effect/write.ts';
import { element } from '../dom.ts';
import { saveFile } from '../shared/files/save-file.ts';
import { remoteImages } from '../shared/images/addresses.ts';
import { cssBackground } from '../shared/stage/background.ts';
import type { StageSettings } from '../shared/stage/stage-settings.ts';
import { textButton } from '../shared/ui/buttons.ts';
import { openDialog } from '../shared/ui/dialog.ts';
import { cautionsFor, suitsWholePage, wantsPointer } from './cautions.ts';
import {
  type Embedding,
  iframeSnippet,
  offlinePage,
  pixiSnippet,
  reactSnippet,
  SCRIPT_FILE,
  tagSnippet,
} from './snippets.ts';

/** Bytes. Many times the size of the element's script. */
const LARGEST_SCRIPT = 16 * 1024 ** 2;

const IN_THE_TAG = 'Set its inputs in the “inputs” attribute, or call the element’s setInput.';
const KINDS = [
  {
    name: 'Tag',
    place: 'page',
    write: tagSnippet,
    about: 'Paste it into any HTML page. The script comes from this site.',
    aboutInputs: IN_THE_TAG,
  },
  {
    name: 'Iframe',
    place: 'iframe',
    write: iframeSnippet,
    about: 'For sites that allow no scripts. The effect is in the address.',
    aboutInputs: 'So are its inputs, each after “input.”.',
  },
  {
    name: 'Pixi',
    place: 'pixi',
    write: pixiSnippet,
    about: 'For a PixiJS 8 project with pixi-flurry installed.',
    aboutInputs: 'setInput turns its inputs.',
  },
  {
    name: 'React',
    place: 'page',
    write: reactSnippet,
    about: 'For a React project with pixi-flurry and pixi.js installed.',
    aboutInputs: IN_THE_TAG,
  },
] as const;

function checkbox(text: string, checked: boolean): { label: HTMLElement; input: HTMLInputElement } {
  const input = element('input', { type: 'checkbox', checked });
  return { label: element('label', {}, input, text), input };
}

async function saveOfflinePage(embedding: Embedding): Promise<void> {
  if (remoteImages(embedding.effect).length > 0)
    throw new Error(
      'The effect has images from elsewhere. Load them in the Effect tab first, so that they are inside.',
    );
  const address = new URL(SCRIPT_FILE, embedding.site).href;
  const { bytes } = await fetchBytes(address, { limit: LARGEST_SCRIPT }).catch((error: unknown) => {
    throw new Error(`This site's ${SCRIPT_FILE} could not be loaded. ${messageOf(error)}`);
  });
  const script = decodeText(bytes);
  // Many servers answer a missing file with their front page.
  if (script.startsWith('<')) throw new Error(`This site has no ${SCRIPT_FILE}.`);
  saveFile(`${fileStem(embedding.effect)}.html`, new Blob([offlinePage(embedding, script)], { type: 'text/html' }));
}

export function openEmbedDialog(host: HTMLElement, effect: Effect, stage: StageSettings): void {
  const color = cssBackground(stage.background) ?? 'dark';
  const transparent = checkbox('Transparent', stage.background === 'checker');
  const interactive = checkbox('Follows the pointer', stage.follow || wantsPointer(effect));
  const controls = checkbox('Sliders', false);
  const behind = checkbox('Behind the whole page', false);
  const options = [transparent, interactive, controls, ...(suitsWholePage(effect) ? [behind] : [])];
  const isOn = ({ input }: typeof behind): boolean => input.checked && !input.disabled;
  const embedding = (): Embedding => ({
    effect,
    background: transparent.input.checked ? 'none' : color,
    interactive: interactive.input.checked,
    controls: isOn(controls),
    isBehindPage: isOn(behind),
    site: new URL('.', location.href).href,
  });

  const hasInputs = Object.keys(effect.inputs).length > 0;
  const about = element('p');
  const cautions = element('ul', { className: 'cautions', ariaLabel: 'Cautions', ariaLive: 'polite' });
  const code = element('textarea', { readOnly: true, ariaLabel: 'Code', wrap: 'off', spellcheck: false });
  const status = element('p', { role: 'status', className: 'copied' });
  const say = (text: string): void => status.replaceChildren(text);
  const sayWhy = (error: Error): void => say(error.message);
  let kind: (typeof KINDS)[number] = KINDS[0];
  let refreshNumber = 0;

  async function show(): Promise<void> {
    const own = ++refreshNumber;
    for (const [index, button] of kinds.entries()) button.ariaPressed = String(KINDS[index] === kind);
    behind.input.disabled = kind.place !== 'page';
    controls.input.disabled = kind.place === 'pixi' || isOn(behind);
    cautions.replaceChildren(...cautionsFor(embedding(), kind.place).map((text) => element('li', {}, text)));
    about.textContent = hasInputs ? `${kind.about} ${kind.aboutInputs}` : kind.about;
    code.value = status.textContent = '';
    copy.disabled = true;
    const text = await kind.write(embedding());
    if (own !== refreshNumber) return;
    code.value = text;
    copy.disabled = false;
  }

  async function copyCode(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code.value);
      say('Copied.');
    } catch {
      code.select();
      say('The browser would not copy it. It is selected, so copy it from the box.');
    }
  }

  const refresh = (): void => void show().catch(sayWhy);
  const kinds = KINDS.map((chosen) =>
    textButton(chosen.name, () => {
      kind = chosen;
      refresh();
    }),
  );
  const copy = textButton('Copy code', () => void copyCode(), 'primary');
  const save = textButton('Download HTML file', () => {
    saveOfflinePage(embedding()).then(() => say('The file plays on its own, offline too.'), sayWhy);
  });
  openDialog(
    host,
    'Embed this effect',
    'embed',
    element('div', { className: 'kinds', role: 'group', ariaLabel: 'Kind of code' }, ...kinds),
    about,
    cautions,
    code,
    element('div', { className: 'options', onchange: refresh }, ...options.map(({ label }) => label)),
    element('div', { className: 'actions' }, copy, save),
    status,
  );
  refresh();
}
