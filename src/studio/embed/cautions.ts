/** What would keep an embedded effect from showing as it does on the stage. */
import { emitsAtRest, emitsByDistance, emitsWhenMoved } from '../../effect/emits.ts';
import { withInputsFixed } from '../../effect/inputs/rewrite.ts';
import { answersClicks, usesPointer } from '../../effect/pointer.ts';
import type { Effect, Layer } from '../../effect/schema/document.ts';
import { addressOf } from '../../effect/schema/images.ts';
import { fillsAnyShape } from '../../element/fit.ts';
import { listNames } from '../../formats/report.ts';
import { CostCheck } from '../shared/document/cost-check.ts';
import { remoteImages } from '../shared/images/addresses.ts';
import type { Embedding } from './snippets.ts';

export type Place = 'page' | 'iframe' | 'pixi';

const layersAtStart = (effect: Effect): Layer[] => withInputsFixed(effect).layers;

/** Something in it happens only with a pointer. */
export function wantsPointer(effect: Effect): boolean {
  return layersAtStart(effect).some((layer) => emitsWhenMoved(layer) || usesPointer(layer) || answersClicks(layer));
}

/** It takes any shape, or goes wherever the pointer does. */
export function suitsWholePage(effect: Effect): boolean {
  return effect.fillsBox || fillsAnyShape(effect) || layersAtStart(effect).some(emitsWhenMoved);
}

function emptiness({ effect, interactive }: Embedding): string[] {
  const layers = layersAtStart(effect);
  if (!layers.some(({ visible }) => visible)) return ['Nothing will show: every layer is hidden.'];
  if (layers.some((layer) => emitsAtRest(layer) || (emitsByDistance(layer) && !emitsWhenMoved(layer)))) return [];
  const isMoved = layers.some(emitsWhenMoved);
  if (!isMoved && !layers.some(({ emit }) => emit.perClick > 0)) {
    const until = Object.keys(effect.inputs).length > 0 ? 'turns an input or fires a burst' : 'fires a burst';
    return [`Nothing will show until your code ${until}: no layer emits by itself.`];
  }
  const [when, gesture] = isMoved ? ['as its emitter moves', 'moves the pointer over it'] : ['on a click', 'clicks it'];
  return [
    interactive
      ? `It emits only ${when}, so it is empty until a visitor ${gesture}.`
      : `Nothing will show: it emits only ${when}. Turn on “Follows the pointer”.`,
  ];
}

function outsideImages({ effect }: Embedding, place: Place): string[] {
  const used = remoteImages(effect);
  const addressed = (pattern: RegExp): string[] => used.filter((name) => pattern.test(addressOf(effect.images[name])));
  const [empty, absolute] = [addressed(/^$/), addressed(/^(https?:)?\/\//i)];
  const relative = used.filter((name) => !empty.includes(name) && !absolute.includes(name));
  const say = (names: string[], text: string): string[] =>
    names.length > 0 ? [`${names.length > 1 ? 'Images' : 'Image'} ${listNames(names)}: ${text}`] : [];
  const replace = 'To put the file inside, press Replace under Effect, Images.';
  const load = 'To put it inside, press Load under Effect, Images.';
  return [
    ...say(
      empty,
      place === 'pixi'
        ? 'there is no address, so pass a texture in the “textures” option.'
        : `there is no address, so it will not show. ${replace}`,
    ),
    ...say(
      relative,
      place === 'iframe'
        ? `the address is relative, and an iframe cannot find it on your site, so it will not show. ${replace}`
        : `the address is relative to your page. Nothing will show unless the file is there. ${replace}`,
    ),
    ...say(
      absolute,
      place === 'iframe'
        ? `each visitor will be asked before it is loaded from its site. ${load}`
        : `nothing will show unless its site allows its use (CORS). ${load}`,
    ),
  ];
}

function weight({ effect }: Embedding, place: Place): string[] {
  const costCheck = new CostCheck(effect);
  const reason = place === 'iframe' ? costCheck.checkBeforeRun() : costCheck.check();
  if (!reason) return [];
  return [
    place === 'iframe'
      ? `Each visitor will be warned and asked before it runs, because ${reason}. The tag runs it unasked.`
      : `It runs unasked, and may freeze a visitor’s tab: ${reason}.`,
  ];
}

/** A sentence or two each. */
export function cautionsFor(embedding: Embedding, place: Place): string[] {
  return [...emptiness(embedding), ...outsideImages(embedding, place), ...weight(embedding, place)];
}
