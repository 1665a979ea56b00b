/** What lasts from one pass to the next: the fields of tables, and arrays of a fixed length. Each has a constant address. */
import type { ESTree } from 'vite';
import { TABLES_AT } from '../../src/sim/contacts/bodies/scratch-layout.ts';
import { nameOfType } from '../arguments.ts';
import type { Declaration } from '../modules.ts';
import { Refusal } from '../refusal.ts';
import { ARRAYS, type ArrayType, constantOf, convert, isArray, spellType, type Type, type Value } from './values.ts';

/** The one instance of a class, which its module exports. */
export interface Table {
  name: string;
  kind: Declaration<ESTree.Class>;
}

/** JavaScript sends it before each pass, and takes it back afterwards if a pass may have written it. */
export interface Field {
  /** As `table.field`, or `table.field.length`. */
  path: string;
  type: Type;
  at: number;
  isWritten: boolean;
}

const FIELD_BYTES = 8;

/** The kind of array that an expression makes with `new`, if it makes one. */
export function arrayMadeBy(node: ESTree.Expression | null): ArrayType | undefined {
  const name = node?.type === 'NewExpression' && node.callee.type === 'Identifier' ? node.callee.name : '';
  return name in ARRAYS ? (name as ArrayType) : undefined;
}

export function memberOf({ name: owner, kind }: Table, name: string): ESTree.ClassElement {
  const member = kind.node.body.body.find((one) => 'key' in one && 'name' in one.key && one.key.name === name);
  if (!member) throw new Refusal(`\`${owner}\` does not itself declare \`${name}\``);
  return member;
}

function typeOfField({ value, typeAnnotation }: ESTree.PropertyDefinition): Type {
  const first = value?.type === 'Literal' ? typeof value.value : undefined;
  if (first === 'number') return nameOfType(typeAnnotation?.typeAnnotation) === 'Int' ? 'i32' : 'f64';
  const type = first === 'boolean' ? 'bool' : arrayMadeBy(value);
  if (!type) throw new Refusal('a field must start as a number, a boolean or a typed array');
  return type;
}

export class State {
  readonly fields = new Map<string, Field>();
  /** The module of each table, by its name. */
  readonly tables = new Map<string, string>();
  private readonly fixedArrays = new Map<ESTree.Node, number>();
  private end = 0;

  fieldOf(table: Table, name: string, definition: ESTree.PropertyDefinition): Value {
    const { path: module } = table.kind.module;
    if ((this.tables.get(table.name) ?? module) !== module)
      throw new Refusal(`two tables are called \`${table.name}\``);
    this.tables.set(table.name, module);
    const path = `${table.name}.${name}`;
    const { type, text, assign } = this.field(path, typeOfField(definition));
    if (!isArray(type)) return { type, text, assign };
    return { type, text, length: () => ({ ...this.field(`${path}.length`, 'i32'), assign: undefined }) };
  }

  /** Only passes see it, so nothing that JavaScript leaves in its own copy reaches them. */
  fixedArray(declaration: ESTree.Node, type: ArrayType, length: number): Value {
    const at = this.fixedArrays.get(declaration) ?? this.take(length << ARRAYS[type].shift);
    this.fixedArrays.set(declaration, at);
    return { type, text: `usize(${at})`, length: () => constantOf(length) };
  }

  private field(path: string, type: Type): Value {
    const field = this.fields.get(path) ?? { path, type, at: this.take(FIELD_BYTES), isWritten: false };
    this.fields.set(path, field);
    return {
      type,
      text: `load<${spellType(type)}>(${field.at})`,
      assign(value): string {
        field.isWritten = true;
        return `store<${type}>(${field.at}, ${convert(value, type)})`;
      },
    };
  }

  private take(bytes: number): number {
    const at = this.end;
    this.end += Math.ceil(bytes / FIELD_BYTES) * FIELD_BYTES;
    if (this.end > TABLES_AT) throw new Refusal(`the fields and fixed arrays take more than ${TABLES_AT} bytes`);
    return at;
  }
}
