/**
 * The kinds of parameter, and the functions that declare one. A declaration is the only source of a
 * parameter's type, default, validation, control, reference entry and JSON Schema.
 */
import type { Curve } from '../math/curve.ts';
import type { Gradient } from '../math/gradient.ts';
import type { Pair } from '../math/scalar.ts';

export interface Help {
  /** One line, shown as the tooltip and in the reference. */
  description: string;
  /** The control's name, where the key alone does not make a good one. */
  label?: string;
  /** One of the few controls that a panel shows first. */
  main?: boolean;
}

export interface Quantity {
  unit: string;
  /** A document is refused outside these. */
  limits: Pair;
  /** The slider's travel; a typed value may go on to the limits. */
  slider: Pair;
  log?: boolean;
  whole?: boolean;
}

interface Declared<Kind, Value> extends Help {
  kind: Kind;
  default: Value;
}

export type NumberParam = Declared<'number', number> & Quantity;
/** A uniform random range. */
export type RangeParam = Declared<'range', Pair> & Quantity;
/** Named numbers, such as x and y. Where `uniform`, one number stands for all. */
export type VectorParam<Value = number[]> = Declared<'vector', Value> &
  Quantity & { parts: string[]; uniform: boolean };
export type CurveParam = Declared<'curve', Curve> & Quantity;
export type GradientParam = Declared<'gradient', Gradient>;
export type ColorParam = Declared<'color', string>;
export type FlagParam = Declared<'flag', boolean>;
export type ChoiceParam<Value = string> = Declared<'choice', Value> & { choices: readonly string[] };
/** Where `names` is set, the text must be the name of such a thing in the document. */
export type TextParam = Declared<'text', string> & { maxLength: number; names?: 'texture' | 'image' | 'layer' };
/** A value, or a word such as "forever" that stands for none. */
export type OptionalParam<Value = unknown> = Declared<'optional', Value> & { word: string; inner: Param };
/** Where `single`, one item stands for a list of one. */
export type ListParam<Value = unknown[]> = Declared<'list', Value> & { item: Param; length: Pair; single?: boolean };
/** Values under names that the user chooses. */
export type TableParam<Value = unknown> = Declared<'table', Value> & { item: Param; maxLength: number };
export type GroupParam<Value = unknown> = Declared<'group', Value> & { fields: Fields };
/** One of several groups, told apart by `type`. */
export type VariantParam<Value = unknown> = Declared<'variant', Value> & { types: Record<string, GroupParam> };

/** A text, or a group in its place. */
export type TextOrParam<Value = unknown> = Declared<'textOr', Value> & { text: TextParam; group: GroupParam };

/** A value of whichever parameter a binding names, or null. It is checked once that is known. */
export type BoundParam = Declared<'bound', unknown>;

export type Param =
  | NumberParam
  | RangeParam
  | VectorParam
  | CurveParam
  | GradientParam
  | ColorParam
  | FlagParam
  | ChoiceParam
  | TextParam
  | OptionalParam
  | ListParam
  | TableParam
  | GroupParam
  | VariantParam
  | TextOrParam
  | BoundParam;

export type Fields = Record<string, Param>;
type Added = { isAdded: true };
export type Values<F extends Fields> = { [Key in keyof F as F[Key] extends Added ? never : Key]: F[Key]['default'] } & {
  [Key in keyof F as F[Key] extends Added ? Key : never]?: F[Key]['default'];
};
type Tagged<Types extends Record<string, GroupParam>> = {
  [Type in keyof Types]: { type: Type } & Types[Type]['default'];
}[keyof Types];

/** A description alone, or with more. */
type HelpOrText = string | Help;
const toHelp = (help: HelpOrText): Help => (typeof help === 'string' ? { description: help } : help);

export function number(value: number, quantity: Quantity, help: HelpOrText): NumberParam {
  return { kind: 'number', default: value, ...quantity, ...toHelp(help) };
}

export function range(value: number | Pair, quantity: Quantity, help: HelpOrText): RangeParam {
  return { kind: 'range', default: Array.isArray(value) ? value : [value, value], ...quantity, ...toHelp(help) };
}

export function point(value: Pair, quantity: Quantity, help: HelpOrText): VectorParam<Pair> {
  return { kind: 'vector', default: value, parts: ['x', 'y'], uniform: false, ...quantity, ...toHelp(help) };
}

export function extent(
  value: Pair,
  quantity: Quantity,
  help: HelpOrText,
  parts: string[] = ['width', 'height'],
): VectorParam<Pair> {
  return { ...point(value, quantity, help), parts, uniform: true };
}

type FourNumbers = [number, number, number, number];
export function four(parts: string[], quantity: Quantity, help: HelpOrText): VectorParam<FourNumbers> {
  return { kind: 'vector', default: [0, 0, 0, 0], parts, uniform: true, ...quantity, ...toHelp(help) };
}

export function curve(value: number, quantity: Quantity, help: HelpOrText): CurveParam {
  return { kind: 'curve', default: [[0, value]], ...quantity, ...toHelp(help) };
}

export function gradient(value: string, help: HelpOrText): GradientParam {
  return { kind: 'gradient', default: [[0, value]], ...toHelp(help) };
}

export function color(value: string, help: HelpOrText): ColorParam {
  return { kind: 'color', default: value, ...toHelp(help) };
}

export function flag(value: boolean, help: HelpOrText): FlagParam {
  return { kind: 'flag', default: value, ...toHelp(help) };
}

/** The first choice is the default. */
export function choice<const Value extends string>(choices: readonly Value[], help: HelpOrText): ChoiceParam<Value> {
  return { kind: 'choice', default: choices[0], choices, ...toHelp(help) };
}

export function text(value: string, help: HelpOrText, maxLength = 200): TextParam {
  return { kind: 'text', default: value, maxLength, ...toHelp(help) };
}

export function textOr<Value>(first: TextParam, second: GroupParam<Value>): TextOrParam<string | Value> {
  return { kind: 'textOr', default: first.default, description: first.description, text: first, group: second };
}

export function nameOf(names: TextParam['names'], value: string, help: HelpOrText): TextParam {
  return { ...text(value, help), names };
}

/**
 * For a key that joins a small group after a release. Parsing fills it in, but its type stays optional, so that a
 * program that writes such a group into an `Effect` still compiles.
 */
export function added<P extends Param>(param: P): P & Added {
  return { ...param, isAdded: true };
}

export function bound(help: HelpOrText): BoundParam {
  return { kind: 'bound', default: null, ...toHelp(help) };
}

/** The word is the default. The inner default is what a control starts from when the word is switched off. */
export function optional<const Word extends string, P extends Param>(
  word: Word,
  inner: P,
): OptionalParam<Word | P['default']> {
  const { description, label, main } = inner;
  return { kind: 'optional', default: word, word, inner, description, label, main };
}

export function list<P extends Param>(item: P, length: Pair, help: HelpOrText): ListParam<P['default'][]> {
  return {
    kind: 'list',
    default: Array.from({ length: length[0] }, () => item.default),
    item,
    length,
    ...toHelp(help),
  };
}

export function oneOrMore<P extends Param>(item: P, length: Pair, help: HelpOrText): ListParam<P['default'][]> {
  return { ...list(item, length, help), single: true };
}

export function table<P extends Param>(
  item: P,
  maxLength: number,
  help: HelpOrText,
): TableParam<Record<string, P['default']>> {
  return { kind: 'table', default: {}, item, maxLength, ...toHelp(help) };
}

export function group<F extends Fields>(help: HelpOrText, fields: F): GroupParam<Values<F>> {
  const defaults = Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field.default]));
  return { kind: 'group', default: defaults as Values<F>, fields, ...toHelp(help) };
}

/** The first type is the default. */
export function variant<Types extends Record<string, GroupParam>>(
  help: HelpOrText,
  types: Types,
): VariantParam<Tagged<Types>> {
  const [type, first] = Object.entries(types)[0];
  return { kind: 'variant', default: { type, ...(first.default as object) } as Tagged<Types>, types, ...toHelp(help) };
}
