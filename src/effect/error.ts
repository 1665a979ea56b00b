/** A fault in an effect document. The message names the path, the value and what is allowed. */
export class EffectError extends Error {
  override readonly name = 'EffectError';
  /** Where the fault is, such as `layers[0].emit.rate`. Empty for the document as a whole. */
  readonly path: string;

  constructor(path: string, problem: string) {
    super(path ? `${path}: ${problem}` : problem);
    this.path = path;
  }
}
