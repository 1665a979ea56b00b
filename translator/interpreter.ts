/**
 * Runs a kernel's syntax tree on symbols instead of numbers, which leaves its `Code`. Calls are inlined, and loops
 * are unrolled. Any syntax that is not handled here is refused, with its place.
 */
import type { ESTree } from 'vite';
import { type Fields, type Inputs, type Meaning, nameOfType, particleFields, setting } from './arguments.ts';
import { Code, type Operand, type Statement, typeOf, type Value } from './code.ts';
import type { Declaration, Module } from './modules.ts';
import { at, isMath, nameOf, Refusal } from './refusal.ts';

const MOST_TURNS = 32;
const DEEPEST_CALL = 32;
/** The functions of `src/math/kernel-language.ts` that are operations, and those that are statements. */
const CONVERSIONS = ['int', 'float', 'bitsOf', 'floatOf'];
const STATEMENTS = ['addToList', 'writePair'];
const MATH_CONSTANTS: Record<string, number | undefined> = { PI: Math.PI, SQRT2: Math.SQRT2 };

/** One call in progress. */
interface Call {
  module: Module;
  locals: Map<string, Meaning>;
  depth: number;
}

/** `isShader` leaves each function that is marked `@native` to the shader's own of that name. */
export function interpret(kernel: Declaration<ESTree.Function>, inputs: Inputs, isShader: boolean): Code {
  const interpreter = new Interpreter(isShader);
  const { code } = interpreter;
  const { node, module } = kernel;
  at(module, node, () => {
    const settings = node.params
      .slice(1)
      .map((param, place) => setting(code, inputs, place ? 'moment' : 'settings', annotationOf(param), module));
    interpreter.call(kernel, [particleFields(code), ...settings], 0);
  });
  return code;
}

function annotationOf(param: ESTree.ParamPattern): string | undefined {
  const { typeAnnotation } = param as { typeAnnotation?: ESTree.TSTypeAnnotation | null };
  return nameOfType(typeAnnotation?.typeAnnotation);
}

function operand(meaning: Meaning): Operand {
  if (meaning !== undefined && (typeof meaning !== 'object' || 'id' in meaning)) return meaning;
  throw new Refusal('expected a number or a boolean');
}

function fields(meaning: Meaning): Fields {
  if (typeof meaning === 'object' && 'get' in meaning) return meaning;
  throw new Refusal('expected an object');
}

const isTable = (meaning: Meaning): meaning is { table: Value } => typeof meaning === 'object' && 'table' in meaning;

function objectOf(entries: Map<string, Meaning>): Fields {
  return {
    names: [...entries.keys()],
    get(name): Meaning {
      if (!entries.has(name)) throw new Refusal(`the object has no \`${name}\``);
      return entries.get(name);
    },
  };
}

/** `if (…) return;` */
function isGuard(node: ESTree.Statement): node is ESTree.IfStatement {
  if (node.type !== 'IfStatement' || node.alternate) return false;
  return node.consequent.type === 'ReturnStatement' && !node.consequent.argument;
}

class Interpreter {
  readonly code = new Code();
  private readonly isShader: boolean;

  constructor(isShader: boolean) {
    this.isShader = isShader;
  }

  call({ name, node, module, comment }: Declaration<ESTree.Function>, values: Meaning[], depth: number): Meaning {
    if (depth > DEEPEST_CALL) throw new Refusal(`\`${name}\` calls itself`);
    if (module.path.endsWith('kernel-language.ts') && [...CONVERSIONS, ...STATEMENTS].includes(name))
      return this.callLanguage(name, values);
    if (this.isShader && comment.includes('@native')) return this.callNative(name, values);
    const call: Call = { module, locals: new Map(), depth };
    for (const [place, param] of node.params.entries()) this.bind(param, values[place], call);
    const statements = node.body?.body ?? [];
    const last = statements.at(-1);
    const result = last?.type === 'ReturnStatement' ? last.argument : null;
    if (result) for (const statement of statements.slice(0, -1)) this.run(statement, call);
    else this.runGuarded(statements, call);
    return result ? this.evaluate(result, call) : undefined;
  }

  private callLanguage(name: string, values: Meaning[]): Meaning {
    const { code } = this;
    if (CONVERSIONS.includes(name)) return code.apply(name, values.map(operand));
    const [owner, ...rest] = values;
    if (name === 'writePair' && isTable(owner)) {
      const [first, second] = rest.map((one) => code.as('float', operand(one)));
      code.add({ kind: 'fill', table: owner.table, first, second });
    } else if (name === 'addToList' && typeof rest[0] === 'number') code.add({ kind: 'list', list: rest[0] });
    else throw new Refusal(`\`${name}\` needs ${name === 'writePair' ? 'a Table' : 'a constant list'}`);
    return undefined;
  }

  private callNative(name: string, values: Meaning[]): Fields {
    const { code } = this;
    const operands = values.filter((one) => !isTable(one)).map((one) => code.as('float', operand(one)));
    const result = code.value('float', { kind: 'native', name }, operands);
    const parts = ['red', 'green', 'blue', 'alpha'];
    return objectOf(new Map(parts.map((key, part) => [key, code.value('float', { kind: 'part', part }, [result])])));
  }

  /** A function's own statements. What follows a guard runs only where the guard did not return. */
  private runGuarded(statements: ESTree.Statement[], call: Call): void {
    for (const [place, statement] of statements.entries()) {
      if (isGuard(statement)) {
        const rest = (): void => this.runGuarded(statements.slice(place + 1), call);
        return at(call.module, statement, () => this.branch(this.number(statement.test, call), undefined, rest, call));
      }
      this.run(statement, call);
    }
  }

  private run(node: ESTree.Statement | ESTree.VariableDeclaration, call: Call): void {
    at(call.module, node, () => {
      switch (node.type) {
        case 'BlockStatement':
          return this.scoped(call, () => {
            for (const statement of node.body) this.run(statement, call);
          });
        case 'VariableDeclaration':
          for (const { id, init } of node.declarations) {
            if (!init) throw new Refusal('a variable needs a first value');
            this.bind(id, this.evaluate(init, call), call);
          }
          return;
        case 'ExpressionStatement':
          return this.perform(node.expression, call);
        case 'IfStatement': {
          const [whenTrue, whenFalse] = [node.consequent, node.alternate].map((side) =>
            side ? (): void => this.run(side, call) : undefined,
          );
          return this.branch(this.number(node.test, call), whenTrue, whenFalse, call);
        }
        case 'ForStatement':
          return this.scoped(call, () => this.unroll(node, call));
        case 'ReturnStatement':
          throw new Refusal('`return` must come last, or be `if (…) return;` in a function that gives no value');
        default:
          throw new Refusal(`${node.type} cannot be translated`);
      }
    });
  }

  private scoped(call: Call, work: () => void): void {
    const outer = new Set(call.locals.keys());
    work();
    for (const name of call.locals.keys()) if (!outer.has(name)) call.locals.delete(name);
  }

  private unroll({ init, test, update, body }: ESTree.ForStatement, call: Call): void {
    if (init?.type !== 'VariableDeclaration' || !test || !update) throw new Refusal('a loop needs all three parts');
    this.run(init, call);
    for (let turn = 0; ; turn++) {
      const goesOn = this.evaluate(test, call);
      if (goesOn === false) return;
      if (goesOn !== true || turn === MOST_TURNS) throw new Refusal(`a loop needs up to ${MOST_TURNS} constant turns`);
      this.run(body, call);
      this.perform(update, call);
    }
  }

  /** Each local that a side changes becomes a variable, which that side assigns. */
  private branch(condition: Operand, whenTrue: Side, whenFalse: Side, call: Call): void {
    if (typeof condition === 'boolean') return (condition ? whenTrue : whenFalse)?.();
    const { code } = this;
    const before = call.locals;
    const conditions = [condition, code.apply('!', [code.as('bool', condition)])].map((one) => code.as('bool', one));
    const sides = [whenTrue, whenFalse].map((side) => {
      call.locals = new Map(before);
      return { body: code.capture(() => side?.()), locals: call.locals };
    });
    call.locals = before;
    const bodies = sides.map(({ body }) => body);
    for (const [name, old] of before) {
      const meanings = sides.map(({ locals }) => locals.get(name));
      before.set(name, this.merge(old, meanings, bodies));
    }
    for (const [place, { body }] of sides.entries())
      if (body.length > 0) code.add({ kind: 'if', condition: conditions[place], body });
  }

  /** What a local means after a branch, given what it meant before and at the end of each side. */
  private merge(old: Meaning, meanings: Meaning[], bodies: Statement[][]): Meaning {
    if (meanings.every((meaning) => meaning === old)) return old;
    const { code } = this;
    if (typeof old === 'object' && 'names' in old && old.names) {
      const mergeField = (name: string): Meaning =>
        this.merge(
          old.get(name),
          meanings.map((meaning) => fields(meaning).get(name)),
          bodies,
        );
      return objectOf(new Map(old.names.map((name) => [name, mergeField(name)])));
    }
    const type = [old, ...meanings].map((one) => typeOf(operand(one))).find(Boolean) ?? 'float';
    const variable = code.declare(type, operand(old));
    for (const [side, meaning] of meanings.entries())
      if (meaning !== old) bodies[side].push({ kind: 'assign', variable, value: code.as(type, operand(meaning)) });
    return variable;
  }

  private bind(pattern: ESTree.Node, meaning: Meaning, call: Call): void {
    if (pattern.type === 'ObjectPattern') {
      for (const property of pattern.properties) {
        if (property.type !== 'Property' || property.computed) throw new Refusal('expected a plain name');
        this.bind(property.value, fields(meaning).get(nameOf(property.key)), call);
      }
    } else if (call.locals.has(nameOf(pattern))) throw new Refusal(`\`${nameOf(pattern)}\` hides another of that name`);
    else call.locals.set(nameOf(pattern), meaning);
  }

  /** The only expressions that may change anything. Both sides of `?:` and `&&` always run, so none can be there. */
  private perform(node: ESTree.Expression, call: Call): void {
    if (node.type === 'CallExpression') return void this.evaluateCall(node, call);
    if (node.type !== 'AssignmentExpression') throw new Refusal('a statement must be an assignment or a call');
    const { left, right } = node;
    const sign = node.operator.slice(0, -1);
    const given = this.evaluate(right, call);
    const value = sign ? this.code.apply(sign, [this.number(left as ESTree.Expression, call), operand(given)]) : given;
    if (left.type === 'Identifier' && call.locals.has(left.name)) return void call.locals.set(left.name, value);
    if (left.type !== 'MemberExpression' || left.computed)
      throw new Refusal('only a local or a column can be assigned');
    const target = fields(this.evaluate(left.object, call));
    if (!target.set) throw new Refusal('only a local or a column can be assigned');
    target.set(nameOf(left.property), operand(value));
  }

  private number(node: ESTree.Expression, call: Call): Operand {
    return operand(this.evaluate(node, call));
  }

  private evaluate(node: ESTree.Expression, call: Call): Meaning {
    const { code } = this;
    return at(call.module, node, (): Meaning => {
      switch (node.type) {
        case 'Literal':
          if (typeof node.value === 'number' || typeof node.value === 'boolean') return node.value;
          throw new Refusal('only numbers and booleans can be translated');
        case 'Identifier':
          return call.locals.has(node.name) ? call.locals.get(node.name) : this.evaluateGlobal(node.name, call);
        case 'TSAsExpression':
          return this.evaluate(node.expression, call);
        case 'UnaryExpression':
          return code.apply(node.operator === '-' ? 'negate' : node.operator, [this.number(node.argument, call)]);
        case 'BinaryExpression':
        case 'LogicalExpression':
          return code.apply(
            node.operator,
            [node.left as ESTree.Expression, node.right].map((side) => this.number(side, call)),
          );
        case 'ConditionalExpression': {
          const test = this.number(node.test, call);
          if (typeof test === 'boolean') return this.evaluate(test ? node.consequent : node.alternate, call);
          return code.choose(test, this.number(node.consequent, call), this.number(node.alternate, call));
        }
        case 'ObjectExpression':
          return objectOf(new Map(node.properties.map((property) => this.evaluateProperty(property, call))));
        case 'MemberExpression':
          if (node.computed) return this.readTable(node, call);
          if (isMath(node.object)) return operand(MATH_CONSTANTS[nameOf(node.property)]);
          return fields(this.evaluate(node.object, call)).get(nameOf(node.property));
        case 'CallExpression': {
          const changes = code.changes;
          const result = this.evaluateCall(node, call);
          if (code.changes !== changes) throw new Refusal('a function that changes a particle must not give a value');
          return result;
        }
        default:
          throw new Refusal(`${node.type} cannot be translated`);
      }
    });
  }

  private evaluateGlobal(name: string, { module, depth }: Call): Meaning {
    const found = module.find(name);
    const { node } = found;
    if (node.type === 'FunctionDeclaration') return { ...found, node };
    if (node.type !== 'VariableDeclarator' || !node.init) throw new Refusal(`\`${name}\` has no value`);
    return this.evaluate(node.init, { module: found.module, locals: new Map(), depth });
  }

  private evaluateProperty(property: ESTree.ObjectPropertyKind, call: Call): [string, Meaning] {
    if (property.type !== 'Property' || property.computed) throw new Refusal('expected a plain name');
    return [nameOf(property.key), this.evaluate(property.value, call)];
  }

  private evaluateCall({ callee, arguments: given }: ESTree.CallExpression, call: Call): Meaning {
    const values = given.map((one) => this.evaluate(one as ESTree.Expression, call));
    if (callee.type === 'MemberExpression' && isMath(callee.object))
      return this.code.apply(`Math.${nameOf(callee.property)}`, values.map(operand));
    const callable = this.evaluate(callee, call);
    if (typeof callable !== 'object' || !('node' in callable)) throw new Refusal('expected a function declaration');
    return this.call(callable, values, call.depth + 1);
  }

  /** `table[index]`, or `table[index + constant]`, which shares its load with its neighbours. */
  private readTable({ object, property }: ESTree.ComputedMemberExpression, call: Call): Value {
    const { code } = this;
    const owner = this.evaluate(object, call);
    if (!isTable(owner)) throw new Refusal('only a Table can be indexed');
    const isSum = property.type === 'BinaryExpression' && property.operator === '+';
    const added = isSum ? this.number(property.right, call) : undefined;
    const [base, offset] = isSum && typeof added === 'number' ? [property.left, added] : [property, 0];
    const index = code.as('int', this.number(base as ESTree.Expression, call));
    const row = code.value('int', { kind: 'row', offset: offset & ~3 }, [owner.table, index], true);
    return code.value('float', { kind: 'entry', offset: offset & 3 }, [row]);
  }
}

type Side = (() => void) | undefined;
