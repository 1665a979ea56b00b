import { availableParallelism } from 'node:os';
import type { UserConfig } from 'vite';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { bindImports } from './scripts/bind-imports.mjs';
import { dropHelp } from './scripts/drop-help.mjs';
import { serveManual } from './scripts/manual/serve.mjs';
import { publishSchema } from './scripts/publish-schema.mjs';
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
      presets: 'src/presets/entry.ts',
      // In a file of its own, so that a bundler can take one game preset and leave the table of all.
      'all-presets': 'src/presets/index.ts',
    },
    formats: ['es'],
  },
  rolldownOptions: {
    // The nested builds of the self-contained script would be reported as slow plugins.
    checks: { bundlerTimings: false },
    // An application's bundler adds hashes of its own, and lists every name in what a page downloads.
    output: { chunkFileNames: 'parts/[name].js' },
    external: [/^pixi\.js/, /^node:/, ...Object.keys(manifest.dependencies)],
  },
};

/** `provide` says which pixi.js a host has, and where the element comes from. */
const inBrowser = (name: string, include: string[], provide: { pixi?: string; element?: string } = {}) => ({
  test: {
    name,
    include,
    provide: { pixi: 'pixi.js', element: 'script', ...provide },
    globalSetup: provide.element === 'package' ? [] : 'tests/browser/support/serve.ts',
    // What they test runs in fresh pages. So a worker can keep its modules, and its browser, from file to file.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});

const checks = [
  {
    plugins: [bindImports()],
    test: {
      name: 'unit',
      include: ['tests/unit/**/*.test.ts'],
      setupFiles: 'tests/unit/setup.ts',
      testTimeout: 60_000,
    },
  },
  inBrowser('browser', ['tests/browser/**/*.test.ts']),
];

const releaseChecks = [
  inBrowser('release', ['tests/release/**/*.test.ts', 'tests/browser/host.test.ts'], { pixi: 'pixi.js-oldest' }),
  inBrowser('packed', ['tests/browser/element.test.ts'], { element: 'package' }),
];

export default defineConfig(({ mode }) => ({
  base: './',
  plugins: [publishStandalone(), serveManual(), mode === 'package' && [publishSchema(), dropHelp()]],
  server: { headers },
  preview: { headers },
  optimizeDeps: { entries: PAGES },
  build: mode === 'package' ? library : site,
  test: {
    // A worker mostly waits for its browser, so it does not need a core to itself.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    globalSetup: 'tests/browser/support/scratch.ts',
    projects: mode === 'release' ? releaseChecks : checks,
  },
}));
