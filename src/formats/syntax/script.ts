/** Reads the object literals in JSON or in source code. They are parsed, and nothing in them is run. */
import { type Expression, type Node, parseExpressionAt } from 'acorn';
import { EffectError } from '../../effect/error.ts';
import { quote } from '../../effect/messages.ts';
import { IMPORT_LIMITS, LimitError } from '../limits.ts';
import { lineAt, reasonOf } from '../report.ts';
import { Code } from './code.ts';
import { compileFormula } from './formula.ts';
import { scan } from './scan.ts';

export interface Script {
  /** The outermost literals, or the one value of a JSON text. */
  values: unknown[];
  /** Image files that the code around them names. */
  imageNames: string[];
  /** Makes the error for the first literal that could not be read. A TypeScript type can look like a literal, so it may be no fault. */
  fault?: () => EffectError;
  /** That literal has nothing of a type about it. */
  isDamaged?: boolean;
}

/** What JSON writers of other languages leave, and JavaScript's own words for nothing. */
const WORDS = new Map<string, unknown>([
  ['true', true],
  ['false', false],
  ['none', null],
  ['null', null],
  ['nan', null],
  ['undefined', undefined],
  ['infinity', Infinity],
]);

export function readScript(source: string): Script {
  // Word processors curl every quote. Where straight ones remain, the curled ones are part of a string.
  const text = source.includes('"') ? source : source.replace(/[“”„]/g, '"').replace(/[‘’]/g, "'");
  const { spans, imageNames, codeLength } = scan(text);
  try {
    return { values: [JSON.parse(text)], imageNames: [] };
  } catch {
    if (codeLength > IMPORT_LIMITS.codeCharacters)
      throw new LimitError(
        'The file is not plain JSON, and too long',
        IMPORT_LIMITS.codeCharacters,
        'characters of code',
      );
    return readSpans(text, spans, { values: [], imageNames });
  }
}

/** TypeScript's `as Type`, `satisfies Type` and `value!`. Strings are matched first, so that they can be left alone. */
const TYPE_MARKS =
  /("[^"\n]*"|'[^'\n]*')|(?<=[\]})"'\w])(?:(?: (?:as|satisfies) [\w.]+(?:\[\])?)+|!)(?=[ \t]*[,.)}\]\r\n])/g;

/** The expression that a text starts with. */
function parseStart(text: string): Expression {
  // Blanks keep the positions.
  const plain = text.replace(TYPE_MARKS, (mark, string?: string) => string ?? ' '.repeat(mark.length));
  return parseExpressionAt(plain, 0, { ecmaVersion: 'latest' });
}

/** Characters. */
const LONGEST_DECLARATION = 5000;

/** What a variable is first declared as, or a parameter's default. Undefined where there is none, or it cannot be read. */
export function declaredValue(source: string, name: string): unknown {
  const declaration = new RegExp(
    `(?:\\b(?:const|let|var) |[{,(]\\s{0,40})${name.replaceAll('$', '\\$')}(?:: ?[\\w.[\\]<>]{1,60})? ?=(?![=>])`,
  ).exec(source);
  if (!declaration) return undefined;
  const start = declaration.index + declaration[0].length;
  const text = source.slice(start, start + LONGEST_DECLARATION);
  // Other parameters may follow, and need not be expressions.
  for (const part of [text, text.replace(/,?[ \t]*\r?\n[^]*/, '')]) {
    try {
      const node = parseStart(part);
      return valueOf(node.type === 'SequenceExpression' ? node.expressions[0] : node, part);
    } catch {
      // The shorter text is tried next.
    }
  }
  return undefined;
}

function readSpans(text: string, spans: [number, number][], script: Script): Script {
  for (const [start, end] of spans) {
    const before = text.slice(Math.max(0, start - 200), start);
    if (/\b(?:interface\s+\w[^{};=]*|type\s+\w[^{};=]*=\s*)$/.test(before)) continue;
    if (/\bclass\s+\w[^{};=]*$/.test(before)) {
      // A typed field makes the body start as a literal does.
      const body = scan(text.slice(start + 1, end));
      script.imageNames.push(...body.imageNames);
      readSpans(
        text,
        body.spans.map(([from, to]) => [start + 1 + from, start + 1 + to]),
        script,
      );
      continue;
    }
    const literal = text.slice(start, end);
    try {
      script.values.push(valueOf(parseStart(literal), literal));
    } catch (error) {
      if (script.isDamaged) continue;
      script.isDamaged = !/:\s*(?:number|string|boolean)\b|^\{[^{}]*;/.test(literal.slice(0, 200));
      if (script.isDamaged || !script.fault) script.fault = (): EffectError => syntaxError(error, text, start);
    }
  }
  return script;
}

function syntaxError(error: unknown, text: string, start: number): EffectError {
  const position = start + ((error as { pos?: number }).pos ?? 0);
  const [before, rest] = [text.slice(Math.max(0, position - 40), position), text.slice(position, position + 20)];
  const comma = /:\s*(-?\d+,\d+)\s*$/.exec(before + (/^\d*/.exec(rest)?.[0] ?? ''))?.[1];
  let problem = `${reasonOf(error).replace(/ \(\d+:\d+\)$/, '')} on line ${lineAt(text, position)}, at ${quote(rest)}`;
  if (comma)
    problem = `the number ${comma} has a comma, near line ${lineAt(text, position)}. Write it with a point, or none`;
  else if (!rest.trim()) problem = 'it ends too soon, so it may be cut off';
  return new EffectError('', `The file is neither valid JSON nor an object literal: ${problem}.`);
}

function valueOf(node: Expression, text: string): unknown {
  const code = ({ start, end }: Node): Code => new Code(text.slice(start, end));
  switch (node.type) {
    case 'Literal':
      return node.regex || node.bigint ? code(node) : node.value;
    case 'TemplateLiteral':
      return node.expressions.length === 0 ? node.quasis[0].value.cooked : code(node);
    case 'Identifier':
      return WORDS.has(node.name.toLowerCase()) ? WORDS.get(node.name.toLowerCase()) : code(node);
    case 'ArrayExpression':
      return node.elements.map((item) => item && (item.type === 'SpreadElement' ? code(item) : valueOf(item, text)));
    case 'ObjectExpression':
      return Object.fromEntries(
        node.properties.map((entry) => {
          if (entry.type === 'SpreadElement' || entry.computed) return [code(entry).source, code(entry)];
          const key = entry.key.type === 'Identifier' ? entry.key.name : valueOf(entry.key, text);
          return [key, valueOf(entry.value, text)];
        }),
      );
    case 'ConditionalExpression':
      return new Code(code(node).source, valueOf(node.alternate, text));
    case 'LogicalExpression':
      return node.operator === '&&' ? code(node) : new Code(code(node).source, valueOf(node.right, text));
    default:
      return valueOfCode(code(node));
  }
}

/** Arithmetic such as `1 / 60`, and the name in `Texture.from('spark.png')`, need no running. */
function valueOfCode(code: Code): unknown {
  if (code.source.length > IMPORT_LIMITS.formulaCharacters) return code;
  const texture = /^(?:await )?[\w.]*\b(?:Texture\.from\w*|Assets\.(?:get|load))\(\s*["'`]([^"'`$]+)["'`]\s*\)$/.exec(
    code.source,
  );
  if (texture) return texture[1];
  if (!/^(?:[\d\s.,e+\-*/%()]|Math\.\w+\b)+$/.test(code.source)) return code;
  try {
    const formula = compileFormula(code.source);
    return formula.isConstant ? formula.at(0) : code;
  } catch {
    return code;
  }
}
