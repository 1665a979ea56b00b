/** Reads any value against its declaration, into a fresh copy with the defaults filled in. */
import { EffectError } from './error.ts';
import { formatCount, quote, suggest, unexpected } from './messages.ts';
import type { Fields, ListParam, OptionalParam, Param, TableParam, TextOrParam, VariantParam } from './param.ts';
import {
  matchesWord,
  readChoice,
  readColor,
  readFlag,
  readNumber,
  readRange,
  readStops,
  readText,
  readVector,
} from './read-values.ts';

type Dictionary = Record<string, unknown>;
const LONGEST_NAME = 200;

export function isDictionary(value: unknown): value is Dictionary {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function read<P extends Param>(given: unknown, param: P, path: string): P['default'] {
  return readAny(given === undefined ? param.default : given, param, path);
}

function readAny(value: unknown, param: Param, path: string): unknown {
  switch (param.kind) {
    case 'number':
      return readNumber(value, param, path);
    case 'range':
      return readRange(value, param, path);
    case 'vector':
      return readVector(value, param, path);
    case 'curve':
      return readStops(value, path, (stop, at) => readNumber(stop, param, at));
    case 'gradient':
      return readStops(value, path, readColor);
    case 'color':
      return readColor(value, path);
    case 'flag':
      return readFlag(value, path);
    case 'choice':
      return readChoice(value, param.choices, path);
    case 'text':
      return readText(value, param, path);
    case 'optional':
      return readOptional(value, param, path);
    case 'list':
      return readList(value, param, path);
    case 'table':
      return readTable(value, param, path);
    case 'group':
      return readFields(asDictionary(value, path), param.fields, path);
    case 'variant':
      return readVariant(value, param, path);
    case 'textOr':
      return readTextOr(value, param, path);
    case 'bound':
      return value;
  }
}

function asDictionary(value: unknown, path: string): Dictionary {
  if (!isDictionary(value)) throw unexpected(path, value, 'an object { … }');
  return value;
}

function readOptional(value: unknown, { word, inner }: OptionalParam, path: string): unknown {
  if (value === null || matchesWord(value, word) || (value === Infinity && word === 'forever')) return word;
  const alternative = `, or "${word}"`;
  if (inner.kind === 'number') return readNumber(value, inner, path, alternative);
  if (inner.kind === 'group' && !isDictionary(value)) throw unexpected(path, value, `an object { … }${alternative}`);
  return inner.kind === 'range' ? readRange(value, inner, path, alternative) : readAny(value, inner, path);
}

function readTextOr(value: unknown, { text, group }: TextOrParam, path: string): unknown {
  if (isDictionary(value)) return readFields(value, group.fields, path);
  if (typeof value === 'string' || typeof value === 'number') return readText(value, text, path);
  throw unexpected(path, value, `a text, or an object { "${Object.keys(group.fields)[0]}": … }`);
}

/** How many arrays deep a value's first item lies. */
function depthOf(value: unknown): number {
  let depth = 0;
  for (let inner = value; Array.isArray(inner) && depth < 8; inner = inner[0]) depth++;
  return depth;
}

function readList(value: unknown, param: ListParam, path: string): unknown[] {
  const isEmpty = Array.isArray(value) && value.length === 0;
  if (param.single && !isEmpty && depthOf(value) <= depthOf(param.item.default))
    return [readAny(value, param.item, path)];
  if (!Array.isArray(value)) throw unexpected(path, value, 'a list [ … ]');
  const [min, max] = param.length;
  if (value.length < min || value.length > max) {
    throw new EffectError(path, `got ${formatCount(value.length)} items, expected ${min} to ${formatCount(max)}.`);
  }
  return Array.from(value, (item: unknown, index) => readAny(item, param.item, `${path}[${index}]`));
}

function readTable(value: unknown, param: TableParam, path: string): Dictionary {
  const entries = Object.entries(asDictionary(value, path));
  if (entries.length > param.maxLength) {
    throw new EffectError(path, `got ${formatCount(entries.length)} entries, expected up to ${param.maxLength}.`);
  }
  // `fromEntries` keeps a name such as "__proto__" as an ordinary key.
  return Object.fromEntries(
    entries.map(([name, item]) => {
      if (name.length > LONGEST_NAME) throw unexpected(path, name, `a name of up to ${LONGEST_NAME} characters`);
      return [name, readAny(item, param.item, `${path}[${quote(name)}]`)];
    }),
  );
}

function readVariant(value: unknown, param: VariantParam, path: string): Dictionary {
  const names = Object.keys(param.types);
  const { type: given = names[0], ...rest } = typeof value === 'string' ? { type: value } : asDictionary(value, path);
  const type = readChoice(given, names, `${path}.type`);
  return { type, ...readFields(rest, param.types[type].fields, path) };
}

function readFields(given: Dictionary, fields: Fields, path: string): Dictionary {
  const prefix = path && `${path}.`;
  for (const key of Object.keys(given)) {
    if (Object.hasOwn(fields, key)) continue;
    throw new EffectError(prefix + key.slice(0, LONGEST_NAME), `unknown key ${quote(key)}. ${suggestKey(key, fields)}`);
  }
  const result: Dictionary = {};
  for (const key in fields) result[key] = read(given[key], fields[key], prefix + key);
  return result;
}

/** A key may be misspelt, or spelt right but one level too high. */
function suggestKey(key: string, fields: Fields): string {
  const [home] =
    Object.entries(fields).find(([, field]) => field.kind === 'group' && Object.hasOwn(field.fields, key)) ?? [];
  return home ? `Did you mean "${home}": { "${key}": … }?` : suggest(key, Object.keys(fields));
}
