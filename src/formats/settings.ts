import { formatCount, quote, unexpected } from '../effect/messages.ts';
import { isDictionary } from '../effect/read.ts';
import { toNumber } from '../effect/read-values.ts';
import { clamp, type Pair } from '../math/scalar.ts';
import type { Warn } from './report.ts';
import { Code } from './syntax/code.ts';

/** Far past every parameter's limits, and small enough that products of a few stay finite. */
export const LARGEST_NUMBER = 1e12;
/** "0,5", as a program writes it in many locales. "1,500" could also be a thousand and a half, and is refused. */
const DECIMAL_COMMA = /^[-+]?(0,\d+|\d+,(\d{1,2}|\d{4,}))$/;

/** NaN for what is no number. */
export function readNumber(value: unknown): number {
  return toNumber(typeof value === 'string' && DECIMAL_COMMA.test(value.trim()) ? value.replace(',', '.') : value);
}

/** One object of another tool's file. Keys match in any case, and it remembers which were never asked for. */
export class SettingsReader {
  readonly path: string;
  readonly warn: Warn;
  private readonly entries = new Map<string, { key: string; value: unknown; wasRead: boolean }>();
  private readonly children = new Map<unknown, SettingsReader>();

  constructor(data: unknown, path: string, warn: Warn) {
    this.path = path;
    this.warn = warn;
    if (!isDictionary(data)) throw unexpected(path, data, 'an object { … }');
    for (const [key, value] of Object.entries(data)) {
      const name = key.trim().toLowerCase();
      const twin = this.entries.get(name);
      if (twin && twin.value !== value) warn(`${quote(twin.key)} and ${quote(key)} are one setting. The last is used.`);
      this.entries.set(name, { key, value, wasRead: false });
    }
  }

  pathOf(key: string): string {
    return this.path ? `${this.path}.${key}` : key;
  }

  has(key: string): boolean {
    return (this.entries.get(key.toLowerCase())?.value ?? null) !== null;
  }

  /** The value as it stands, which may be `Code`. */
  raw(key: string): unknown {
    const entry = this.entries.get(key.toLowerCase());
    if (entry) entry.wasRead = true;
    return entry?.value ?? undefined;
  }

  /** Undefined where it is missing, null or code. */
  value(key: string): unknown {
    return this.known(this.raw(key), this.pathOf(key));
  }

  number(key: string, fallback = 0): number {
    const value = this.value(key);
    if (value === undefined) return fallback;
    const text = typeof value === 'string' ? value.trim() : undefined;
    if (text === '' || text === 'NaN' || Number.isNaN(value)) {
      this.warn(`${this.pathOf(key)} holds no number, so it is taken as ${formatCount(fallback)}.`);
      return fallback;
    }
    const number = readNumber(value);
    if (Number.isNaN(number)) throw unexpected(this.pathOf(key), value, 'a number, such as 1500 or 1.5');
    return clamp(number, -LARGEST_NUMBER, LARGEST_NUMBER);
  }

  pair(first: string, second: string, fallback = 0): Pair {
    return [this.number(first, fallback), this.number(second, fallback)];
  }

  /** Two numbers in rising order. One alone stands for both. */
  range(minKey: string, maxKey: string, fallback = 0): Pair {
    const min = this.number(minKey, this.number(maxKey, fallback));
    return ordered(min, this.number(maxKey, min));
  }

  flag(key: string, fallback = false): boolean {
    const value = this.value(key) ?? fallback;
    const word = typeof value === 'string' ? value.trim().toLowerCase() : value;
    if (word === true || word === 'true' || word === 'yes') return true;
    if (word === false || word === 'false' || word === 'no' || word === '') return false;
    if (Number.isNaN(toNumber(word))) throw unexpected(this.pathOf(key), value, 'true or false');
    return toNumber(word) !== 0;
  }

  text(key: string): string {
    const value = this.value(key) ?? '';
    if (typeof value !== 'string' && typeof value !== 'number') throw unexpected(this.pathOf(key), value, 'a text');
    return String(value).trim();
  }

  /** Empty where it is missing. */
  group(key: string): SettingsReader {
    return this.child(this.value(key) ?? {}, key);
  }

  list(key: string): unknown[] {
    const value = this.value(key) ?? [];
    if (!Array.isArray(value)) throw unexpected(this.pathOf(key), value, 'a list [ … ]');
    return value.filter((item, index) => this.known(item, `${this.pathOf(key)}[${index}]`) !== undefined);
  }

  groups(key: string): SettingsReader[] {
    return this.list(key).map((item, index) => this.child(item, `${key}[${index}]`));
  }

  child(data: unknown, key: string): SettingsReader {
    const path = this.pathOf(key);
    const child = this.children.get(data) ?? new SettingsReader(this.known(data, path) ?? {}, path, this.warn);
    this.children.set(data, child);
    return child;
  }

  /** Marks keys that are known to mean nothing here, so that leaving them out needs no warning. */
  ignore(...keys: string[]): void {
    for (const key of keys) this.raw(key);
  }

  /** The paths of the keys that nothing has read, here and below. */
  unread(): string[] {
    const own = [...this.entries.values()].filter(({ wasRead, value }) => !wasRead && value !== null);
    return [
      ...own.map(({ key }) => this.pathOf(key)),
      ...[...this.children.values()].flatMap((child) => child.unread()),
    ];
  }

  private known(value: unknown, path: string): unknown {
    if (!(value instanceof Code)) return value ?? undefined;
    this.warn(`${path} is code (${quote(value.source)}), which is never run, so it is left out.`);
    return undefined;
  }
}

export function ordered(a: number, b: number): Pair {
  return a <= b ? [a, b] : [b, a];
}
