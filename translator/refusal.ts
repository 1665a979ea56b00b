/** How both translators read names, and refuse what they cannot translate. */
import type { ESTree } from 'vite';

/** `at` adds the place. */
export class Refusal extends Error {}

interface Source {
  placeOf(node: { start: number }): string;
}

export function at<Result>(source: Source, node: { start: number }, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new Error(`${source.placeOf(node)}: ${error.message}.`) : error;
  }
}

export function nameOf(node: ESTree.Node): string {
  if (node.type === 'Identifier') return node.name;
  throw new Refusal('expected a plain name');
}

export const isMath = (node: ESTree.Node): boolean => node.type === 'Identifier' && node.name === 'Math';
