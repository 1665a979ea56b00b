/** The values of a pass, as AssemblyScript, and the operations on them. Each gives what JavaScript would. */
import { FOLDS } from '../operations.ts';
import { Refusal } from '../refusal.ts';

/** For each kind of array: how an entry is stored, the shift from its index to its byte, and what it is read as. */
export const ARRAYS = {
  Float64Array: { stored: 'f64', shift: 3, gives: 'f64' },
  Float32Array: { stored: 'f32', shift: 2, gives: 'f64' },
  Int32Array: { stored: 'i32', shift: 2, gives: 'i32' },
  Uint16Array: { stored: 'u16', shift: 1, gives: 'i32' },
  Uint8Array: { stored: 'u8', shift: 0, gives: 'i32' },
} as const;

export type ArrayType = keyof typeof ARRAYS;
/** An array is the address of its first entry. */
export type Type = 'f64' | 'i32' | 'bool' | 'void' | ArrayType;

export interface Value {
  type: Type;
  text: string;
  /** Set where it is known while translating. */
  constant?: number;
  /** Of a float, `| 0` of it, where that needs no conversion. */
  bits?: string;
  /** Of an array, where its name is that of a table's field or of a constant. */
  length?: () => Value;
  /** Of a variable, a field or an entry: the statement that sets it. */
  assign?: (value: Value) => string;
}

export const isArray = (type: Type): type is ArrayType => type in ARRAYS;
export const spellType = (type: Type): string => (isArray(type) ? 'usize' : type);

export function constantOf(value: number): Value {
  if (Object.is(value, value | 0)) return { type: 'i32', text: `(${value})`, constant: value };
  return { type: 'f64', text: spellFloat(value), bits: `(${value | 0})`, constant: value };
}

function spellFloat(value: number): string {
  return `(${Object.is(value, -0) ? '-0.0' : Number.isFinite(value) ? value.toExponential() : value})`;
}

/** The text of a value as one of that type. Only a whole number is ever converted, to a float. */
export function convert(value: Value, type: Type): string {
  if (value.type === type) return value.text;
  if (value.type !== 'i32' || type !== 'f64') throw new Refusal(`expected ${type}, found ${value.type}`);
  return value.constant === undefined ? `f64(${value.text})` : spellFloat(value.constant);
}

export const asCondition = (value: Value): string =>
  value.type === 'i32' ? `(${value.text} != 0)` : convert(value, 'bool');

/** The type that holds both. */
export const commonType = (one: Value, other: Value): Type => (other.type === 'f64' ? 'f64' : one.type);

/** As `value | 0`, which wraps. */
function truncate(value: Value): Value {
  return value.type === 'i32' ? value : { type: 'i32', text: value.bits ?? `wrap(${convert(value, 'f64')})` };
}

const BITWISE = ['&', '|', '^', '<<', '>>', '>>>'];
const COMPARISONS = ['<', '<=', '>', '>=', '===', '!=='];

function bitwise(sign: string, left: Value, right: Value): Value {
  const text = `(${truncate(left).text} ${sign} ${truncate(right).text})`;
  // A shift that may be by nothing leaves the top bit, which JavaScript does not read as a sign.
  const isUnsigned = sign === '>>>' && ((right.constant ?? 0) & 31) === 0;
  return isUnsigned ? { type: 'f64', text: `f64(u32(${text}))`, bits: text } : { type: 'i32', text };
}

export function binary(sign: string, left: Value, right: Value): Value {
  const folded = left.constant === undefined || right.constant === undefined ? undefined : FOLDS[sign];
  const constant = folded?.(left.constant as number, right.constant as number);
  if (typeof constant === 'number') return constantOf(constant);
  const join = (type: Type, spelled = sign): string => `(${convert(left, type)} ${spelled} ${convert(right, type)})`;
  if (sign === '**' && right.constant === 2) return { type: 'f64', text: `square(${convert(left, 'f64')})` };
  if (sign === '&&' || sign === '||') return { type: 'bool', text: join('bool') };
  if (BITWISE.includes(sign)) return bitwise(sign, left, right);
  if (COMPARISONS.includes(sign)) return { type: 'bool', text: join(commonType(left, right), sign.slice(0, 2)) };
  if (!['+', '-', '*', '/'].includes(sign)) throw new Refusal(`\`${sign}\` cannot be translated`);
  const type = sign !== '/' && left.type === 'i32' && right.type === 'i32' ? 'i32' : 'f64';
  return { type, text: join(type) };
}

export function unary(sign: string, value: Value): Value {
  if (sign === '!') return { type: 'bool', text: `!${asCondition(value)}` };
  if (sign === '~') return { type: 'i32', text: `(~${convert(value, 'i32')})` };
  if (sign !== '-') throw new Refusal(`\`${sign}\` cannot be translated`);
  if (value.constant !== undefined) return constantOf(-value.constant);
  return value.type === 'i32'
    ? { type: 'i32', text: `(-${value.text})` }
    : { type: 'f64', text: `(-${convert(value, 'f64')})` };
}

export function entryOf(array: Value, index: Value): Value {
  if (!isArray(array.type)) throw new Refusal('only an array can be indexed');
  const { stored, shift, gives } = ARRAYS[array.type];
  const address = `${array.text} + (usize(${convert(index, 'i32')}) << ${shift})`;
  return {
    type: gives,
    text: `${gives}(load<${stored}>(${address}))`,
    assign: (value) => `store<${stored}>(${address}, ${stored}(${convert(value, gives)}))`,
  };
}

export function fill(array: Value, [value, from, to]: Value[]): Value {
  if (!isArray(array.type) || !to) throw new Refusal('`fill` needs an array, a value, a start and an end');
  const { stored, gives } = ARRAYS[array.type];
  const given = [array.text, `${stored}(${convert(value, gives)})`, convert(from, 'i32'), convert(to, 'i32')];
  return { type: 'void', text: `fill<${stored}>(${given.join(', ')})` };
}

type BuiltIn = (...values: Value[]) => Value;

const ofFloat =
  (name: string): BuiltIn =>
  (value) => ({ type: 'f64', text: `${name}<f64>(${convert(value, 'f64')})` });

const ofEither =
  (name: string): BuiltIn =>
  (one, other) => {
    const type = commonType(one, other);
    return { type, text: `${name}<${type}>(${convert(one, type)}, ${convert(other, type)})` };
  };

/** JavaScript's own functions, and those of `src/math/kernel-language.ts`. */
export const BUILT_INS: Record<string, BuiltIn | undefined> = {
  'Math.abs': ofFloat('abs'),
  'Math.ceil': ofFloat('ceil'),
  'Math.floor': ofFloat('floor'),
  'Math.sqrt': ofFloat('sqrt'),
  'Math.min': ofEither('min'),
  'Math.max': ofEither('max'),
  'Math.clz32': (value) => ({ type: 'i32', text: `clz<i32>(${convert(value, 'i32')})` }),
  'Math.imul': (one, other) => ({ type: 'i32', text: `(${truncate(one).text} * ${truncate(other).text})` }),
  Number: (value) => ({ type: 'i32', text: `i32(${convert(value, 'bool')})` }),
  int: (value) => truncate(value),
  float: (value) => ({ type: 'f64', text: convert(value, 'f64') }),
  bitsOf: (value) => ({ type: 'i32', text: `reinterpret<i32>(f32(${convert(value, 'f64')}))` }),
  floatOf: (value) => ({ type: 'f64', text: `f64(reinterpret<f32>(${convert(value, 'i32')}))` }),
};

/** The functions that this file's AssemblyScript calls. */
export const HELPERS = `
// An i64 holds any whole number below 2^63. Beyond that, the multiples of 2^32 are taken off first.
@inline function wrap(value: f64): i32 {
  if (abs<f64>(value) < 9e18) return i32(i64(value));
  return i32(i64(value - trunc<f64>(value / 4294967296.0) * 4294967296.0));
}
@inline function square(value: f64): f64 { return value * value; }
function fill<Entry>(array: usize, value: Entry, from: i32, to: i32): void {
  for (let index = from; index < to; index++) store<Entry>(array + usize(index) * sizeof<Entry>(), value);
}`;
