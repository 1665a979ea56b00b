/** A document's errors name places in a file. The studio names them as its panel does. */
import { EffectError } from '../../../effect/error.ts';
import { messageOf } from '../../../effect/error-message.ts';
import { type Keys, splitPath } from '../../../effect/inputs/bindings.ts';
import type { Param } from '../../../effect/param.ts';
import { type Effect, effectParam, layerParam } from '../../../effect/schema/document.ts';
import { itemNameOf, labelOf } from '../../controls/declarations.ts';
import { valueAt } from './path.ts';

const inWords = (key: string): string => labelOf(key, { description: '' });

/** The titles of the folders and the control that keys lead to. A curve's stop or a range's end has none of its own. */
function titlesOf(declared: Param, value: unknown, [key, ...rest]: Keys, title = ''): string[] {
  const param = declared.kind === 'optional' ? declared.inner : declared;
  const inner = valueAt(value, [key]);
  if (typeof key === 'number') {
    if (param.kind !== 'list' || !['group', 'variant'].includes(param.item.kind)) return [];
    return [`${itemNameOf(title)} ${key + 1}`, ...titlesOf(param.item, inner, rest)];
  }
  const type = String(valueAt(value, ['type']));
  const group = param.kind === 'variant' ? (param.types[type] ?? Object.values(param.types)[0]) : param;
  const field = group?.kind === 'group' ? group.fields[key] : undefined;
  if (!field) return [];
  const label = labelOf(key, field);
  return [label, ...titlesOf(field, inner, rest, label)];
}

function placeOf(path: string, effect: Effect): string {
  const [, table, name] = /^(images|inputs)\["(.*)"\]/s.exec(path) ?? [];
  if (table) return `${itemNameOf(inWords(table))} “${name}”`;
  const keys = splitPath(path);
  const layer = keys[0] === 'layers' ? effect.layers[Number(keys[1])] : undefined;
  if (!layer) return titlesOf(effectParam, effect, keys).join(' › ');
  // A binding is shown at the control that it drives.
  const binding = keys[2] === 'bindings' ? layer.bindings[Number(keys[3])] : undefined;
  const isAboutAll = keys[2] === 'bindings' && !binding;
  const titles = isAboutAll
    ? ['Controls that inputs drive']
    : titlesOf(layerParam, layer, binding ? splitPath(binding.path) : keys.slice(2));
  return [`“${layer.name}”`, ...titles].join(' › ');
}

/** The message of an error about this effect, for someone who has never seen its file. */
export function inPanelWords(error: unknown, effect: Effect): string {
  if (!(error instanceof EffectError) || error.path === '') return messageOf(error);
  const problem = error.message
    .slice(error.path.length + 2)
    .replace(/^got ([\d,]+) (?:items|entries), expected (?:\d+|up) to /, 'that would be $1, and the limit is ')
    .replace(/^got (.+), expected /s, 'that would be $1, and it must be ')
    .replace(/`(\w+)`/g, (_, key: string) => inWords(key));
  return `${placeOf(error.path, effect)}: ${problem}`;
}
