/** AssemblyScript for groups of four particles. `assembly/lanes.ts` has the functions that it calls. */
import { COLUMNS, type ColumnName, STORED_COLUMNS } from '../src/effect/columns.ts';
import { INPUTS_AT, listAt, listLengthAt, scratchAt } from '../src/sim/memory/layout.ts';
import type { Inputs } from './arguments.ts';
import type { Code } from './code.ts';
import { print, type Target } from './print.ts';

/** Stands for the group's number in a line that is written once for each group in a turn of the loop. */
const GROUP = '#';

/** A column's pointer and its constant offset, which WebAssembly adds for nothing. */
function addressOf(column: string): [string, string] {
  const name = column as ColumnName;
  if (COLUMNS[name].kept === 'scratch') return ['offset', `${scratchAt(name)} + ${GROUP} * 16`];
  return [`${column}At + offset`, `${GROUP} * 16`];
}

const load = (column: string): string => `v128.load(${addressOf(column).join(', ')})`;
const masked = (text: string, old: string, mask?: string): string =>
  mask ? `v128.bitselect(${text}, ${old}, ${mask})` : text;

/**
 * One turn of the loop takes `groups` groups, which share its branches and hide each other's latency. Constants are loaded from
 * `constants`, which this adds to: written in place, V8 would build each one again in every turn. Helpers are inlined,
 * because a call would push every SIMD register to the stack.
 */
export function toSimd(name: string, code: Code, inputs: Inputs, groups: number, constants: number[]): string {
  const paths = [...inputs.keys()];
  const forEachGroup = (text: string): string[] =>
    Array.from({ length: groups }, (_, group) => text.replaceAll(GROUP, String(group)));
  const firstOfGroup = `(offset >> 2) + ${GROUP} * 4`;
  const flags = new Set<string>();
  let masks = 0;

  function constant(bits: number): string {
    if (!constants.includes(bits)) constants.push(bits);
    return `v128.load32_splat(CONSTANTS + ${constants.indexOf(bits) * 4})`;
  }

  const target: Target = {
    language: 'simd',
    varyingSuffix: `_${GROUP}`,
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
          return `inline.always(laneIndices(${firstOfGroup}))`;
        case 'column':
          return load(source.column);
        case 'row':
          return `inline.always(rowAddresses(${operands[0]}, ${operands[1]}))`;
        case 'entry': {
          const half = `${operands[0]}${source.offset < 2 ? 'Low' : 'High'}`;
          return `f32x4.shuffle(${half}0, ${half}1, ${source.offset & 1 ? '2, 3, 6, 7' : '0, 1, 4, 5'})`;
        }
        default:
          throw new Error(`A ${source.kind} has no SIMD.`);
      }
    },
    define: ({ source }, own, text) =>
      source.kind === 'row' ? transposeRow(own, text, source.offset) : `const ${own} = ${text};`,
    declare: (_variable, own, text) => `let ${own} = ${text};`,
    assign: (own, text, mask) => `${own} = ${masked(text, own, mask)};`,
    store(column, text, mask) {
      const [pointer, offset] = addressOf(column);
      return `v128.store(${pointer}, ${masked(text, load(column), mask)}, ${offset});`;
    },
    fill: (table, first, second) =>
      ['0, 4, 1, 5', '2, 6, 3, 7']
        .map((lanes) => `f32x4.shuffle(${first}, ${second}, ${lanes})`)
        .map((pairs, half) => `v128.store(${table} + offset * 2, ${pairs}, ${GROUP} * 32 + ${half * 16});`)
        .join('\n'),
    list: (list, mask = constant(-1)) =>
      `inline.always(listLanes(${listAt(list)}, ${listLengthAt(list)}, from + ${firstOfGroup}, to, ${mask}));`,
    branch(condition, text, mask, inner) {
      if (!condition.varies) {
        flags.add(text);
        return [`if (${text}Holds) {`, ...inner(mask), '}'];
      }
      const own = `mask${masks++}_${GROUP}`;
      const any = forEachGroup(own).reduce((some, one) => `v128.or(${some}, ${one})`);
      return [
        `const ${own} = ${mask ? `v128.and(${mask}, ${text})` : text};`,
        `if (v128.any_true(${any})) {`,
        ...inner(own),
        '}',
      ];
    },
  };

  const { preamble, body } = print(code, target);
  const columns = STORED_COLUMNS.filter((column) => code.reads.has(column) || code.writes.has(column));
  return [
    `export function ${name}(columns: i32, from: i32, to: i32): void {`,
    ...columns.map((one) => `const ${one}At = load<i32>(columns, ${STORED_COLUMNS.indexOf(one) * 4}) + from * 4;`),
    ...preamble,
    ...[...flags].map((flag) => `const ${flag}Holds = v128.any_true(${flag});`),
    `for (let offset = 0, end = (to - from) * 4; offset < end; offset += ${groups * 16}) {`,
    ...body.flatMap((line) => (line.includes(GROUP) ? forEachGroup(line) : line)),
    '}',
    '}',
  ].join('\n');
}

/** Loads four entries for each lane, and starts to transpose them. The optimiser drops a half that nothing reads. */
function transposeRow(name: string, addresses: string, offset: number): string {
  const lines = [`const ${name} = ${addresses};`];
  for (const lane of [0, 1, 2, 3])
    lines.push(`const ${name}Lane${lane} = v128.load(i32x4.extract_lane(${name}, ${lane}), ${offset * 4});`);
  for (const pair of [0, 1]) {
    const lanes = `${name}Lane${pair * 2}, ${name}Lane${pair * 2 + 1}`;
    lines.push(`const ${name}Low${pair} = f32x4.shuffle(${lanes}, 0, 4, 1, 5);`);
    lines.push(`const ${name}High${pair} = f32x4.shuffle(${lanes}, 2, 6, 3, 7);`);
  }
  return lines.join('\n');
}
