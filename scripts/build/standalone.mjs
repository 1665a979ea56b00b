// The self-contained script, and the importers that it loads from beside itself.
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { minifyShaders } from './shaders.mjs';
import { slimSchema } from './slim-schema.mjs';

const path = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url)).replaceAll('\\', '/');

const FILES = {
  'flurry-element.js': { entry: 'src/element/standalone/index.ts', format: 'iife' },
  'flurry-formats.js': { entry: 'src/formats/index.ts', format: 'es' },
};

const forScript = {
  name: 'for-script',
  enforce: 'pre',
  resolveId: (source, importer) =>
    source === './build.ts' && importer.includes('/src/element/') ? path('src/element/standalone/build.ts') : null,
  // The element never asks Pixi for WebGPU, or for its events and accessibility layer.
  load(id) {
    const unused = /pixi\.js\/lib\/.*\/(WebGPURenderer|browserAll|webworkerAll)\.mjs$/.exec(id)?.[1];
    return unused ? `export const ${unused} = undefined;` : null;
  },
};

async function bundle(fileName) {
  const { entry, format } = FILES[fileName];
  const result = await build({
    configFile: false,
    root: path(''),
    logLevel: 'warn',
    plugins: [forScript, minifyShaders, slimSchema()],
    build: {
      write: false,
      target: 'es2022',
      copyPublicDir: false,
      license: { fileName: 'licenses.json' },
      lib: { entry, formats: [format], name: 'Flurry', fileName: () => fileName },
      rolldownOptions: { output: { codeSplitting: false, minify: true } },
    },
  });
  const { output } = [result].flat()[0];
  const named = (name) => output.find((file) => file.fileName === name);
  const notices = JSON.parse(named('licenses.json').source).map(
    ({ name, version, identifier, text = '' }) =>
      `${name} ${version}, ${identifier} licence. ${/^\s*Copyright.*/m.exec(text)?.[0].trim() ?? ''}`,
  );
  const code = `/*! pixi-flurry, MIT licence. It includes:\n${notices.join('\n')}\n*/\n${named(fileName).code}`;
  // In ASCII it reads the same whatever encoding a page or a server states.
  return code.replace(/[\u0080-\uffff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Puts both files at the root of a build, and serves them from the development server. */
export function publishStandalone() {
  return {
    name: 'publish-standalone',
    configureServer(server) {
      const built = new Map();
      server.watcher.on('change', () => built.clear());
      server.middlewares.use((request, response, next) => {
        const fileName = request.url.split('?')[0].slice(1);
        if (!Object.hasOwn(FILES, fileName)) return next();
        if (!built.has(fileName)) built.set(fileName, bundle(fileName));
        built.get(fileName).then((code) => response.setHeader('Content-Type', 'text/javascript').end(code), next);
      });
    },
    async generateBundle(_options, files) {
      // Other pages, such as the benchmark's, are built with the same configuration.
      const wanted = Object.values(files).some(({ facadeModuleId }) =>
        /\/(embed\.html|element\/index\.ts)$/.test(facadeModuleId),
      );
      for (const fileName of wanted ? Object.keys(FILES) : [])
        this.emitFile({ type: 'asset', fileName, source: await bundle(fileName) });
    },
  };
}
