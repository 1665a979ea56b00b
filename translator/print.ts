/** Turns `Code` into lines of any target. Values that nothing uses are left out, and those used once are inlined. */
import type { Code, Source, Statement, Value } from './code.ts';

export type Leaf = Exclude<Source, { kind: 'operation' | 'variable' | 'distance' }>;

/** How one language spells things. `mask` names the lanes that a branch runs for, where there are lanes. */
export interface Target {
  language: 'scalar' | 'simd' | 'glsl';
  /** Ends the name of each value that varies. */
  varyingSuffix?: string;
  spell(value: Value, source: Leaf, operands: string[]): string;
  define(value: Value, name: string, text: string): string;
  declare(variable: Value, name: string, text: string): string;
  assign(name: string, text: string, mask: string | undefined): string;
  store(column: string, text: string, mask: string | undefined): string;
  fill(table: string, first: string, second: string): string;
  list(list: number, mask: string | undefined): string;
  /** `inner` prints the branch's body under a mask. */
  branch(condition: Value, text: string, mask: string | undefined, inner: (mask?: string) => string[]): string[];
}

function countUses(statements: Statement[], uses: Map<Value, number>): Map<Value, number> {
  function use(value: Value, isLooped: boolean): void {
    const before = uses.get(value) ?? 0;
    // Used in the loop, a value from before it counts for many.
    uses.set(value, before + (isLooped && !value.varies ? 2 : 1));
    if (before === 0) for (const operand of value.operands) use(operand, value.varies);
  }
  for (const statement of statements) {
    if (statement.kind === 'if') {
      use(statement.condition, true);
      countUses(statement.body, uses);
    } else if (statement.kind === 'fill') {
      // SIMD spells each of the pair twice.
      const { table, first, second } = statement;
      for (const value of [table, first, first, second, second]) use(value, true);
    } else if (statement.kind !== 'compute' && statement.kind !== 'list') use(statement.value, true);
  }
  return uses;
}

/** The lines that come before the loop over particles, and those inside it. */
export function print(code: Code, target: Target): { preamble: string[]; body: string[] } {
  const uses = countUses(code.body.statements, new Map());
  const nameOf = ({ id, varies }: Value): string => `t${id}${varies ? (target.varyingSuffix ?? '') : ''}`;

  function hasName(value: Value): boolean {
    const { kind } = value.source;
    // A column is read where the source reads it, since it may be written before its value is used.
    if (kind === 'variable' || kind === 'column' || kind === 'row') return true;
    if (kind === 'distance' || (kind === 'constant' && target.language !== 'simd')) return false;
    return (uses.get(value) ?? 0) > 1;
  }

  const refer = (value: Value): string => (hasName(value) ? nameOf(value) : spell(value));

  function spell(value: Value): string {
    const { source } = value;
    const operands = value.operands.map(refer);
    if (source.kind === 'variable') return nameOf(value);
    if (source.kind === 'distance') return String(source.value);
    if (source.kind !== 'operation') return target.spell(value, source, operands);
    return source.operation[target.language].replace(/\$(\d)/g, (_, place: string) => operands[Number(place)]);
  }

  function lines(statements: Statement[], mask?: string): string[] {
    return statements.flatMap((statement) => {
      switch (statement.kind) {
        case 'compute': {
          const { value } = statement;
          return uses.has(value) && hasName(value) ? target.define(value, nameOf(value), spell(value)) : [];
        }
        case 'declare':
          return target.declare(statement.variable, nameOf(statement.variable), refer(statement.value));
        case 'assign':
          return target.assign(nameOf(statement.variable), refer(statement.value), mask);
        case 'store':
          return target.store(statement.column, refer(statement.value), mask);
        case 'fill':
          return target.fill(refer(statement.table), refer(statement.first), refer(statement.second));
        case 'list':
          return target.list(statement.list, mask);
        case 'if':
          return target.branch(statement.condition, refer(statement.condition), mask, (inner) =>
            lines(statement.body, inner),
          );
      }
    });
  }

  return { preamble: lines(code.preamble.statements), body: lines(code.body.statements) };
}

/** The shortest decimal that is this Float32. */
export function shortFloat(value: number): string {
  const wanted = Math.fround(value);
  let digits = 1;
  while (Math.fround(Number(wanted.toPrecision(digits))) !== wanted) digits++;
  return String(Number(wanted.toPrecision(digits)));
}
