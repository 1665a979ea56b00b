/** The keys that lead from the top of a document to one value. */
export type Path = (string | number)[];
type Branch = Record<string | number, unknown>;

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((node, key) => (node as Branch | undefined)?.[key], root);
}

export function setAt(root: unknown, path: Path, value: unknown): void {
  (valueAt(root, path.slice(0, -1)) as Branch)[path[path.length - 1]] = value;
}
