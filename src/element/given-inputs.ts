import { quote } from '../effect/messages.ts';

export type InputValues = Readonly<Record<string, number | string>>;

function parse(text: string): unknown {
  try {
    return text.trim() === '' ? {} : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** What the page has said about an element's inputs. It outlasts any one effect. */
export class GivenInputs {
  /** As they were given: only an effect can say whether they are right. */
  readonly values = new Map<string, unknown>();
  /** The names in the attribute or the property, and those that no effect has taken yet. */
  private declared = new Set<string>();
  private readonly unchecked = new Set<string>();

  set(name: string, value: unknown, isChecked: boolean): void {
    this.values.set(name, value);
    this.unchecked[isChecked ? 'delete' : 'add'](name);
  }

  /**
   * Takes the attribute's or the property's value in place of the last. Returns the names that either has.
   * @throws {TypeError} if it is no object, nor the JSON text of one.
   */
  declare(given: unknown): string[] {
    const values = typeof given === 'string' ? parse(given) : (given ?? {});
    if (typeof values !== 'object' || values === null || Array.isArray(values))
      throw new TypeError(`inputs: got ${quote(given)}, expected an object or its JSON, such as {"power": 0.8}.`);
    const before = this.declared;
    const entries = Object.entries(values).filter(([, value]) => value !== undefined && value !== null);
    for (const name of before) this.values.delete(name);
    for (const [name, value] of entries) this.values.set(name, value);
    this.declared = new Set(entries.map(([name]) => name));
    return [...new Set([...before, ...this.declared])];
  }

  /** Whether a value that an effect cannot take is the page's mistake. One that was set for an earlier effect is not. */
  isMeant(name: string): boolean {
    return this.unchecked.delete(name) || this.declared.has(name);
  }
}
