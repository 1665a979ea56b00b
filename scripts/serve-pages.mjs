// Builds pages as the site is built and serves them on a free local port, for the browser tests and the benchmark.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';

/** Compressing every script for every page costs more than sending it to the same machine. */
const uncompressed = {
  name: 'uncompressed',
  configurePreviewServer({ middlewares }) {
    middlewares.use((request, _response, next) => {
      delete request.headers['accept-encoding'];
      next();
    });
  },
};

export async function servePages(pages) {
  const outDir = mkdtempSync(join(tmpdir(), 'flurry-'));
  const config = {
    logLevel: 'warn',
    build: { outDir, emptyOutDir: true, minify: false, rolldownOptions: { input: pages } },
  };
  await build(config);
  const server = await preview({ ...config, plugins: [uncompressed], preview: { host: '127.0.0.1', port: 0 } });
  return {
    origin: `http://127.0.0.1:${server.httpServer.address().port}`,
    async close() {
      await server.close();
      rmSync(outDir, { recursive: true, force: true });
    },
  };
}
