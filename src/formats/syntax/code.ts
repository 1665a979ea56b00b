/** A value that only running the source would give, such as a variable. */
export class Code {
  readonly source: string;
  /** The last arm of a `?:`, `||` or `??`. */
  readonly fallback: unknown;
  constructor(source: string, fallback?: unknown) {
    this.source = source;
    this.fallback = fallback;
  }
}
