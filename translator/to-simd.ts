/** AssemblyScript for four particles at a time. `assembly/lanes.ts` has the functions that it calls. */
import { COLUMNS, type ColumnName, STORED_COLUMNS } from '../src/effect/columns.ts';
import { INPUTS_AT, listAt, listLengthAt, scratchAt } from '../src/sim/memory/layout.ts';
import type { Inputs } from './arguments.ts';
import type { Code } from './code.ts';
import { print, type Target } from './print.ts';

const isScratch = (column: string): boolean => COLUMNS[column as ColumnName].kept === 'scratch';
const addressOf = (column: string): string =>
  isScratch(column) ? `offset + ${scratchAt(column as ColumnName)}` : `${column}At + offset`;
const masked = (text: string, old: string, mask?: string): string =>
  mask ? `v128.bitselect(${text}, ${old}, ${mask})` : text;

/**
 * Constants are loaded from `constants`, which this adds to. Written in place, V8 would build each one again in every
 * turn of the loop. Helpers are inlined, because a call would push every SIMD register to the stack.
 */
export function toSimd(name: string, code: Code, inputs: Inputs, constants: number[]): string {
  const paths = [...inputs.keys()];
  let masks = 0;

  function constant(bits: number): string {
    if (!constants.includes(bits)) constants.push(bits);
    return `v128.load32_splat(CONSTANTS + ${constants.indexOf(bits) * 4})`;
  }

  const target: Target = {
    language: 'simd',
    spell({ type }, source, operands) {
      switch (source.kind) {
        case 'constant':
          if (type === 'float') return constant(new Int32Array(Float32Array.of(Number(source.value)).buffer)[0]);
          return constant(type === 'bool' ? -Number(source.value) : Number(source.value));
        case 'input': {
          const address = INPUTS_AT + paths.indexOf(source.path) * 4;
          return inputs.get(source.path) === 'table' ? `load<i32>(${address})` : `v128.load32_splat(${address})`;
        }
        case 'index':
          return 'inline.always(laneIndices(offset >> 2))';
        case 'column':
          return `v128.load(${addressOf(source.column)})`;
        case 'row':
          return `inline.always(rowAddresses(${operands[0]} + ${source.offset * 4}, ${operands[1]}))`;
        case 'entry': {
          const half = `${operands[0]}${source.offset < 2 ? 'Low' : 'High'}`;
          return `f32x4.shuffle(${half}0, ${half}1, ${source.offset & 1 ? '2, 3, 6, 7' : '0, 1, 4, 5'})`;
        }
        default:
          throw new Error(`A ${source.kind} has no SIMD.`);
      }
    },
    define(value, own, text) {
      return value.source.kind === 'row' ? transposeRow(own, text) : `const ${own} = ${text};`;
    },
    declare: (_variable, own, text) => `let ${own} = ${text};`,
    assign: (own, text, mask) => `${own} = ${masked(text, own, mask)};`,
    store: (column, text, mask) =>
      `v128.store(${addressOf(column)}, ${masked(text, `v128.load(${addressOf(column)})`, mask)});`,
    fill: (table, text) => `v128.store(${table} + offset, ${text});`,
    list: (list, mask) =>
      `inline.always(listLanes(${listAt(list)}, ${listLengthAt(list)}, from + (offset >> 2), to, ${mask ?? constant(-1)}));`,
    branch(condition, text, mask, inner) {
      if (!condition.varies) return [`if (${text}Holds) {`, ...inner(mask), '}'];
      const own = `mask${masks++}`;
      const lanes = mask ? `v128.and(${mask}, ${text})` : text;
      return [`const ${own} = ${lanes};`, `if (v128.any_true(${own})) {`, ...inner(own), '}'];
    },
  };

  const { preamble, body } = print(code, target);
  const flags = code.preamble.statements.flatMap((statement) =>
    statement.kind === 'compute' && body.includes(`if (t${statement.value.id}Holds) {`) ? `t${statement.value.id}` : [],
  );
  const columns = STORED_COLUMNS.filter((column) => code.reads.has(column) || code.writes.has(column));
  return [
    `export function ${name}(columns: i32, from: i32, to: i32): void {`,
    ...columns.map(
      (column) => `const ${column}At = load<i32>(columns, ${STORED_COLUMNS.indexOf(column) * 4}) + from * 4;`,
    ),
    ...preamble,
    ...flags.map((flag) => `const ${flag}Holds = v128.any_true(${flag});`),
    'for (let offset = 0, end = (to - from) * 4; offset < end; offset += 16) {',
    ...body,
    '}',
    '}',
  ].join('\n');
}

/** Loads four entries for each lane, and starts to transpose them. The optimiser drops a half that nothing reads. */
function transposeRow(name: string, addresses: string): string {
  const lines = [`const ${name} = ${addresses};`];
  for (const lane of [0, 1, 2, 3])
    lines.push(`const ${name}Lane${lane} = v128.load(i32x4.extract_lane(${name}, ${lane}));`);
  for (const pair of [0, 1]) {
    const lanes = `${name}Lane${pair * 2}, ${name}Lane${pair * 2 + 1}`;
    lines.push(`const ${name}Low${pair} = f32x4.shuffle(${lanes}, 0, 4, 1, 5);`);
    lines.push(`const ${name}High${pair} = f32x4.shuffle(${lanes}, 2, 6, 3, 7);`);
  }
  return lines.join('\n');
}
