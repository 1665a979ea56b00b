import type { UserConfig } from 'vite';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { publishStandalone } from './scripts/standalone.mjs';

/** Browsers give fine-grained timers only to an isolated page. */
const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'credentialless' };

const PAGES = ['index.html', 'embed.html'];

const site: UserConfig['build'] = {
  outDir: 'site',
  target: 'es2022',
  chunkSizeWarningLimit: 1500,
  rolldownOptions: { input: PAGES },
};

const library: UserConfig['build'] = {
  outDir: 'dist',
  target: 'es2022',
  minify: false,
  sourcemap: true,
  copyPublicDir: false,
  lib: {
    entry: {
      index: 'src/index.ts',
      core: 'src/core.ts',
      formats: 'src/formats/index.ts',
      element: 'src/element/index.ts',
      cli: 'src/cli/main.ts',
      presets: 'src/presets/index.ts',
    },
    formats: ['es'],
  },
  rolldownOptions: {
    // The nested builds of the self-contained script would be reported as slow plugins.
    checks: { bundlerTimings: false },
    external: [/^pixi\.js/, /^node:/, ...Object.keys(manifest.dependencies)],
  },
};

export default defineConfig(({ mode }) => ({
  base: './',
  plugins: [publishStandalone()],
  server: { headers },
  preview: { headers },
  optimizeDeps: { entries: PAGES },
  build: mode === 'package' ? library : site,
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/unit/**/*.test.ts'],
          setupFiles: 'tests/unit/setup.ts',
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          globalSetup: 'tests/browser/support/serve.ts',
          // One software renderer already keeps every core busy.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
}));
