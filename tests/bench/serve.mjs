// Builds the benchmark's pages without the site's. Beside those, the engine would be split into chunks that they share,
// and calls between chunks would slow it against the first release, which is in one.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { build, preview } from 'vite';
import { onlyPages } from '../../scripts/serve-pages.mjs';

export async function serveAlone(pages) {
  mkdirSync('test-output', { recursive: true });
  const outDir = mkdtempSync('test-output/pages-');
  process.once('exit', () => rmSync(outDir, { recursive: true, force: true }));
  await build({ logLevel: 'warn', plugins: [onlyPages(pages)], build: { outDir, minify: false } });
  return preview({ logLevel: 'warn', build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
}
