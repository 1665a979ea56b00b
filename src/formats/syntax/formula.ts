/** Arithmetic in one variable, such as `sin(x / 10) * 20`. It is parsed and interpreted, and never run as code. */
import { type AnyNode, parseExpressionAt } from 'acorn';
import { quote } from '../../effect/messages.ts';
import { IMPORT_LIMITS } from '../limits.ts';

type Term = (x: number) => number;

export interface Formula {
  at: Term;
  isConstant: boolean;
  /** The arguments of its sines, cosines and tangents, which hint at its period. */
  phases: Term[];
}

const CONSTANTS = ['E', 'LN2', 'LN10', 'LOG2E', 'LOG10E', 'PI', 'SQRT1_2', 'SQRT2'] as const;
const PERIODIC = ['sin', 'cos', 'tan'] as const;
// biome-ignore format: a plain list of names
const FUNCTIONS = [
  ...PERIODIC, 'abs', 'acos', 'acosh', 'asin', 'asinh', 'atan', 'atan2', 'atanh', 'cbrt', 'ceil', 'cosh', 'exp', 'expm1',
  'floor', 'fround', 'hypot', 'log', 'log10', 'log1p', 'log2', 'max', 'min', 'pow', 'round', 'sign', 'sinh', 'sqrt',
  'tanh', 'trunc',
] as const;
const OPERATORS: Partial<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
};

/** `sin` for both `sin` and `Math.sin`. */
function mathName(node: AnyNode): string {
  if (node.type === 'Identifier') return node.name;
  const isMath = node.type === 'MemberExpression' && node.object.type === 'Identifier' && node.object.name === 'Math';
  return isMath && !node.computed ? mathName(node.property) : '';
}

/** Takes a formula in `x`, or an arrow function with such a body. Throws an `Error` that says what is wrong. */
export function compileFormula(source: string): Formula {
  if (source.length > IMPORT_LIMITS.formulaCharacters)
    throw new Error(`it is longer than ${IMPORT_LIMITS.formulaCharacters} characters`);
  const text = `(${source.trim().replace(/;$/, '')}\n)`;
  const tree = parseExpressionAt(text, 0, { ecmaVersion: 'latest' });
  if (!/^[\s)]*$/.test(text.slice(tree.end))) throw new Error('something follows the formula');
  const isArrow = tree.type === 'ArrowFunctionExpression' && tree.params.length === 1;
  const variable = isArrow ? mathName(tree.params[0]) : 'x';
  const phases: Term[] = [];
  let isConstant = !isArrow;

  function compile(node: AnyNode): Term {
    if (node.type === 'Literal' && typeof node.value === 'number') return () => Number(node.value);
    if (node.type === 'Identifier' && node.name === variable) {
      isConstant = false;
      return (x) => x;
    }
    const constant = CONSTANTS.find((name) => name === mathName(node));
    if (constant) return () => Math[constant];
    if (node.type === 'UnaryExpression' && (node.operator === '-' || node.operator === '+')) {
      const term = compile(node.argument);
      return node.operator === '-' ? (x) => -term(x) : term;
    }
    const operate = node.type === 'BinaryExpression' && OPERATORS[node.operator];
    if (node.type === 'BinaryExpression' && operate) {
      const [left, right] = [compile(node.left), compile(node.right)];
      return (x) => operate(left(x), right(x));
    }
    const called = node.type === 'CallExpression' && FUNCTIONS.find((name) => name === mathName(node.callee));
    if (node.type === 'CallExpression' && called && node.arguments.length > 0) {
      const terms = node.arguments.map(compile);
      if (PERIODIC.some((name) => name === called)) phases.push(terms[0]);
      const apply: (...values: number[]) => number = Math[called];
      return (x) => apply(...terms.map((term) => term(x)));
    }
    throw new Error(`${quote(text.slice(node.start, node.end))} is not plain arithmetic in ${variable}`);
  }

  const at = compile(isArrow ? tree.body : tree);
  return { at, isConstant, phases };
}
