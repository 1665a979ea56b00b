/** Every operation that a kernel can use, as each target spells it. `$0`, `$1` and `$2` are the operands. */

export type Type = 'float' | 'int' | 'bool';

export interface Operation {
  gives: Type;
  /** JavaScript that rounds as a Float32 or wraps as an Int32 does, so that it gives the same bits as `simd`. */
  scalar: string;
  /** AssemblyScript, on four lanes. A bool is a lane of all ones or all zeros. */
  simd: string;
  /** Integers are `uint`, whose overflow is defined on every driver. */
  glsl: string;
}

const spelled = (gives: Type, scalar: string, simd: string, glsl: string): Operation => ({ gives, scalar, simd, glsl });

const arithmetic = (sign: string, name: string): Operation =>
  spelled('float', `round($0 ${sign} $1)`, `f32x4.${name}($0, $1)`, `($0${sign}$1)`);

const bitwise = (sign: string, name: string): Operation =>
  spelled('int', `($0 ${sign} $1)`, `v128.${name}($0, $1)`, `($0${sign}$1)`);

function comparisons(type: 'float' | 'int'): Record<string, Operation> {
  const names = { '<': 'lt', '<=': 'le', '>': 'gt', '>=': 'ge', '===': 'eq', '!==': 'ne' };
  return Object.fromEntries(
    Object.entries(names).map(([sign, name]) => {
      const simd = type === 'float' ? `f32x4.${name}` : `i32x4.${name}${sign.length < 3 ? '_s' : ''}`;
      const glsl = type === 'float' ? `($0${sign.slice(0, 2)}$1)` : `(int($0)${sign.slice(0, 2)}int($1))`;
      return [sign, spelled('bool', `($0 ${sign} $1)`, `${simd}($0, $1)`, glsl)];
    }),
  );
}

/** Never `mix` in GLSL: Metal has compiled that as arithmetic, in which a huge value that is not chosen still counts. */
const choice = (type: Type): Operation => spelled(type, '($0 ? $1 : $2)', 'v128.bitselect($1, $2, $0)', '($0?$1:$2)');

/** By the type of the operands, and then by the operator or the function that the source uses. */
export const OPERATIONS: Record<Type, Record<string, Operation | undefined>> = {
  float: {
    '+': arithmetic('+', 'add'),
    '-': arithmetic('-', 'sub'),
    '*': arithmetic('*', 'mul'),
    '/': arithmetic('/', 'div'),
    negate: spelled('float', '(-$0)', 'f32x4.neg($0)', '(-$0)'),
    'Math.abs': spelled('float', 'Math.abs($0)', 'f32x4.abs($0)', 'abs($0)'),
    'Math.floor': spelled('float', 'Math.floor($0)', 'f32x4.floor($0)', 'floor($0)'),
    'Math.sqrt': spelled('float', 'round(Math.sqrt($0))', 'f32x4.sqrt($0)', 'sqrt($0)'),
    // The "pseudo" forms are one instruction, where those that follow JavaScript's rules for NaN are eight.
    'Math.min': spelled('float', 'least($0, $1)', 'f32x4.pmin($0, $1)', 'min($0,$1)'),
    'Math.max': spelled('float', 'most($0, $1)', 'f32x4.pmax($0, $1)', 'max($0,$1)'),
    int: spelled('int', 'saturate($0)', 'i32x4.trunc_sat_f32x4_s($0)', 'uint(int($0))'),
    bitsOf: spelled('int', 'bitsOf($0)', '$0', 'floatBitsToUint($0)'),
    choose: choice('float'),
    ...comparisons('float'),
  },
  int: {
    '+': spelled('int', '(($0 + $1) | 0)', 'i32x4.add($0, $1)', '($0+$1)'),
    '-': spelled('int', '(($0 - $1) | 0)', 'i32x4.sub($0, $1)', '($0-$1)'),
    'Math.imul': spelled('int', 'Math.imul($0, $1)', 'i32x4.mul($0, $1)', '($0*$1)'),
    '%': spelled('int', '((($0 >>> 0) % ($1 >>> 0)) | 0)', 'inline.always(remainder($0, $1))', '($0%$1)'),
    '&': bitwise('&', 'and'),
    '|': bitwise('|', 'or'),
    '^': bitwise('^', 'xor'),
    '<<': spelled('int', '($0 << $1)', 'i32x4.shl($0, $1)', '($0<<$1)'),
    '>>>': spelled('int', '($0 >>> $1)', 'i32x4.shr_u($0, $1)', '($0>>$1)'),
    float: spelled('float', 'round($0)', 'f32x4.convert_i32x4_s($0)', 'float(int($0))'),
    floatOf: spelled('float', 'floatOf($0)', '$0', 'uintBitsToFloat($0)'),
    choose: choice('int'),
    ...comparisons('int'),
  },
  bool: {
    '&&': spelled('bool', '($0 && $1)', 'v128.and($0, $1)', '($0&&$1)'),
    '||': spelled('bool', '($0 || $1)', 'v128.or($0, $1)', '($0||$1)'),
    '!': spelled('bool', '!$0', 'v128.not($0)', '!$0'),
    choose: choice('bool'),
  },
};

/** What the operations give for numbers that are known while translating. */
export const FOLDS: Record<string, ((a: number, b: number) => number | boolean) | undefined> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '**': (a, b) => a ** b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '<<': (a, b) => a << b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '===': (a, b) => a === b,
  '!': (a) => !a,
  negate: (a) => -a,
  float: (a) => a,
  int: (a) => Math.trunc(a),
  'Math.imul': Math.imul,
};
