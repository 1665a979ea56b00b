/** Translates the expressions of one function. */
import type { ESTree } from 'vite';
import { nameOfType } from '../arguments.ts';
import type { Declaration, Module } from '../modules.ts';
import { at, isMath, nameOf, Refusal } from '../refusal.ts';
import { arrayMadeBy, memberOf, type State, type Table } from './state.ts';
import {
  asCondition,
  BUILT_INS,
  binary,
  commonType,
  constantOf,
  convert,
  entryOf,
  fill,
  unary,
  type Value,
} from './values.ts';

/** A function, or a method with the table that is its `this`. */
export interface Callee {
  name: string;
  node: ESTree.Function | ESTree.ArrowFunctionExpression;
  module: Module;
  table?: Table;
}

/** What an expression can stand for. Only a `Value` exists while the pass runs. */
export type Meaning = Value | Table | Callee | { constants: ESTree.ObjectExpression; module: Module };

export interface Scope {
  module: Module;
  locals: Map<string, Meaning>;
  state: State;
  call(callee: Callee, values: Value[]): Value;
}

const NOT_CONSTANT = 'an object must be a constant of its module, and `as const`';

export function valueOf(node: ESTree.Node, scope: Scope): Value {
  const meaning = evaluate(node, scope);
  if (!('text' in meaning)) throw new Refusal('expected a number, a boolean or an array');
  return meaning;
}

export function evaluate(node: ESTree.Node, scope: Scope): Meaning {
  const value = (part: ESTree.Node): Value => valueOf(part, scope);
  return at(scope.module, node, (): Meaning => {
    switch (node.type) {
      case 'Literal':
        if (typeof node.value === 'number') return constantOf(node.value);
        if (typeof node.value === 'boolean') return { type: 'bool', text: String(node.value) };
        throw new Refusal('only numbers and booleans can be translated');
      case 'Identifier':
      case 'ThisExpression': {
        const name = node.type === 'Identifier' ? node.name : 'this';
        return scope.locals.get(name) ?? evaluateGlobal(scope.module.find(name), scope);
      }
      case 'TSAsExpression':
        if (node.expression.type !== 'ObjectExpression') return evaluate(node.expression, scope);
        if (scope.locals.size > 0 || nameOfType(node.typeAnnotation) !== 'const') throw new Refusal(NOT_CONSTANT);
        return { constants: node.expression, module: scope.module };
      case 'UnaryExpression':
        return unary(node.operator, value(node.argument));
      case 'BinaryExpression':
      case 'LogicalExpression':
        return binary(node.operator, value(node.left), value(node.right));
      case 'ConditionalExpression': {
        const [one, other] = [value(node.consequent), value(node.alternate)];
        const type = commonType(one, other);
        return { type, text: `(${asCondition(value(node.test))} ? ${convert(one, type)} : ${convert(other, type)})` };
      }
      case 'ObjectExpression':
        throw new Refusal(NOT_CONSTANT);
      case 'MemberExpression':
        if (node.computed) return entryOf(value(node.object), value(node.property));
        return evaluateMember(evaluate(node.object, scope), nameOf(node.property), scope);
      case 'CallExpression':
        return evaluateCall(node, scope);
      default:
        throw new Refusal(`${node.type} cannot be translated here`);
    }
  });
}

const atTopOf = (module: Module, scope: Scope): Scope => ({ ...scope, module, locals: new Map() });

function evaluateGlobal({ name, node, module }: Declaration, scope: Scope): Meaning {
  if (node.type === 'FunctionDeclaration') return { name, node, module };
  if (node.type !== 'VariableDeclarator' || !node.init) throw new Refusal(`\`${name}\` has no value`);
  const { init } = node;
  if (init.type === 'ArrowFunctionExpression') return { name, node: init, module };
  if (init.type !== 'NewExpression') return evaluate(init, atTopOf(module, scope));
  const array = arrayMadeBy(init);
  if (array) {
    const { constant } = valueOf(init.arguments[0], atTopOf(module, scope));
    if (constant === undefined) throw new Refusal(`\`${name}\` needs a constant length`);
    return scope.state.fixedArray(node, array, constant);
  }
  const kind = module.find(nameOf(init.callee));
  if (kind.node.type !== 'ClassDeclaration' || kind.module !== module)
    throw new Refusal(`\`${name}\` must be of a class in its own module`);
  return { name, kind: { ...kind, node: kind.node } };
}

export function evaluateMember(owner: Meaning, name: string, scope: Scope): Meaning {
  if ('kind' in owner) {
    const member = memberOf(owner, name);
    if (member.type === 'PropertyDefinition') return scope.state.fieldOf(owner, name, member);
    if (member.type === 'MethodDefinition' && member.kind === 'method')
      return { name, node: member.value, module: owner.kind.module, table: owner };
  } else if ('constants' in owner) {
    const property = owner.constants.properties.find((one) => one.type === 'Property' && nameOf(one.key) === name);
    if (property?.type === 'Property') return evaluate(property.value, atTopOf(owner.module, scope));
  } else if ('text' in owner && owner.length && name === 'length') return owner.length();
  throw new Refusal(`\`${name}\` cannot be read here`);
}

function evaluateCall({ callee, arguments: given }: ESTree.CallExpression, scope: Scope): Value {
  const values = given.map((one) => valueOf(one, scope));
  const member = callee.type === 'MemberExpression' && !callee.computed ? callee : undefined;
  if (member && nameOf(member.property) === 'fill') return fill(valueOf(member.object, scope), values);
  if (member && isMath(member.object)) return callBuiltIn(`Math.${nameOf(member.property)}`, values);
  if (callee.type === 'Identifier' && callee.name === 'Number') return callBuiltIn(callee.name, values);
  const called = evaluate(callee, scope);
  if (!('node' in called)) throw new Refusal('expected a function');
  if (called.module.path.endsWith('kernel-language.ts') && called.name in BUILT_INS)
    return callBuiltIn(called.name, values);
  return scope.call(called, values);
}

function callBuiltIn(name: string, values: Value[]): Value {
  const builtIn = BUILT_INS[name];
  if (!builtIn) throw new Refusal(`\`${name}\` cannot be translated`);
  if (builtIn.length !== values.length) throw new Refusal(`\`${name}\` has the wrong number of arguments`);
  return builtIn(...values);
}
