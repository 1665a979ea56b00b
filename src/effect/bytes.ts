export type Bytes = Uint8Array<ArrayBuffer>;

export const megabytes = (bytes: number): string => `${Number((bytes / 1024 ** 2).toFixed(1))} MB`;

/** Reads a whole stream, or gives up with undefined as soon as it passes the limit. */
export async function readUpTo(
  stream: ReadableStream<Bytes>,
  limit: number,
  onChunk?: () => void,
): Promise<Bytes | undefined> {
  const reader = stream.getReader();
  const chunks: Bytes[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > limit) {
      await reader.cancel();
      return undefined;
    }
    chunks.push(next.value);
    onChunk?.();
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
