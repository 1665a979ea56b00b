import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { downloadEffect } from '../../src/draw/download.ts';
import { fetchBytes } from '../../src/draw/fetch-bytes.ts';

const limit = 1024 ** 2;

describe('from a server', () => {
  const document = { version: 1, name: 'café', images: { dot: 'dot.png' }, layers: [] };
  const routes = {
    '/full': (response) => response.end(Buffer.alloc(limit, 7)),
    '/over': (response) => response.end(Buffer.alloc(limit + 1)),
    '/packed': (response) => response.setHeader('Content-Encoding', 'gzip').end(gzipSync(Buffer.alloc(limit + 1))),
    '/endless': (response) => response.write(Buffer.alloc(limit * 2)),
    '/endless-error': (response) => response.writeHead(503).write('Wait'),
    '/nothing': (response) => response.writeHead(204).end(),
    '/gone': (response) => response.writeHead(404).end(),
    '/cut': (response) => response.write('{', () => response.destroy()),
    '/moved': (response) => response.writeHead(302, { Location: '/new/effect' }).end(),
    '/new/effect': (response) => response.end(Buffer.from(`\xef\xbb\xbf${JSON.stringify(document)}`, 'latin1')),
  };
  const closed = new Set();
  const server = createServer(({ url }, response) => routes[url](response.on('close', () => closed.add(url))));
  const at = (path) => `http://127.0.0.1:${server.address().port}${path}`;
  beforeAll(() => new Promise((resolve) => server.listen(0, '127.0.0.1', resolve)));
  afterAll(() => server.close().closeAllConnections());

  test('takes a body of exactly the limit, and one of nothing', async () => {
    const { bytes } = await fetchBytes(at('/full'), { limit });
    expect(Buffer.alloc(limit, 7).equals(bytes)).toBe(true);
    expect((await fetchBytes(at('/nothing'), { limit })).bytes).toHaveLength(0);
  });

  test.each([
    ['/over', 'It is larger than the limit of 1 MB.'],
    ['/packed', 'It is larger than the limit of 1 MB.'],
    ['/endless', 'It is larger than the limit of 1 MB.'],
    ['/gone', 'The server answered 404 Not Found.'],
    ['/endless-error', 'The server answered 503 Service Unavailable.'],
    ['/cut', 'It could not be reached'],
  ])('refuses %s, and hangs up', async (path, message) => {
    await expect(fetchBytes(at(path), { limit })).rejects.toThrow(message);
    await expect.poll(() => closed.has(path), { timeout: 30_000 }).toBe(true);
  });

  test("an effect is decoded as the importers would, and its images lie beside the redirect's end", async () => {
    expect(await downloadEffect(at('/moved'))).toMatchObject({ name: 'café', images: { dot: at('/new/dot.png') } });
  });
});

describe('over time', () => {
  /** Answers at once with a body that the test feeds. */
  function stubFetch() {
    vi.useFakeTimers();
    let feed;
    const body = new ReadableStream({ start: (controller) => void (feed = controller) });
    const fetch = vi.fn(async (_, { signal }) => {
      signal.addEventListener('abort', () => feed.error(signal.reason));
      return new Response(body);
    });
    vi.stubGlobal('fetch', fetch);
    return { feed, fetch };
  }
  afterEach(() => vi.useRealTimers().unstubAllGlobals());

  test('a slow server may go on while it keeps sending', async () => {
    const { feed } = stubFetch();
    const fetched = fetchBytes('slow', { limit });
    for (const byte of [1, 2, 3]) {
      await vi.advanceTimersByTimeAsync(19_000);
      feed.enqueue(Uint8Array.of(byte));
    }
    feed.close();
    expect([...(await fetched).bytes]).toEqual([1, 2, 3]);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('a server that falls silent is given up', async () => {
    stubFetch().feed.enqueue(Uint8Array.of(1));
    const failure = fetchBytes('silent', { limit }).catch(({ message }) => message);
    await vi.advanceTimersByTimeAsync(20_000);
    expect(await failure).toBe('The server sent nothing for 20 s.');
  });

  test("a caller's abort keeps its reason, and an earlier one sends no request", async () => {
    const { fetch } = stubFetch();
    const [stop, reason] = [new AbortController(), new Error('No longer wanted')];
    const fetched = fetchBytes('any', { limit, signal: stop.signal });
    stop.abort(reason);
    await expect(fetched).rejects.toBe(reason);
    await expect(fetchBytes('any', { limit, signal: stop.signal })).rejects.toBe(reason);
    expect(fetch).toHaveBeenCalledTimes(1);
  });

  test('a request can go without cookies or a referrer', async () => {
    const { feed, fetch } = stubFetch();
    const request = { credentials: 'omit', referrerPolicy: 'no-referrer' };
    feed.close();
    await fetchBytes('any', { limit, ...request });
    expect(fetch.mock.calls[0][1]).toMatchObject(request);
  });

  test('an effect on the disk is refused with advice', async () => {
    stubFetch().fetch.mockRejectedValue(new TypeError('Failed to fetch'));
    await expect(downloadEffect('file:///fire.json')).rejects.toThrow('other files. Put the JSON inline.');
  });
});
