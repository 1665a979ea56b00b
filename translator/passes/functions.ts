/**
 * Translates a function's statements, once for each list of argument types that it is called with. A variable or a result is
 * a whole number unless it is ever given a float, so the source needs no more annotations than TypeScript asks for.
 */
import type { ESTree } from 'vite';
import { at, nameOf, Refusal } from '../refusal.ts';
import { type Callee, evaluate, evaluateMember, type Meaning, type Scope, valueOf } from './expressions.ts';
import { State } from './state.ts';
import { asCondition, binary, constantOf, convert, spellType, type Type, type Value } from './values.ts';

export interface Translated {
  name: string;
  /** From its parameters to its last brace. */
  text: string;
  gives: Type;
  hasLoop: boolean;
  calls: Set<Translated>;
}

/** A variable that was taken for a whole number has been given a float, so its function must be translated again. */
class Widened extends Error {}

export class Program {
  readonly state = new State();
  private readonly functions = new Map<string, Translated | undefined>();

  translate(callee: Callee, types: Type[]): Translated {
    const key = [callee.module.placeOf(callee.node), callee.name, callee.table?.name, ...types].join();
    const known = this.functions.get(key);
    if (known) return known;
    if (this.functions.has(key)) throw new Refusal(`\`${callee.name}\` calls itself`);
    if (types.length !== callee.node.params.length) throw new Refusal(`\`${callee.name}\` needs all its arguments`);
    this.functions.set(key, undefined);
    const name = `${callee.name}_${this.functions.size}`;
    for (const floats = new Set<ESTree.Node>(); ; ) {
      try {
        const translated = { name, ...new Body(this, callee, floats).translate(types) };
        this.functions.set(key, translated);
        return translated;
      } catch (error) {
        if (!(error instanceof Widened)) throw error;
      }
    }
  }
}

/** One attempt at a function. */
class Body {
  private readonly callee: Callee;
  /** The variables that earlier attempts have found to be floats. The function's own node stands for its result. */
  private readonly floats: Set<ESTree.Node>;
  private readonly calls = new Set<Translated>();
  private scope: Scope;
  private gives: Type = 'void';
  private hasLoop = false;
  private variables = 0;

  constructor(program: Program, callee: Callee, floats: Set<ESTree.Node>) {
    this.callee = callee;
    this.floats = floats;
    this.scope = {
      module: callee.module,
      locals: new Map<string, Meaning>([['this', callee.table ?? callee]]),
      state: program.state,
      call: (other, values) => {
        const called = program.translate(
          other,
          values.map(({ type }) => type),
        );
        this.calls.add(called);
        return { type: called.gives, text: `${called.name}(${values.map(({ text }) => text).join(', ')})` };
      },
    };
  }

  translate(types: Type[]): Omit<Translated, 'name'> {
    const { params, body } = this.callee.node;
    if (!body) throw new Refusal('a function needs a body');
    const given = types.map((type, place) => `given${place}: ${spellType(type)}`);
    const lines = params.flatMap((param, place) => this.bind(param, { type: types[place], text: `given${place}` }));
    lines.push(body.type === 'BlockStatement' ? this.statement(body) : this.returning(body));
    const { gives, hasLoop, calls } = this;
    return { text: `(${given.join(', ')}): ${spellType(gives)} {\n${lines.join('\n')}\n}`, gives, hasLoop, calls };
  }

  private statement(node: ESTree.Statement | ESTree.VariableDeclaration): string {
    return at(this.scope.module, node, () => {
      switch (node.type) {
        case 'BlockStatement':
          return this.block(() => node.body.map((one) => this.statement(one)));
        case 'VariableDeclaration':
          return node.declarations
            .flatMap(({ id, init }) => {
              if (!init) throw new Refusal('a variable needs a first value');
              return this.bind(id, evaluate(init, this.scope));
            })
            .join('\n');
        case 'ExpressionStatement':
          return `${this.perform(node.expression)};`;
        case 'IfStatement': {
          const start = `if (${this.condition(node.test)}) { ${this.statement(node.consequent)} }`;
          return node.alternate ? `${start} else { ${this.statement(node.alternate)} }` : start;
        }
        case 'ForStatement':
        case 'WhileStatement':
          return this.block(() => this.loop(node));
        case 'BreakStatement':
        case 'ContinueStatement':
          if (node.label) throw new Refusal('a label cannot be translated');
          return node.type === 'BreakStatement' ? 'break;' : 'continue;';
        case 'ReturnStatement':
          return node.argument ? this.returning(node.argument) : 'return;';
        default:
          throw new Refusal(`${node.type} cannot be translated`);
      }
    });
  }

  private block(write: () => string[]): string {
    const outer = this.scope;
    this.scope = { ...outer, locals: new Map(outer.locals) };
    const lines = write();
    this.scope = outer;
    return `{\n${lines.join('\n')}\n}`;
  }

  private loop(node: ESTree.ForStatement | ESTree.WhileStatement): string[] {
    this.hasLoop = true;
    const { init, update } = node.type === 'ForStatement' ? node : { init: null, update: null };
    const start = init?.type === 'VariableDeclaration' ? this.statement(init) : `${this.perform(init)};`;
    const test = node.test ? this.condition(node.test) : '';
    return [start, `for (; ${test}; ${this.perform(update)}) { ${this.statement(node.body)} }`];
  }

  private condition(node: ESTree.Expression): string {
    return asCondition(valueOf(node, this.scope));
  }

  private returning(node: ESTree.Expression): string {
    const value = valueOf(node, this.scope);
    if (this.gives === 'void') this.gives = this.typeFor(this.callee.node, value);
    return `return ${this.fit(value, this.gives, this.callee.node)};`;
  }

  /** An expression that stands as a statement. */
  private perform(node: ESTree.Expression | null): string {
    if (!node) return '';
    if (node.type === 'SequenceExpression') return node.expressions.map((one) => this.perform(one)).join(', ');
    if (node.type === 'CallExpression') return valueOf(node, this.scope).text;
    if (node.type !== 'AssignmentExpression' && node.type !== 'UpdateExpression')
      throw new Refusal('a statement must be an assignment or a call');
    const isUpdate = node.type === 'UpdateExpression';
    const target = valueOf(isUpdate ? node.argument : node.left, this.scope);
    const given = isUpdate ? constantOf(1) : valueOf(node.right, this.scope);
    const sign = node.operator.slice(0, -1);
    // Its index is worked out twice.
    if (sign && JSON.stringify(isUpdate ? node.argument : node.left).includes('"CallExpression"'))
      throw new Refusal(`the left of \`${node.operator}\` cannot have a call`);
    if (!target.assign) throw new Refusal('only a variable, a number of a table or an entry can be assigned');
    return target.assign(sign ? binary(sign, target, given) : given);
  }

  /** Returns the lines that declare a pattern's variables. */
  private bind(pattern: ESTree.Node, meaning: Meaning): string[] {
    if (pattern.type === 'ObjectPattern') {
      return pattern.properties.flatMap((property) => {
        if (property.type !== 'Property' || property.computed) throw new Refusal('expected a plain name');
        return this.bind(property.value, evaluateMember(meaning, nameOf(property.key), this.scope));
      });
    }
    if (!('text' in meaning)) throw new Refusal('a variable must be a number, a boolean or an array');
    const text = `${nameOf(pattern)}_${this.variables++}_`;
    const type = this.typeFor(pattern, meaning);
    const assign = (value: Value): string => `${text} = ${this.fit(value, type, pattern)}`;
    this.scope.locals.set(nameOf(pattern), { type, text, assign });
    return [`let ${text}: ${spellType(type)} = ${convert(meaning, type)};`];
  }

  private typeFor(variable: ESTree.Node, first: Value): Type {
    return this.floats.has(variable) ? 'f64' : first.type;
  }

  private fit(value: Value, type: Type, variable: ESTree.Node): string {
    if (type !== 'i32' || value.type !== 'f64') return convert(value, type);
    this.floats.add(variable);
    throw new Widened();
  }
}
