/** Reads the object literals in JSON or in source code. They are parsed, and nothing in them is run. */
import { type Expression, type Node, parseExpressionAt } from 'acorn';
import { EffectError } from '../../effect/error.ts';
import { quote } from '../../effect/messages.ts';
import { IMPORT_LIMITS, LimitError } from '../limits.ts';
import { lineAt, reasonOf } from '../report.ts';
import { compileFormula } from './formula.ts';
import { scan } from './scan.ts';

/** A value that only running the source would give, such as a variable. */
export class Code {
  readonly source: string;
  constructor(source: string) {
    this.source = source;
  }
}

export interface Script {
  /** The outermost literals, or the one value of a JSON text. */
  values: unknown[];
  /** Image files that the code around them names. */
  imageNames: string[];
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
    return { values: spans.map(([start, end]) => readLiteral(text, start, end)), imageNames };
  }
}

function readLiteral(text: string, start: number, end: number): unknown {
  const literal = text.slice(start, end);
  let tree: Expression;
  try {
    // TypeScript's `as const` and `as Type` are blanked, which keeps positions.
    const plain = literal.replace(/(?<=[\]}"'\w]) as [\w.]+(?:\[\])?(?=[ \t]*[,}\]\r\n])/g, (cast) =>
      ' '.repeat(cast.length),
    );
    tree = parseExpressionAt(plain, 0, { ecmaVersion: 'latest' });
  } catch (error) {
    const position = start + ((error as { pos?: number }).pos ?? 0);
    const rest = text.slice(position, position + 20);
    const problem = rest.trim()
      ? `${reasonOf(error).replace(/ \(\d+:\d+\)$/, '')} on line ${lineAt(text, position)}, at ${quote(rest)}`
      : 'it ends too soon, so it may be cut off';
    throw new EffectError('', `The file is neither valid JSON nor an object literal: ${problem}.`);
  }
  return valueOf(tree, literal);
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
