// Adds the manual to a built site: `node scripts/manual/build.mjs [FOLDER]`.
import { copyFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { build as buildPages } from 'vitepress';
import { onlyPages } from '../serve-pages.mjs';
import { provideExamples } from './examples.mjs';
import { ROOT } from './pages.mjs';

const site = resolve(process.argv[2] ?? 'site');

await buildPages(`${ROOT}docs`, { outDir: join(site, 'manual') });
copyFileSync(`${ROOT}docs/effect.schema.json`, join(site, 'manual/effect.schema.json'));

// The examples are built apart. Otherwise what they share with the site would cut its code into many more files.
await build({
  root: ROOT,
  logLevel: 'warn',
  plugins: [provideExamples(), onlyPages(['example.html'])],
  build: { outDir: site, assetsDir: 'manual/examples', emptyOutDir: false, copyPublicDir: false },
});
