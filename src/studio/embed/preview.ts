/** The bare page for iframes. Anyone can write its address, so a linked effect meets the studio's guards. */
import type { Effect } from '../../effect/schema/document.ts';
import '../../element/index.ts';
import { byId, element } from '../dom.ts';
import { CostCheck } from '../shared/document/cost-check.ts';
import { readLink } from '../shared/files/share-link.ts';
import { remoteImages } from '../shared/images/addresses.ts';
import { checkImages } from '../shared/images/check.ts';
import { withStandIns } from '../shared/images/stand-ins.ts';
import { cssBackground } from '../shared/stage/background.ts';
import { readAddressInputs, startingWith } from './address-inputs.ts';

/** The element's attributes that the address may set. `src` is not one: the page requests nothing unasked. */
const ATTRIBUTES = ['preset', 'fit', 'seed', 'motion', 'paused', 'loop', 'interactive', 'controls'];

const query = new URLSearchParams(location.hash.slice(1) || location.search);
const inputs = readAddressInputs(query);
const view = element('flurry-effect');
const notice = byId('notice');

function tell(text: string): void {
  notice.replaceChildren(text);
  notice.hidden = false;
}

/** Resolves when the visitor presses the button. */
function ask(text: string, action: string): Promise<void> {
  tell(text);
  return new Promise((resolve) => {
    const onclick = (): void => {
      notice.hidden = true;
      resolve();
    };
    notice.append(element('button', { type: 'button', onclick }, action));
  });
}

function askToRun(reason: string): Promise<void> {
  return ask(`This effect was held back because ${reason}. Running it may freeze this tab.`, 'Run it anyway');
}

/** Impacts and a moving emitter make particles that no document foresees. */
function watchCost(costCheck: CostCheck): void {
  const counts = view.simulation?.frames.map(({ count }) => count);
  const reason = counts && costCheck.check(counts);
  if (!reason) return void requestAnimationFrame(() => watchCost(costCheck));
  view.remove();
  void askToRun(reason).then(() => byId('stage').append(view));
}

async function showLinked(effect: Effect): Promise<void> {
  await checkImages(effect);
  document.title = effect.name || document.title;
  const costCheck = new CostCheck(startingWith(effect, inputs));
  const reason = costCheck.checkBeforeRun();
  if (reason) await askToRun(reason);
  else watchCost(costCheck);
  view.effect = withStandIns(effect);
  if (remoteImages(effect).length === 0) return;
  await ask('This effect has images from elsewhere. Loading them tells their site that you saw it.', 'Load the images');
  view.effect = effect;
}

for (const name of ATTRIBUTES) {
  const value = query.get(name);
  if (value !== null) view.setAttribute(name, value);
}
view.inputs = inputs;
view.addEventListener('error', (event) => {
  event.preventDefault();
  tell(event.message);
});
const background = cssBackground(query.get('background') ?? '');
if (background) {
  view.setAttribute('background', background);
  // For the time before the effect shows, or while it is held back.
  document.documentElement.style.background = background;
}
byId('stage').append(view);
addEventListener('hashchange', () => location.reload());

if (query.has('effect')) {
  readLink(query)
    .then(({ effect }) => showLinked(effect))
    .catch((error: Error) => tell(`The link could not be opened. ${error.message}`));
} else if (!view.preset) tell('Name an effect in the address, as in embed.html#preset=fire.');
