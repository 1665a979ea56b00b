/** The names of the parameter reference's entries. Its generator and the studio's links both take them from here. */
import type { Param, VariantParam } from '../../../effect/param.ts';
import { effectParam } from '../../../effect/schema/document.ts';

/** What a list, a table or an optional value holds, however deep. */
function contentOf(param: Param): Param {
  if (param.kind === 'optional') return contentOf(param.inner);
  if (param.kind === 'textOr') return param.group;
  return param.kind === 'list' || param.kind === 'table' ? contentOf(param.item) : param;
}

function findTypes(types: VariantParam['types'], param: Param, name: string): string | undefined {
  const content = contentOf(param);
  if (content.kind === 'variant') return content.types === types ? name : undefined;
  if (content.kind !== 'group') return undefined;
  return Object.entries(content.fields)
    .map(([key, field]) => findTypes(types, field, `${name}.${key}`))
    .find(Boolean);
}

/** Several parameters may share their types, as two shapes do. The reference lists those once, under the first. */
export function homeOf({ types }: VariantParam): string | undefined {
  return findTypes(types, effectParam, 'effect');
}

/**
 * The entry for a place in an effect: its keys without places in lists, and with the type where that decides the
 * keys. `['layers', 0, 'forces', 2, 'radius']` may be `effect.layers.forces.vortex.radius`.
 */
export function entryAt(effect: unknown, path: readonly (string | number)[]): string {
  let [name, param, value]: [string, Param, unknown] = ['effect', effectParam, effect];
  for (const key of path) {
    const holder = value as Record<string, unknown> | undefined;
    value = holder?.[key];
    if (param.kind === 'optional') param = param.inner;
    if (param.kind === 'textOr') param = param.group;
    if (param.kind === 'variant' && key !== 'type') {
      const type = String(holder?.type);
      name = `${homeOf(param)}.${type}`;
      param = param.types[type];
    }
    if (param.kind === 'list' || param.kind === 'table') param = param.item;
    else if (param.kind === 'group' && key in param.fields) [name, param] = [`${name}.${key}`, param.fields[key]];
    else break;
  }
  return name;
}
