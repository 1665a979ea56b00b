/** Milliseconds that `poll` lets pass after a failed download. Each further failure doubles it, up to the longest. */
const FIRST_PAUSE = 1000;
const LONGEST_PAUSE = 30_000;

/** A module that an application downloads only if an effect needs it. It asks again after a failed download. */
export class OnDemand<Code> {
  /** Undefined until it has arrived. */
  code: Code | undefined;
  private readonly download: () => Promise<Code>;
  private attempt: Promise<Code> | undefined;
  private failures = 0;
  private retryTime = 0;

  constructor(download: () => Promise<Code>) {
    this.download = download;
  }

  /** A download has failed, and none has succeeded since. */
  get hasFailed(): boolean {
    return this.failures > 0 && this.code === undefined;
  }

  /** Rejects if the download fails. The next call tries again at once. */
  load(): Promise<Code> {
    this.attempt ??= this.download().then(
      (code) => {
        this.code = code;
        return code;
      },
      (error: unknown) => {
        this.attempt = undefined;
        this.retryTime = performance.now() + Math.min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** this.failures++);
        throw error;
      },
    );
    return this.attempt;
  }

  /** For callers that ask in every frame: the code if it is here. It starts the download, and retries after a pause. */
  poll(): Code | undefined {
    // The browser logs a failed request by itself.
    if (!this.attempt && performance.now() >= this.retryTime) this.load().catch(() => {});
    return this.code;
  }
}
