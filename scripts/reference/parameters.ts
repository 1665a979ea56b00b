// The parameter reference, made from the declarations. `npm run docs` writes it.
import { formatCount } from '../../src/effect/messages.ts';
import type { Fields, Param } from '../../src/effect/param.ts';
import { effectParam } from '../../src/effect/schema/document.ts';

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

function table(fields: Fields): string {
  const rows = Object.entries(fields).map(
    ([key, param]) => `| \`${key}\` | ${formOf(param)} | ${defaultOf(param)} | ${param.description} |`,
  );
  return rows.length > 0 ? ['| Key | Form | Default | Meaning |', '| --- | --- | --- | --- |', ...rows].join('\n') : '';
}

/** The sections for a parameter that holds others. Paths start from the layer. */
function sections(path: string, param: Param, described: Map<object, string>): string[] {
  if (param.kind === 'optional') return sections(path, param.inner, described);
  if (param.kind === 'textOr') return sections(path, param.group, described);
  if (param.kind === 'table') return sections(`${path}[name]`, param.item, described);
  if (param.kind === 'list') return sections(`${path}[]`, param.item, described);
  if (param.kind === 'variant') {
    const earlier = described.get(param.types);
    if (earlier) return [`## \`${path}\``, `${param.description} The types are those of \`${earlier}\`.`];
    described.set(param.types, path);
    const types = Object.entries(param.types).flatMap(([type, group]) => [
      `### ${code(type)}`,
      group.description,
      table(group.fields),
    ]);
    return [`## \`${path}\``, `${param.description} Choose one with \`type\`.`, ...types];
  }
  if (param.kind !== 'group') return [];
  const isLayer = path === 'layers[]';
  const below = Object.entries(param.fields).flatMap(([key, field]) =>
    sections(isLayer ? key : `${path}.${key}`, field, described),
  );
  return [isLayer ? '## A layer' : `## \`${path}\``, param.description, table(param.fields), ...below];
}

export function parameterReference(): string {
  const described = new Map<object, string>();
  const parts = [
    INTRODUCTION,
    '## The document',
    table(effectParam.fields),
    ...Object.entries(effectParam.fields).flatMap(([key, field]) => sections(key, field, described)),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
