/** The page in an example's frame. It runs the code block that its address names, as it is written. */
import examples from 'virtual:examples';
import { element } from '../../studio/dom.ts';
import { defaultStageSettings } from '../../studio/shared/stage/stage-settings.ts';
import { STARTED, type StageControls } from './controls.ts';
import { controlFrames } from './frames.ts';
import { runningEffect, watchApplication } from './running-effect.ts';

const POLL_MILLISECONDS = 200;

/** Answers for the files that the page has had its reader save. */
function serve(data: Record<string, string>): void {
  const files = new Map(Object.entries(data).map(([name, text]) => [new URL(name, location.href).href, text]));
  const download = fetch.bind(window);
  window.fetch = async (input, options) => {
    const text = files.get(new Request(input).url);
    return text === undefined ? download(input, options) : new Response(text);
  };
}

async function run(name: string): Promise<void> {
  const example = examples[name];
  if (!example) throw new Error(`The manual has no example "${name}".`);
  serve(example.data);
  if ('run' in example) {
    document.body.append(element('div', { id: 'root' }));
    await example.run();
  } else if ('json' in example) {
    await import('../../element/index.ts');
    const view = element('flurry-effect', { loop: true, interactive: true });
    view.effect = example.json;
    Object.assign(view.style, { height: '100%', touchAction: 'pan-y' });
    document.body.append(view);
  } else {
    // Only the parser runs a page's scripts in their order.
    const styles = [...document.querySelectorAll('link')].map(({ outerHTML }) => outerHTML).join('');
    document.open();
    document.write(`<!doctype html>${styles}${example.html}`);
    document.close();
  }
}

const setPaused = controlFrames();
watchApplication(({ renderer, screen }) => {
  // Twice the screen's pixels at least, which smooths the examples' shapes.
  renderer.resolution = (Math.max(2, devicePixelRatio) * innerWidth) / screen.width;
});

const controls: StageControls = {
  setPaused,
  async studioAddress() {
    const { writeLink } = await import('../../studio/shared/files/share-link.ts');
    // An element loads its effect by itself, some time after the code has run.
    while (!runningEffect()) await new Promise((wake) => setTimeout(wake, POLL_MILLISECONDS));
    const effect = runningEffect();
    return effect && `#/studio?${await writeLink({ effect, stage: defaultStageSettings(effect) })}`;
  },
};

run(location.search.slice(1)).then(
  () => frameElement?.dispatchEvent(new CustomEvent(STARTED, { detail: controls })),
  (error: Error) => {
    document.body.replaceChildren(element('p', { role: 'alert' }, `This example could not start. ${error.message}`));
    reportError(error);
  },
);
