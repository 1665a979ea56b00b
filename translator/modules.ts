/** Parses source files, and finds the declaration that a name stands for, through imports. */
import { dirname, join, relative } from 'node:path/posix';
import { type ESTree, parseSync } from 'vite';
import { Refusal } from './refusal.ts';

type Declared = ESTree.Function | ESTree.Class | ESTree.VariableDeclarator | ESTree.TSInterfaceDeclaration;

export interface Declaration<Node extends Declared = Declared> {
  name: string;
  node: Node;
  module: Module;
  /** The text of the comment just above it. */
  comment: string;
}

export const importPath = (from: string, to: string): string => `./${relative(dirname(from), to)}`;

export class Module {
  readonly path: string;
  readonly declarations = new Map<string, Declaration>();
  private readonly text: string;
  private readonly imports = new Map<string, { path: string; name: string }>();
  private readonly project: Project;

  constructor(path: string, text: string, project: Project) {
    this.path = path;
    this.text = text;
    this.project = project;
    const { program, comments, errors } = parseSync(path, text, { preserveParens: false });
    if (errors.length > 0) throw new Error(`${path}: ${errors[0].message}`);
    for (const statement of program.body) {
      if (statement.type === 'ImportDeclaration') this.noteImports(statement);
      const comment = comments.find(({ end }) => end <= statement.start && !text.slice(end, statement.start).trim());
      const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
      for (const declared of declaredBy(node)) {
        if (declared.id?.type !== 'Identifier') continue;
        const { name } = declared.id;
        this.declarations.set(name, { name, node: declared, module: this, comment: comment?.value ?? '' });
      }
    }
  }

  find(name: string): Declaration {
    const imported = this.imports.get(name);
    const found = imported ? this.project.open(imported.path).find(imported.name) : this.declarations.get(name);
    if (!found) throw new Refusal(`\`${name}\` is not a function, a constant or an interface of this project`);
    return found;
  }

  /** As `path:line`. */
  placeOf({ start }: { start: number }): string {
    return `${this.path}:${this.text.slice(0, start).split('\n').length}`;
  }

  private noteImports({ source, specifiers }: ESTree.ImportDeclaration): void {
    for (const specifier of source.value.startsWith('.') ? specifiers : []) {
      if (specifier.type !== 'ImportSpecifier' || specifier.imported.type !== 'Identifier') continue;
      const path = join(dirname(this.path), source.value);
      this.imports.set(specifier.local.name, { path, name: specifier.imported.name });
    }
  }
}

function declaredBy(node: ESTree.Node | null): Declared[] {
  if (
    node?.type === 'FunctionDeclaration' ||
    node?.type === 'ClassDeclaration' ||
    node?.type === 'TSInterfaceDeclaration'
  )
    return [node];
  // A module's `let` can change, so a kernel must not see it.
  return node?.type === 'VariableDeclaration' && node.kind === 'const' ? node.declarations : [];
}

export class Project {
  private readonly read: (path: string) => string;
  private readonly modules = new Map<string, Module>();

  constructor(read: (path: string) => string) {
    this.read = read;
  }

  open(path: string): Module {
    const module = this.modules.get(path) ?? new Module(path, this.read(path), this);
    this.modules.set(path, module);
    return module;
  }
}
