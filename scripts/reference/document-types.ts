// The TypeScript type of a document as it is written, made from the parameter declarations. `npm run setup` writes it.
import type { Fields, Param, VariantParam } from '../../src/effect/param.ts';
import { effectParam } from '../../src/effect/schema/document.ts';
import { defaultOf, formOf } from './parameters.ts';

/** Lists are readonly, so that a document written `as const` fits. */
const PRELUDE = `// Generated from the parameter declarations by \`npm run setup\`.
import type { Easing } from '../math/curve.ts';
import type { BuiltInTexture } from './schema/look.ts';

type Color = string | number;
type Stops<Value> = readonly (readonly [time: number, value: Value, easing?: Easing | undefined])[];
/** The intersection keeps the built-in names among an editor's suggestions. */
type TextureName = BuiltInTexture | (string & {});`;

const REQUIRED = ['version', 'layers'];
const NO_LIST = '  [Symbol.iterator]?: undefined;';

/** Object types by name. A name makes a compiler's message short, and says where in the document the fault is. */
type Named = Map<string, string>;

const capitalized = (word: string): string => word[0].toUpperCase() + word.slice(1);
const literal = (word: string): string => JSON.stringify(word);
const tuple = (parts: string[]): string => `readonly [${parts.map((part) => `${part}: number`).join(', ')}]`;
const comment = (...lines: string[]): string =>
  `  /**\n${lines.map((line) => `   * ${line.replaceAll('*/', '*\\/')}`.trimEnd()).join('\n')}\n   */`;

function hoverText(param: Param): string {
  const hasQuantity = 'limits' in (param.kind === 'optional' ? param.inner : param);
  const form = hasQuantity ? ['', `Form: ${formOf(param)}.`] : [];
  const initial = defaultOf(param);
  return comment(param.description, ...form, ...(initial ? [`@default ${initial.slice(1, -1)}`] : []));
}

function members(fields: Fields, owner: string, named: Named, required: string[] = []): string[] {
  return Object.entries(fields).map(([key, field]) => {
    const type = typeOf(field, owner + capitalized(key), named);
    if (required.includes(key)) return `${comment(field.description)}\n  ${key}: ${type};`;
    return `${hoverText(field)}\n  ${key}?: ${type} | undefined;`;
  });
}

function declare(name: string, lines: string[], named: Named): string {
  // `{}` would take a number, a list or any key.
  const body = lines.length > 0 ? `{\n${lines.join('\n')}\n}` : 'Record<string, never>';
  if ((named.get(name) ?? body) !== body) throw new Error(`Two different groups would both be called ${name}.`);
  named.set(name, body);
  return name;
}

function variantOf({ types }: VariantParam, name: string, named: Named): string {
  const tagged = Object.entries(types).map(([type, { description, fields }]) => {
    const own = name + capitalized(type);
    return declare(own, [`${comment(description)}\n  type: ${literal(type)};`, ...members(fields, own, named)], named);
  });
  // Without `type` it is the first. TypeScript would let the others' keys through unless they are ruled out.
  const [[first, { fields }]] = Object.entries(types);
  const keys = new Set(['type', ...Object.values(types).flatMap((group) => Object.keys(group.fields))]);
  const foreign = [...keys].filter((key) => !Object.hasOwn(fields, key)).map((key) => `  ${key}?: undefined;`);
  const untagged = declare(
    `${name}WithoutType`,
    [...members(fields, name + capitalized(first), named), ...foreign],
    named,
  );
  return [...Object.keys(types).map(literal), ...tagged, untagged].join(' | ');
}

function typeOf(param: Param, name: string, named: Named): string {
  switch (param.kind) {
    case 'number':
      return 'number';
    case 'range':
      return `number | ${tuple(['min', 'max'])}`;
    case 'vector':
      return (param.uniform ? 'number | ' : '') + tuple(param.parts);
    case 'curve':
      return 'number | Stops<number>';
    case 'gradient':
      return 'Color | Stops<Color>';
    case 'color':
      return 'Color';
    case 'flag':
      return 'boolean';
    case 'choice':
      return param.choices.map(literal).join(' | ');
    case 'text':
      return param.names === 'texture' ? 'TextureName' : 'string';
    case 'optional':
      return `${typeOf(param.inner, name, named)} | ${literal(param.word)} | null`;
    case 'list': {
      const item = typeOf(param.item, name.replace(/s$/, ''), named);
      return `${param.single ? `${item} | ` : ''}readonly (${item})[]`;
    }
    case 'table':
      return `{ readonly [name: string]: ${typeOf(param.item, name.replace(/s$/, ''), named)} }`;
    case 'group':
      // A list or a text has a `length` too, and would pass for a group whose keys are all optional.
      return declare(
        name,
        [...members(param.fields, name, named), ...('length' in param.fields ? [NO_LIST] : [])],
        named,
      );
    case 'textOr':
      return `string | ${typeOf(param.group, `${name}Text`, named)}`;
    case 'bound':
      return 'unknown';
    case 'variant':
      return variantOf(param, name, named);
    default:
      throw new Error(`${name}: no type is written for a parameter of the kind "${(param as Param).kind}".`);
  }
}

export function documentTypes(): string {
  const named: Named = new Map();
  const schema = `${comment('Where an editor finds the JSON Schema.')}\n  $schema?: string | undefined;`;
  const document = [schema, ...members(effectParam.fields, '', named, REQUIRED)].join('\n');
  return `${[
    PRELUDE,
    // Aliases rather than interfaces, which a user's own declaration files could not name.
    ...Array.from(named, ([name, body]) => `type ${name} = ${body};`),
    `/** An effect as it is written, with optional keys and short forms. Every \`Effect\` is one. */\nexport type EffectDocument = {\n${document}\n};`,
  ].join('\n\n')}\n`;
}
