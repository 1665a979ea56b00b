/** Edits to the list of layers. Each keeps the names in sub-emitters and trails valid. */
import { EffectError } from '../../../effect/error.ts';
import { quote } from '../../../effect/messages.ts';
import { parseEffect } from '../../../effect/parse.ts';
import { read } from '../../../effect/read.ts';
import { type Effect, type Layer, layerParam } from '../../../effect/schema/document.ts';
import { freeName } from './effects.ts';
import { copyFeeds } from './feed-edits.ts';

const ONE_TO_ZERO = [
  [0, 1],
  [1, 0],
];
/** The engine's defaults are inert. A new layer should show at once. A child is white, so that any palette comes out true. */
const STARTERS = {
  stream: {
    life: [1, 1.8],
    speed: [40, 160],
    look: {
      texture: 'soft',
      size: 16,
      blend: 'add',
      color: [
        [0, '#ffffff'],
        [0.3, '#8fd3ff'],
        [1, '#3558e8'],
      ],
      alpha: ONE_TO_ZERO,
    },
  },
  sparks: {
    life: [0.3, 0.7],
    speed: [30, 120],
    look: { texture: 'soft', size: 6, blend: 'add', alpha: ONE_TO_ZERO },
  },
  trail: {
    life: 0.4,
    look: { texture: 'soft', size: 6, blend: 'add', alpha: ONE_TO_ZERO, scale: ONE_TO_ZERO },
  },
};

const namesIn = (effect: Effect): string[] => effect.layers.map(({ name }) => name);

function append(effect: Effect, name: string, starter: object, rate: number): Layer {
  const emit = { position: effect.size.map((side) => Math.round(side / 2)), rate };
  const layer = read({ ...starter, name: freeName(name, namesIn(effect)), emit }, layerParam, '');
  effect.layers.push(layer);
  return layer;
}

export function addLayer(effect: Effect): number {
  append(effect, 'particles', STARTERS.stream, 120);
  return effect.layers.length - 1;
}

export function newEffect(): Effect {
  const effect = parseEffect({ version: 1, name: 'Untitled effect', layers: [] });
  addLayer(effect);
  effect.origin = [...effect.layers[0].emit.position];
  return effect;
}

/** Adds a layer that emits nothing itself, for a sub-emitter or a trail to feed, and returns its name. */
export function addTargetLayer(effect: Effect, parent: number, role: 'sparks' | 'trail'): string {
  return append(effect, `${effect.layers[parent].name} ${role}`, STARTERS[role], 0).name;
}

export function duplicateLayer(effect: Effect, index: number): number {
  const original = effect.layers[index];
  effect.layers.splice(index + 1, 0, { ...structuredClone(original), name: freeName(original.name, namesIn(effect)) });
  copyFeeds(effect, index, index + 1);
  return index + 1;
}

export function moveLayer(effect: Effect, from: number, to: number): number {
  effect.layers.splice(to, 0, ...effect.layers.splice(from, 1));
  return to;
}

export function renameLayer(effect: Effect, index: number, name: string): void {
  const old = effect.layers[index].name;
  if (name === old) return;
  if (name === '') throw new EffectError('', 'A layer needs a name.');
  if (namesIn(effect).includes(name)) throw new EffectError('', `Another layer is already named ${quote(name)}.`);
  effect.layers[index].name = name;
  for (const feed of effect.layers.flatMap(({ subEmitters, trail }) => [...subEmitters, trail]))
    if (feed.layer === old) feed.layer = name;
}

export function deleteLayer(effect: Effect, index: number): number {
  const [{ name }] = effect.layers.splice(index, 1);
  for (const layer of effect.layers) {
    layer.subEmitters = layer.subEmitters.filter((feed) => feed.layer !== name);
    if (layer.trail.layer === name) layer.trail.layer = '';
  }
  return index - 1;
}

/** The names of the layers whose particles make this one's. */
export function parentsOf(effect: Effect, { name }: Layer): string[] {
  return effect.layers
    .filter(({ subEmitters, trail }) => [...subEmitters, trail].some((feed) => feed.layer === name))
    .map((parent) => parent.name);
}
