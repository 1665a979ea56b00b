/** Forgives in a Flurry document what is forgiven in other tools' files: keys in any case, and decimal commas. */
import type { Fields, Param } from '../effect/param.ts';
import { isDictionary } from '../effect/read.ts';
import { toNumber } from '../effect/read-values.ts';
import { effectParam } from '../effect/schema/document.ts';
import { readNumber } from './settings.ts';

function tidyFields(given: Record<string, unknown>, fields: Fields): unknown {
  const entries = Object.entries(given).map(([key, value]) => {
    const name = Object.keys(fields).find((known) => known.toLowerCase() === key.trim().toLowerCase());
    // A key that is there in both spellings is left for the parser to name.
    return name && (name === key || !Object.hasOwn(given, name)) ? [name, tidy(value, fields[name])] : [key, value];
  });
  return Object.fromEntries(entries);
}

function tidyNumbers(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(tidyNumbers);
  return Number.isNaN(toNumber(value)) && !Number.isNaN(readNumber(value)) ? readNumber(value) : value;
}

/** What does not fit its parameter stays as it is. */
function tidy(value: unknown, param: Param): unknown {
  if (['number', 'range', 'vector', 'curve'].includes(param.kind)) return tidyNumbers(value);
  if (param.kind === 'optional') return tidy(value, param.inner);
  if (param.kind === 'list') return Array.isArray(value) ? value.map((item) => tidy(item, param.item)) : value;
  if (!isDictionary(value)) return value;
  if (param.kind === 'group') return tidyFields(value, param.fields);
  if (param.kind === 'table')
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, tidy(item, param.item)]));
  const type = String(value.type);
  return param.kind === 'variant' && Object.hasOwn(param.types, type)
    ? tidyFields(value, param.types[type].fields)
    : value;
}

export const tidyOwn = (document: unknown): unknown => tidy(document, effectParam);
