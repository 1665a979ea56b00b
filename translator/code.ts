/** A kernel with every call inlined: typed values, each computed once, and the statements that use them. */
import { FOLDS, OPERATIONS, type Operation, type Type } from './operations.ts';
import { Refusal } from './refusal.ts';

/** Where a value comes from. */
export type Source =
  | { kind: 'constant'; value: number | boolean }
  | { kind: 'input'; path: string }
  | { kind: 'index' }
  | { kind: 'column'; column: string }
  | { kind: 'variable' }
  | { kind: 'operation'; operation: Operation }
  /** A shift's distance, which every target wants as a plain number. */
  | { kind: 'distance'; value: number }
  /** Four neighbouring entries of a table, which SIMD loads at once; and one of the four. */
  | { kind: 'row'; offset: number }
  | { kind: 'entry'; offset: number }
  /** A call that the shader answers with a vec4, and one of its parts. */
  | { kind: 'native'; name: string }
  | { kind: 'part'; part: number };

export interface Value {
  id: number;
  type: Type;
  source: Source;
  operands: Value[];
  /** False where it is the same for every particle. Such values are computed once, ahead of the loop. */
  varies: boolean;
}

/** A value, or a literal that takes its type from what it meets. */
export type Operand = Value | number | boolean;

export type Statement =
  | { kind: 'compute'; value: Value }
  | { kind: 'declare' | 'assign'; variable: Value; value: Value }
  | { kind: 'store'; column: string; value: Value }
  | { kind: 'fill'; table: Value; first: Value; second: Value }
  | { kind: 'list'; list: number }
  | { kind: 'if'; condition: Value; body: Statement[] };

export interface Block {
  statements: Statement[];
  /** Values that are in scope, by how they were made, and the value that each column is known to hold. */
  known: Map<string, Value>;
}

const newBlock = (): Block => ({ statements: [], known: new Map() });

export class Code {
  readonly preamble = newBlock();
  readonly body = newBlock();
  readonly reads = new Set<string>();
  readonly writes = new Set<string>();
  /** Statements so far that change anything outside the kernel. */
  changes = 0;
  private readonly blocks = [this.body];
  private readonly lists = new Set<number>();
  private nextId = 0;

  /** The value with this source and these operands. It is made only if none in scope is the same. */
  value(type: Type, source: Source, operands: Value[] = [], varies = operands.some((one) => one.varies)): Value {
    const key = keyOf(type, source, operands);
    const found = [this.preamble, ...this.blocks].findLast(({ known }) => known.has(key))?.known.get(key);
    if (found) return found;
    const value = { id: this.nextId++, type, source, operands, varies };
    const block = varies ? this.block : this.preamble;
    block.known.set(key, value);
    block.statements.push({ kind: 'compute', value });
    return value;
  }

  as(type: Type, operand: Operand): Value {
    const found = typeOf(operand) ?? (type === 'bool' ? 'float' : type);
    if (found !== type) throw new Refusal(`expected ${type}, found ${found}. Convert with int() or float()`);
    if (typeof operand === 'object') return operand;
    if (Number.isNaN(operand) || Math.abs(Number(operand)) === Infinity)
      throw new Refusal('shaders need not support NaN or Infinity');
    if (type === 'int' && !Number.isInteger(operand)) throw new Refusal(`${operand} is not an integer`);
    return this.value(type, { kind: 'constant', value: type === 'int' ? Number(operand) | 0 : operand });
  }

  apply(name: string, operands: Operand[]): Operand {
    const [first, second] = operands;
    const fold = FOLDS[name];
    if (fold && operands.every((one) => typeof one !== 'object')) return fold(first as number, second as number);
    const type = operands.map(typeOf).find(Boolean) ?? 'float';
    const operation = OPERATIONS[type][name];
    if (!operation) throw new Refusal(`\`${name}\` cannot be translated for ${type} values`);
    if (operation.scalar.includes('$1') !== (operands.length === 2) || operands.length > 2)
      throw new Refusal(`\`${name}\` has the wrong number of arguments`);
    // Integers always wrap and `%` is unsigned, so these two, which plain JavaScript needs, do nothing.
    if ((name === '|' || name === '>>>') && second === 0) return first;
    // Dividing by a power of two is exactly the quicker product.
    if (name === '/' && typeof second === 'number' && Number.isInteger(Math.log2(second)))
      return this.apply('*', [first, 1 / second]);
    const isShift = name === '<<' || name === '>>>';
    if (isShift && typeof second !== 'number') throw new Refusal('a shift needs a constant distance');
    const values = operands.map((one, place) =>
      isShift && place === 1 ? this.value('int', { kind: 'distance', value: Number(one) }) : this.as(type, one),
    );
    return this.value(operation.gives, { kind: 'operation', operation }, values);
  }

  choose(condition: Operand, whenTrue: Operand, whenFalse: Operand): Operand {
    const type = typeOf(whenTrue) ?? typeOf(whenFalse) ?? 'float';
    const operands = [this.as('bool', condition), this.as(type, whenTrue), this.as(type, whenFalse)];
    return this.value(type, { kind: 'operation', operation: OPERATIONS[type].choose as Operation }, operands);
  }

  load(column: string, type: Type): Value {
    const firstFree = this.nextId;
    const value = this.value(type, { kind: 'column', column }, [], true);
    if (value.id >= firstFree) this.reads.add(column);
    return value;
  }

  store(column: string, type: Type, operand: Operand): void {
    const value = this.as(type, operand);
    const key = keyOf(type, { kind: 'column', column }, []);
    for (const { known } of this.blocks) known.delete(key);
    this.block.known.set(key, value);
    this.writes.add(column);
    this.add({ kind: 'store', column, value });
  }

  /** A variable that holds `initial` until a branch assigns to it. */
  declare(type: Type, initial: Operand): Value {
    const variable: Value = { id: this.nextId++, type, source: { kind: 'variable' }, operands: [], varies: true };
    this.add({ kind: 'declare', variable, value: this.as(type, initial) });
    return variable;
  }

  add(statement: Statement): void {
    if (statement.kind === 'fill' && this.blocks.length > 1) throw new Refusal('a table cannot be written in a branch');
    if (statement.kind === 'list' && this.lists.has(statement.list))
      throw new Refusal('a list may be added to in one place');
    if (statement.kind === 'list') this.lists.add(statement.list);
    if (['store', 'fill', 'list'].includes(statement.kind)) this.changes++;
    this.block.statements.push(statement);
  }

  /** Returns the statements that `write` adds, which become the body of a branch. */
  capture(write: () => void): Statement[] {
    this.blocks.push(newBlock());
    write();
    return this.blocks.splice(-1)[0].statements;
  }

  private get block(): Block {
    return this.blocks[this.blocks.length - 1];
  }
}

export function typeOf(operand: Operand): Type | undefined {
  if (typeof operand === 'object') return operand.type;
  return typeof operand === 'boolean' ? 'bool' : undefined;
}

function keyOf(type: Type, source: Source, operands: Value[]): string {
  return JSON.stringify([type, source, operands.map(({ id }) => id)]);
}
