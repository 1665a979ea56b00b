import type { Plugin, UserConfig } from 'vite';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };

/** Browsers give fine-grained timers only to an isolated page. */
const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'credentialless' };

/** Shaders ship as strings, where a minifier cannot reach their comments. */
const stripShaderComments: Plugin = {
  name: 'strip-shader-comments',
  apply: 'build',
  enforce: 'pre',
  async load(id) {
    if (!/\.(glsl|vert|frag)\?raw$/.test(id)) return null;
    const source = await this.fs.readFile(id.replace('?raw', ''), { encoding: 'utf8' });
    return `export default ${JSON.stringify(
      source
        .replace(/\/\/.*/g, '')
        .replace(/\s*\n\s*/g, '\n')
        .trimStart(),
    )}`;
  },
};

const site: UserConfig['build'] = { outDir: 'site', target: 'es2022', chunkSizeWarningLimit: 1500 };

const library: UserConfig['build'] = {
  outDir: 'dist',
  target: 'es2022',
  minify: false,
  copyPublicDir: false,
  lib: {
    entry: {
      index: 'src/index.ts',
      core: 'src/core.ts',
      formats: 'src/formats/index.ts',
      cli: 'src/cli/main.ts',
      presets: 'src/presets/index.ts',
    },
    formats: ['es'],
  },
  rolldownOptions: { external: ['pixi.js', /^node:/, ...Object.keys(manifest.dependencies)] },
};

export default defineConfig(({ mode }) => ({
  base: './',
  plugins: [stripShaderComments],
  server: { headers },
  preview: { headers },
  optimizeDeps: { entries: ['index.html'] },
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
