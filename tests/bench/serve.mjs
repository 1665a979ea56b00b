// Builds the benchmark's pages without the site's. Beside those, the engine would be split into chunks that they share,
// and calls between chunks would slow it against the first release, which is in one.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { build, preview } from 'vite';

export async function serveAlone(pages) {
  mkdirSync('test-output', { recursive: true });
  const outDir = mkdtempSync('test-output/pages-');
  process.once('exit', () => rmSync(outDir, { recursive: true, force: true }));
  // An option would be added to the site's pages, not put in their place.
  const onlyThese = { name: 'only-these-pages', options: (options) => ({ ...options, input: pages }) };
  await build({ logLevel: 'warn', plugins: [onlyThese], build: { outDir, minify: false } });
  return preview({ logLevel: 'warn', build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
}
