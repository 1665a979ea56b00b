import { messageOf } from '../effect/error-message.ts';
import { quote } from '../effect/messages.ts';

/** Notes something that was dropped or guessed, in a full sentence. */
export type Warn = (message: string) => void;

const LONGEST_LIST = 12;

/** Names for a message, however many and long they are. */
export function listNames(names: string[]): string {
  const shown = names.slice(0, LONGEST_LIST).map((name) => quote(name));
  return shown.join(', ') + (names.length > shown.length ? ` and ${names.length - shown.length} more` : '');
}

/** A library's error as part of a sentence. */
export function reasonOf(error: unknown): string {
  return messageOf(error).slice(0, 200).replace(/\.$/, '');
}

export function lineAt(text: string, position: number): number {
  return text.slice(0, position).split(/\r\n?|\n/).length;
}

const MOST_WARNINGS = 100;

/** Each is kept once. */
export function collectWarnings(): { warnings: Set<string>; warn: Warn } {
  const warnings = new Set<string>();
  const warn: Warn = (message) => {
    warnings.add(warnings.size < MOST_WARNINGS ? message : 'There are more warnings than these.');
  };
  return { warnings, warn };
}
