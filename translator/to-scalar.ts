/** JavaScript for one particle at a time, for pages without WebAssembly and for runs too short for SIMD. */
import { COLUMNS, type ColumnName } from '../src/effect/columns.ts';
import type { Inputs } from './arguments.ts';
import type { Code } from './code.ts';
import { print, shortFloat, type Target } from './print.ts';
import { reuseNames } from './reuse-names.ts';

const cell = (column: string): string =>
  `${column}[${COLUMNS[column as ColumnName].kept === 'scratch' ? 'i - from' : 'i'}]`;

const target: Target = {
  language: 'scalar',
  spell({ type }, source, operands) {
    switch (source.kind) {
      case 'constant': {
        if (type !== 'float') return `(${source.value})`;
        const short = shortFloat(Number(source.value));
        return Math.fround(Number(short)) === Number(short) ? `(${short})` : `round(${short})`;
      }
      case 'input':
        return type === 'float' ? `round(${source.path})` : source.path;
      case 'index':
        return '(i - from)';
      case 'column':
        return cell(source.column);
      case 'row':
        return `${operands[1]} + ${source.offset}`;
      default:
        throw new Error(`A ${source.kind} has no JavaScript.`);
    }
  },
  define: (_value, name, text) => `const ${name} = ${text};`,
  declare: (_variable, name, text) => `let ${name} = ${text};`,
  assign: (name, text) => `${name} = ${text};`,
  store: (column, text) => `${cell(column)} = ${text};`,
  fill: (table, first, second) => `${table}[i * 2] = ${first};\n${table}[i * 2 + 1] = ${second};`,
  list: (list) => `store.workspace.add(${list}, i);`,
  branch: (_condition, text, _mask, inner) => [`if (${text}) {`, ...inner(), '}'],
};

/** A method, as `Kernel.runScalar` in `src/sim/kernel.ts` describes it. */
export function toScalar(code: Code): string {
  const { preamble, body } = print(code, {
    ...target,
    spell(value, source, operands) {
      if (source.kind !== 'entry') return target.spell(value, source, operands);
      // A table is an input that its row uses in the loop, so it has a name.
      return `t${value.operands[0].operands[0].id}[${operands[0]} + ${source.offset}]`;
    },
  });
  return [
    'runScalar(store, settings, moment, from, to) {',
    `const { ${[...new Set([...code.reads, ...code.writes])].join(', ')} } = store.columns;`,
    ...preamble,
    'for (let i = from; i < to; i++) {',
    ...reuseNames(body, () => 'let'),
    '}',
    '}',
  ].join('\n');
}

/** An `InputWriter` of `src/sim/memory/input-writer.ts`. */
export function toInputWriter(inputs: Inputs): string {
  const lines = [...inputs].map(([path, type], word) => {
    if (type === 'float') return `floats[at + ${word}] = ${path};`;
    const spelled = { int: path, bool: `${path} ? -1 : 0`, table: `target.addressOf(${path})` };
    return `words[at + ${word}] = ${spelled[type]};`;
  });
  return ['(target, at, settings, moment) => {', 'const { floats, words } = target;', ...lines, '}'].join('\n');
}
