/**
 * Writes the functions that are marked `@pass` as one module of AssemblyScript, and the JavaScript that hands it the tables'
 * fields. Unlike a kernel, a pass has loops and arrays of its own, and runs on one number at a time.
 */
import type { ESTree } from 'vite';
import { type Declaration, importPath } from '../modules.ts';
import { at } from '../refusal.ts';
import { Program, type Translated } from './functions.ts';
import type { Field } from './state.ts';
import { HELPERS, isArray } from './values.ts';

const PASSES = 'src/sim/contacts/bodies/passes.generated.ts';

const cellOf = ({ type, at: byte }: Field): string => (type === 'f64' ? `doubles[${byte / 8}]` : `words[${byte / 4}]`);

export interface PassModules {
  assembly: string;
  /** `sendFields` and `receiveFields`, with no imports or types. */
  exchange: string[];
  /** The module of each table, by its name. */
  tables: Map<string, string>;
}

export function translatePasses(passes: Declaration<ESTree.Function>[]): PassModules {
  const program = new Program();
  const entries = passes.map((pass) => at(pass.module, pass.node, () => program.translate(pass, [])));
  const used = new Set<Translated>(entries);
  for (const { calls } of used) for (const called of calls) used.add(called);
  const assembly = [
    HELPERS,
    // An export is never inlined, so each loop has the registers to itself.
    ...[...used].map(({ name, text, hasLoop }) => `${hasLoop ? 'export' : '@inline'} function ${name}${text}`),
    ...passes.map(({ name }, place) => `export function ${name}(): void { ${entries[place].name}(); }`),
  ];
  const fields = [...program.state.fields.values()];
  const sent = fields.map((one) => `${cellOf(one)} = ${one.path}${isArray(one.type) ? '.byteOffset' : ''};`);
  const received = fields
    .filter(({ isWritten }) => isWritten)
    .map((one) => `${one.path} = ${cellOf(one)}${one.type === 'bool' ? ' !== 0' : ''};`);
  return {
    assembly: assembly.join('\n'),
    exchange: Object.entries({ sendFields: sent, receiveFields: received }).map(
      ([name, lines]) => `function ${name}({ words, doubles }) {\n${lines.join('\n')}\n}`,
    ),
    tables: program.state.tables,
  };
}

/** The text of each generated file, by its path. */
export function passFiles(passes: Declaration<ESTree.Function>[]): Record<string, string> {
  const { assembly, exchange, tables } = translatePasses(passes);
  const imports = [...tables, ...passes.map(({ name, module }) => [name, module.path])];
  return {
    'assembly/passes.generated.ts': assembly,
    [PASSES]: [
      '// @ts-nocheck',
      ...imports.map(([name, path]) => `import { ${name} } from '${importPath(PASSES, path)}';`),
      `export const WRITTEN_PASSES = { ${passes.map(({ name }) => name).join(', ')} };`,
      ...exchange.map((text) => `export ${text}`),
    ].join('\n'),
  };
}
