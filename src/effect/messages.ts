/** The wording that the document's errors share. */
import { EffectError } from './error.ts';

const LONGEST_QUOTE = 60;

/** A value as an error quotes it: short, whatever its size or depth. */
export function quote(value: unknown, depth = 0): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (Array.isArray(value)) {
    if (depth > 1) return '[…]';
    const items = value.slice(0, 4).map((item) => quote(item, depth + 1));
    return `[${items.join(', ')}${value.length > 4 ? ', …' : ''}]`;
  }
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function formatCount(count: number): string {
  return count.toLocaleString('en-US', { maximumFractionDigits: 6 });
}

export function unexpected(path: string, value: unknown, allowed: string): EffectError {
  return new EffectError(path, `got ${quote(value)}, expected ${allowed}.`);
}

/** Ends a message about a word that is not among `known`: the likeliest one, then all of them. */
export function suggest(word: unknown, known: readonly string[]): string {
  const nearest = typeof word === 'string' ? findNearest(word, known) : undefined;
  const guess = nearest === undefined ? '' : `Did you mean ${quote(nearest)}? `;
  return `${guess}Allowed: ${known.map((name) => quote(name)).join(', ') || 'none'}.`;
}

function findNearest(word: string, known: readonly string[]): string | undefined {
  if (word.length > LONGEST_QUOTE) return undefined;
  const typed = word.toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.max(2, typed.length / 3) + 0.5;
  for (const candidate of known) {
    const name = candidate.toLowerCase();
    const contained = Math.min(typed.length, name.length) > 2 && (typed.includes(name) || name.includes(typed));
    const distance = Math.min(editDistance(typed, name), contained ? 2.25 : Infinity);
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
  }
  return best;
}

/** Insertions, deletions, changes and swaps of neighbours that turn `a` into `b`. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const change = rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, change, swapped ? rows[i - 2][j - 2] + 1 : Infinity);
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}
