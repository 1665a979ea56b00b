/** Writes an effect as briefly as a person would: no defaults, and one number for a range that does not vary. */

import type { Stop } from '../math/curve.ts';
import type { Fields, Param } from './param.ts';
import { type Effect, effectParam } from './schema/document.ts';

type Dictionary = Record<string, unknown>;
const LINE_WIDTH = 100;

function compactFields(value: Dictionary, fields: Fields): Dictionary {
  const changed = Object.keys(fields).filter(
    (key) => JSON.stringify(value[key]) !== JSON.stringify(fields[key].default),
  );
  return Object.fromEntries(changed.map((key) => [key, compact(value[key], fields[key])]));
}

function compact(value: unknown, param: Param): unknown {
  switch (param.kind) {
    case 'range':
    case 'vector': {
      const parts = value as number[];
      return (param.kind === 'range' || param.uniform) && new Set(parts).size === 1 ? parts[0] : parts;
    }
    case 'curve':
    case 'gradient': {
      const [[time, first, easing], ...rest] = value as Stop<unknown>[];
      return time === 0 && !easing && rest.length === 0 ? first : value;
    }
    case 'optional':
      return value === param.word ? value : compact(value, param.inner);
    case 'list': {
      const items = (value as unknown[]).map((item) => compact(item, param.item));
      return param.single && items.length === 1 && typeof items[0] === 'string' ? items[0] : items;
    }
    case 'table':
      return Object.fromEntries(
        Object.entries(value as Dictionary).map(([name, item]) => [name, compact(item, param.item)]),
      );
    case 'textOr':
      return typeof value === 'string' ? value : compact(value, param.group);
    case 'group':
      return compactFields(value as Dictionary, param.fields);
    case 'variant': {
      const { type } = value as { type: string };
      return { type, ...compactFields(value as Dictionary, param.types[type].fields) };
    }
    default:
      return value;
  }
}

export function compactEffect(effect: Effect): Dictionary {
  const { images, layers = [], ...rest } = compactFields(effect, effectParam.fields);
  // Images go last, where their long lines are in no reader's way.
  return { version: effect.version, ...rest, layers, ...(images ? { images } : {}) };
}

function format(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const items = Object.entries(value).map(
    ([key, item]) => (isList ? '' : `${JSON.stringify(key)}: `) + format(item, inner),
  );
  const line = isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
  if (indent !== '' && indent.length + line.length <= LINE_WIDTH) return line;
  return `${isList ? '[' : '{'}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${isList ? ']' : '}'}`;
}

/** The text of a saved file. */
export function writeEffect(effect: Effect): string {
  return `${format(compactEffect(effect), '')}\n`;
}

/** A file name, without its ending, that every system takes. */
export function fileStem({ name }: Effect): string {
  return (name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['effect']).join('-').slice(0, 60);
}
