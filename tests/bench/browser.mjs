import { launchChromium, SOFTWARE_GL } from '../../scripts/chromium.mjs';
import { serveAlone } from './serve.mjs';

export const ANY_GL = ['--enable-gpu', '--ignore-gpu-blocklist', '--enable-unsafe-swiftshader'];
/** In software one frame can take longer than the watchdog allows. */
const PATIENT = ['--disable-gpu-watchdog'];

export async function openBrowser(pages, software) {
  const server = await serveAlone(pages);
  const browser = await launchChromium([...(software ? SOFTWARE_GL : ANY_GL), ...PATIENT]).catch(async (error) => {
    await server.close();
    throw error;
  });

  /** Each page has a process of its own. `call` runs one of the functions that the page exposes. */
  async function openPage(path) {
    const page = await browser.newPage();
    page.on('pageerror', (error) => console.error(error));
    await page.goto(`http://127.0.0.1:${server.httpServer.address().port}/${path}`);
    await page.waitForFunction(() => window.bench && crossOriginIsolated, undefined, { polling: 20 });
    const devtools = await page.context().newCDPSession(page);
    return {
      call: (name, ...args) => page.evaluate(([method, values]) => window.bench[method](...values), [name, args]),
      send: (method, parameters) => devtools.send(method, parameters),
      async takeHeapSnapshot() {
        const chunks = [];
        devtools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
        await devtools.send('HeapProfiler.takeHeapSnapshot');
        devtools.removeAllListeners('HeapProfiler.addHeapSnapshotChunk');
        return JSON.parse(chunks.join(''));
      },
      close: () => page.close(),
    };
  }

  return {
    version: browser.version(),
    openPage,
    async withPage(path, use) {
      const page = await openPage(path);
      try {
        return await use(page);
      } finally {
        await page.close();
      }
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}
