// The parameter reference, made from the declarations. `npm run docs` writes it.
import { formatCount } from '../../src/effect/messages.ts';
import type { Fields, Param } from '../../src/effect/param.ts';
import { effectParam } from '../../src/effect/schema/document.ts';
import { homeOf } from '../../src/studio/shared/document/reference-entry.ts';

const INTRODUCTION = `# Parameters

Every key of an effect document. [Effects](effects.md) explains ranges, curves and the other forms.
This page and [the JSON Schema](effect.schema.json) are generated from \`src/effect/schema\` by \`npm run docs\`.`;

const code = (value: unknown): string => `\`${JSON.stringify(value).replaceAll(',', ', ')}\``;

export function formOf(param: Param): string {
  if ('limits' in param) {
    const form =
      param.kind === 'vector'
        ? `[${param.parts.join(', ')}]`
        : param.kind === 'number' && param.whole
          ? 'whole number'
          : param.kind;
    return `${form}, ${param.limits.map(formatCount).join(' to ')} ${param.unit}`.trim();
  }
  if (param.kind === 'choice') return param.choices.map(code).join(', ');
  if (param.kind === 'optional') return `${code(param.word)}, or ${formOf(param.inner)}`;
  if (param.kind === 'list') return `list of up to ${formatCount(param.length[1])}`;
  if (param.kind === 'table') return `up to ${param.maxLength}, by name`;
  if (param.kind === 'variant') return Object.keys(param.types).map(code).join(', ');
  return {
    gradient: 'gradient',
    color: 'colour',
    flag: 'true or false',
    text: 'text',
    group: 'object',
    textOr: 'text, or object',
    bound: "the parameter's form",
  }[param.kind];
}

/** The shortest way to write a default. */
export function defaultOf(param: Param): string {
  if (param.kind === 'group' || param.kind === 'bound') return '';
  if (param.kind === 'curve' || param.kind === 'gradient') return code(param.default[0][1]);
  const isUniform = param.kind === 'range' || (param.kind === 'vector' && param.uniform);
  return code(isUniform && new Set(param.default).size === 1 ? param.default[0] : param.default);
}

/** Each row has an anchor, which the studio's control for it links to. */
function table(fields: Fields, entry: string): string {
  const rows = Object.entries(fields).map(
    ([key, param]) =>
      `| <a id="${entry}.${key}"></a>\`${key}\` | ${formOf(param)} | ${defaultOf(param)} | ${param.description} |`,
  );
  return rows.length > 0 ? ['| Key | Form | Default | Meaning |', '| --- | --- | --- | --- |', ...rows].join('\n') : '';
}

/** The sections for a parameter that holds others. Paths start from the layer. */
function sections(path: string, entry: string, param: Param): string[] {
  if (param.kind === 'optional') return sections(path, entry, param.inner);
  if (param.kind === 'textOr') return sections(path, entry, param.group);
  if (param.kind === 'table') return sections(`${path}[name]`, entry, param.item);
  if (param.kind === 'list') return sections(`${path}[]`, entry, param.item);
  if (param.kind === 'variant') {
    const home = homeOf(param) ?? entry;
    const shared = home.replace(/^effect\.(layers\.)?/, '');
    if (home !== entry) return [`## \`${path}\``, `${param.description} The types are those of \`${shared}\`.`];
    const types = Object.entries(param.types).flatMap(([type, group]) => [
      `### ${code(type)}`,
      group.description,
      table(group.fields, `${entry}.${type}`),
    ]);
    return [`## \`${path}\``, `${param.description} Choose one with \`type\`.`, ...types];
  }
  if (param.kind !== 'group') return [];
  const isLayer = path === 'layers[]';
  const below = Object.entries(param.fields).flatMap(([key, field]) =>
    sections(isLayer ? key : `${path}.${key}`, `${entry}.${key}`, field),
  );
  return [isLayer ? '## A layer' : `## \`${path}\``, param.description, table(param.fields, entry), ...below];
}

export function parameterReference(): string {
  const parts = [
    INTRODUCTION,
    '## The document',
    table(effectParam.fields, 'effect'),
    ...Object.entries(effectParam.fields).flatMap(([key, field]) => sections(key, `effect.${key}`, field)),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
