/** What a kernel is called with: a particle, whose fields are columns, and settings, which become numbered inputs. */
import type { ESTree } from 'vite';
import { COLUMNS, type ColumnName, LAUNCH_INPUTS } from '../src/effect/columns.ts';
import type { Code, Operand, Value } from './code.ts';
import type { Declaration, Module } from './modules.ts';
import type { Type } from './operations.ts';
import { Refusal } from './refusal.ts';

/** An object. It exists only while translating. */
export interface Fields {
  /** Only an object literal has these, and only one of those can differ between the sides of a branch. */
  names?: string[];
  get(name: string): Meaning;
  set?(name: string, value: Operand): void;
}

/** What an expression can stand for. */
export type Meaning = Operand | Fields | { table: Value } | Declaration<ESTree.Function> | undefined;

/** The inputs of one kernel, by their paths from `settings` or `moment`. Each takes one word, in this order. */
export type Inputs = Map<string, Type | 'table'>;

export function particleFields(code: Code): Fields {
  function columnOf(name: string): [ColumnName, Type] {
    const column = (LAUNCH_INPUTS as Record<string, ColumnName | undefined>)[name] ?? (name as ColumnName);
    if (!Object.hasOwn(COLUMNS, column)) throw new Refusal(`a particle has no column \`${name}\``);
    return [column, COLUMNS[column].type];
  }
  return {
    get: (name) => (name === 'index' ? code.value('int', { kind: 'index' }, [], true) : code.load(...columnOf(name))),
    set: (name, value) => code.store(...columnOf(name), value),
  };
}

export function nameOfType(type: ESTree.TSType | undefined): string | undefined {
  return type?.type === 'TSTypeReference' && type.typeName.type === 'Identifier' ? type.typeName.name : type?.type;
}

const INPUT_TYPES: Record<string, Type | 'table' | undefined> = {
  TSNumberKeyword: 'float',
  TSBooleanKeyword: 'bool',
  Int: 'int',
  Table: 'table',
};

/** A setting of the named type, or an object of them where the type is an interface. */
export function setting(
  code: Code,
  inputs: Inputs,
  path: string,
  typeName: string | undefined,
  module: Module,
): Meaning {
  const type = INPUT_TYPES[typeName ?? ''];
  if (type) {
    inputs.set(path, type);
    const value = code.value(type === 'table' ? 'int' : type, { kind: 'input', path });
    return type === 'table' ? { table: value } : value;
  }
  if (typeName === 'TSUndefinedKeyword') return undefined;
  if (!typeName || typeName.startsWith('TS'))
    throw new Refusal(`\`${path}\` must be a number, a boolean, an Int, a Table or an interface of those`);
  const owner = module.find(typeName);
  return {
    get(name): Meaning {
      const members = owner.node.type === 'TSInterfaceDeclaration' ? owner.node.body.body : [];
      const member = members
        .filter((one) => one.type === 'TSPropertySignature')
        .find(({ key, optional }) => key.type === 'Identifier' && key.name === name && !optional);
      if (!member) throw new Refusal(`\`${typeName}\` does not itself declare a required \`${name}\``);
      return setting(code, inputs, `${path}.${name}`, nameOfType(member.typeAnnotation?.typeAnnotation), owner.module);
    },
  };
}
