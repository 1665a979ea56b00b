// Builds the site and serves it on a free local port, for the browser tests.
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

/** A plugin that builds these pages and no others. An option would be added to the site's pages, not put in their place. */
export const onlyPages = (pages) => ({ name: 'only-pages', options: (options) => ({ ...options, input: pages }) });

/** All that a test's page imports at its start goes in one file. Its own script stays out, since it may await a lazy chunk. */
const IN_ONE_FILE = { groups: [{ name: 'imports', tags: ['$initial'], test: /[\\/](src|node_modules)[\\/]/ }] };

/**
 * Serves the site, and beside it some pages of the tests'. Those are built apart. Otherwise the site would be cut into
 * six times as many files as users get, and fetching them would be much of what a test costs.
 */
export async function servePages(testPages = []) {
  const outDir = mkdtempSync(join(tmpdir(), 'flurry-'));
  const configWith = (output) => ({
    logLevel: 'warn',
    build: { outDir, emptyOutDir: false, minify: false, rolldownOptions: { output: { comments: false, ...output } } },
  });
  await build(configWith({}));
  for (const page of testPages)
    await build({ ...configWith({ codeSplitting: IN_ONE_FILE }), plugins: [onlyPages([page])] });
  const server = await preview({ ...configWith({}), plugins: [uncompressed], preview: { host: '127.0.0.1', port: 0 } });
  return {
    origin: `http://127.0.0.1:${server.httpServer.address().port}`,
    async close() {
      await server.close();
      rmSync(outDir, { recursive: true, force: true });
    },
  };
}
