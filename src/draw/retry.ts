/** Milliseconds before the second attempt, and before the third and last. */
const PAUSES = [300, 1500];

/** For code that the caller cannot go on without: a short fault of the network or the server should not stop it. */
export async function withRetries<Code>(download: () => Promise<Code>): Promise<Code> {
  for (const pause of PAUSES) {
    try {
      return await download();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
  return download();
}
