/** Reads a page library's options as forgivingly as it does: what makes no sense takes the default, with a warning. */
import { quote } from '../../effect/messages.ts';
import { isDictionary } from '../../effect/read.ts';
import { clamp, type Pair } from '../../math/scalar.ts';
import type { Warn } from '../report.ts';
import { LARGEST_NUMBER, ordered, readNumber } from '../settings.ts';
import { Code } from '../syntax/code.ts';

export type Tree = Record<string, unknown>;

/** Older names, and the current ones. */
const RENAMED = new Map([
  ['linelinked', 'links'],
  ['outmode', 'outmodes'],
  ['anim', 'animation'],
  ['sizemin', 'minimumvalue'],
  ['opacitymin', 'minimumvalue'],
  ['valuearea', 'area'],
  ['nbsides', 'sides'],
  ['particlesnb', 'quantity'],
]);
/** tsParticles' enums, whose members are their own names: `MoveDirection.topLeft` is "top-left". */
const ENUM_MEMBER = /^[A-Z]\w*(?:Direction|Mode|Type|Detect)\.(\w+)$/;

export const isTree = (value: unknown): value is Tree => isDictionary(value) && !(value instanceof Code);

/** A word without its case, dashes and underscores. */
export const plain = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');

const currentName = (key: string): string => RENAMED.get(plain(key)) ?? plain(key);

/** The key that holds a setting. A current spelling wins over an older one beside it. */
function keyOf(tree: Tree, name: string): string | undefined {
  const keys = Object.keys(tree);
  return keys.find((key) => plain(key) === plain(name)) ?? keys.find((key) => currentName(key) === currentName(name));
}

export function valueIn(tree: unknown, name: string): unknown {
  if (!isTree(tree)) return undefined;
  const key = keyOf(tree, name);
  return key === undefined ? undefined : (tree[key] ?? undefined);
}

/** `over` laid on `base`, level by level. */
export function merged(base: Tree, over: Tree): Tree {
  const entries = new Map(Object.entries(base).map(([key, value]) => [plain(key), [key, value] as const]));
  for (const [key, value] of Object.entries(over)) {
    const name = [plain(key), currentName(key)].find((each) => entries.has(each)) ?? plain(key);
    const [first = key, under] = entries.get(name) ?? [];
    entries.set(name, [first, isTree(under) && isTree(value) ? merged(under, value) : value]);
  }
  return Object.fromEntries(entries.values());
}

export const listOf = (value: unknown): unknown[] => (value === undefined ? [] : [value].flat());

/** One object of a config. Names are paths such as `move.speed`, in any of their spellings. */
export class Options {
  readonly tree: Tree;
  readonly warn: Warn;
  private readonly path: string;
  private readonly wasRead = new Set<string>();
  private readonly children = new Map<string, Options>();

  constructor(tree: unknown, path: string, warn: Warn) {
    this.tree = isTree(tree) ? tree : {};
    this.path = path;
    this.warn = warn;
  }

  pathOf(name: string): string {
    return this.path ? `${this.path}.${name}` : name;
  }

  /** The value as it stands. It does not count as read. */
  peek(name: string): unknown {
    return name.split('.').reduce(valueIn, this.tree);
  }

  /** Empty where it is missing. */
  group(name: string): Options {
    const [first, ...rest] = name.split('.');
    const key = keyOf(this.tree, first) ?? first;
    const child = this.children.get(key) ?? new Options(this.peek(first), this.pathOf(key), this.warn);
    this.children.set(key, child);
    return rest.length > 0 ? child.group(rest.join('.')) : child;
  }

  /** Undefined where it is missing, null or code. */
  value(name: string): unknown {
    const dot = name.lastIndexOf('.');
    if (dot >= 0) return this.group(name.slice(0, dot)).value(name.slice(dot + 1));
    this.wasRead.add(currentName(name));
    const value = this.peek(name);
    return Array.isArray(value) ? value.flatMap((item) => this.known(item, name) ?? []) : this.known(value, name);
  }

  /** A setting that may also stand as `{ value }`. */
  inner(name: string): unknown {
    return this.value(valueIn(this.peek(name), 'value') === undefined ? name : `${name}.value`);
  }

  /** A number or `{ min, max }`. */
  range(name: string, fallback: number | Pair = 0): Pair {
    const usual: Pair = typeof fallback === 'number' ? [fallback, fallback] : fallback;
    const value = this.value(name);
    if (value === undefined) return usual;
    const ends = isTree(value) ? [valueIn(value, 'min'), valueIn(value, 'max')] : [value, value];
    const [min, max] = ends.map((end) => clamp(readNumber(end), -LARGEST_NUMBER, LARGEST_NUMBER));
    if (!Number.isNaN(min + max)) return ordered(min, max);
    this.warn(`${this.pathOf(name)} is neither a number nor { min, max }, so the library's default is used.`);
    return usual;
  }

  /** The middle, where it is a range. */
  number(name: string, fallback = 0): number {
    return middle(this.range(name, fallback));
  }

  flag(name: string, fallback = false): boolean {
    const value = this.value(name) ?? fallback;
    return typeof value === 'string' ? !['', 'false', 'no', '0'].includes(plain(value)) : Boolean(value);
  }

  /** A switch that is `true` or `{ enable: true }`. */
  isOn(name: string, fallback = false): boolean {
    return this.flag(isTree(this.peek(name)) ? `${name}.enable` : name, fallback);
  }

  word(name: string, fallback = ''): string {
    const value = this.value(name);
    return typeof value === 'string' ? plain(value) : fallback;
  }

  /** Marks settings that change nothing in the picture, so that leaving them out needs no warning. */
  ignore(...names: string[]): void {
    for (const name of names) this.wasRead.add(currentName(name));
  }

  /** The paths of the settings that are in force and that nothing has read, here and below. */
  unread(): string[] {
    return Object.entries(this.tree).flatMap(([key, value]) => {
      if (this.wasRead.has(currentName(key)) || !isInForce(value)) return [];
      return isTree(value) ? (this.children.get(key)?.unread() ?? this.pathOf(key)) : this.pathOf(key);
    });
  }

  private known(value: unknown, name: string): unknown {
    if (!(value instanceof Code)) return value ?? undefined;
    const member = ENUM_MEMBER.exec(value.source)?.[1];
    if (!member)
      this.warn(`${this.pathOf(name)} is code (${quote(value.source)}), which is never run, so it is left out.`);
    return member;
  }
}

/** Editors save every option there is, and most of them switched off. */
function isInForce(value: unknown): boolean {
  if (Array.isArray(value)) return value.length > 0;
  if (!isTree(value)) return Boolean(value) && value !== 'none' && value !== 'false';
  const isEnabled = valueIn(value, 'enable') ?? valueIn(value, 'enabled');
  return isEnabled === undefined ? Object.values(value).some(isInForce) : isInForce(isEnabled);
}

export const middle = ([min, max]: Pair): number => (min + max) / 2;
export const times = ([min, max]: Pair, factor: number): Pair => ordered(min * factor + 0, max * factor + 0);

/** The even range that has the mean and about the spread of the product of two that are not negative. */
export function product(a: Pair, b: Pair): Pair {
  const mean = middle(a) * middle(b);
  const reach = Math.min(Math.abs(mean), Math.hypot((a[1] - a[0]) * middle(b), (b[1] - b[0]) * middle(a)) / 2);
  return [mean - reach, mean + reach];
}
