/** Property lists, and the `.pex` files that hold the same settings, as plain values. */
import { parseBinary } from 'plist';
import { EffectError } from '../../effect/error.ts';
import { quote } from '../../effect/messages.ts';
import { reasonOf, type Warn } from '../report.ts';
import type { XmlElement } from './xml.ts';

export function readBinaryPlist(bytes: Uint8Array): unknown {
  try {
    return parseBinary(bytes);
  } catch (error) {
    throw new EffectError('', `The binary plist is damaged or cut off (${reasonOf(error)}).`);
  }
}

/** Numbers stay text whatever their tag says, because real files have fractions inside `<integer>`. */
export function plistValue({ name, children, text }: XmlElement, warn: Warn): unknown {
  if (name === 'true' || name === 'false') return name === 'true';
  if (name === 'array' || name === 'plist') {
    const items = children.map((child) => plistValue(child, warn));
    return name === 'plist' && items.length === 1 ? items[0] : items;
  }
  if (name !== 'dict') return text.trim();
  const entries: [string, unknown][] = [];
  for (let index = 0; index < children.length; index += 2) {
    const [key, value] = [children[index], children.at(index + 1)];
    if (key.name !== 'key')
      throw new EffectError('', `The plist has the value ${quote(key.text)} with no <key> before it.`);
    if (!value || value.name === 'key') throw new EffectError('', `The plist's key ${quote(key.text)} has no value.`);
    entries.push([key.text.trim(), plistValue(value, warn)]);
  }
  return toDictionary(entries, warn);
}

/** `<speed value="5"/>` becomes `speed: "5"`, and `<gravity x="1" y="2"/>` becomes `gravityx` and `gravityy`. */
export function pexValue({ children }: XmlElement, warn: Warn): Record<string, unknown> {
  const entries = children.flatMap(({ name, attributes, text }): [string, string][] => {
    const parts = Object.entries(attributes);
    if (parts.length === 0) return [[name, text.trim()]];
    return parts.map(([part, value]) => [part === 'value' ? name : name + part, value]);
  });
  return toDictionary(entries, warn);
}

function toDictionary(entries: [string, unknown][], warn: Warn): Record<string, unknown> {
  const values = new Map<string, unknown>();
  for (const [key, value] of entries) {
    if (values.has(key) && values.get(key) !== value) warn(`${quote(key)} is given twice. The last value is used.`);
    values.set(key, value);
  }
  return Object.fromEntries(values);
}
