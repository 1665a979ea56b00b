/** A module that an application downloads only if an effect needs it. */
export class OnDemand<Code> {
  /** Undefined until it has arrived. */
  code: Code | undefined;
  private readonly download: () => Promise<Code>;

  constructor(download: () => Promise<Code>) {
    this.download = download;
  }

  async load(): Promise<Code> {
    this.code ??= await this.download();
    return this.code;
  }
}
