// The scripts for pages without a bundler: the whole element, the importers that it loads, one for a global `PIXI`,
// and the element as a module that loads its parts as it needs them.
import { basename } from 'node:path/posix';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { dropHelp } from './drop-help.mjs';

const path = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url)).replaceAll('\\', '/');

const SCRIPTS = {
  'flurry-element.js': { entry: 'src/element/standalone/index.ts', format: 'iife' },
  'flurry-formats.js': { entry: 'src/element/standalone/formats.ts', format: 'es' },
  'flurry-pixi.js': { entry: 'src/global.ts', format: 'iife', globals: { 'pixi.js': 'PIXI' } },
};

const LIGHT = 'light/flurry-element.js';

const WHOLE_BUILD = { find: /^\.\.?\/build\.ts$/, replacement: path('src/element/standalone/build.ts') };
const UNUSED_PIXI = ['./gpu/WebGPURenderer.mjs', './browserAll.mjs', './webworkerAll.mjs'].map((find) => ({
  find,
  replacement: path('src/element/standalone/unused-pixi.ts'),
}));

/** Scripts and their source maps, by their names. */
async function bundle(fileName) {
  const isLight = fileName === LIGHT;
  const { entry, format, globals = {} } = isLight ? { entry: 'src/element/index.ts', format: 'es' } : SCRIPTS[fileName];
  // In ASCII it reads the same whatever encoding a page or a server states.
  const minify = { codegen: { asciiOnly: true } };
  const result = await build({
    configFile: false,
    root: path(''),
    logLevel: 'warn',
    plugins: [dropHelp()],
    resolve: { alias: isLight ? UNUSED_PIXI : [WHOLE_BUILD, ...UNUSED_PIXI] },
    build: {
      write: false,
      target: 'es2022',
      sourcemap: 'hidden',
      copyPublicDir: false,
      license: { fileName: 'licenses.json' },
      lib: { entry, formats: [format], name: 'Flurry', fileName: () => fileName },
      rolldownOptions: {
        external: Object.keys(globals),
        // In one file, no import is dynamic.
        checks: { ineffectiveDynamicImport: isLight },
        preserveEntrySignatures: isLight ? 'allow-extension' : 'strict',
        output: { codeSplitting: isLight, chunkFileNames: 'light/[name]-[hash].js', minify, globals },
      },
    },
  });
  const { output } = [result].flat()[0];
  const named = (name) => output.find((file) => file.fileName === name);
  const notices = JSON.parse(named('licenses.json').source).map(
    ({ name, version, identifier, text = '' }) =>
      `${name} ${version}, ${identifier} licence. ${/^\s*Copyright.*/m.exec(text)?.[0].trim() ?? ''}`,
  );
  const licences = `pixi-flurry, MIT licence. It includes:\n${notices.join('\n')}\n`;
  const files = isLight ? { 'light/LICENSES.txt': licences } : {};
  for (const { fileName: name, code } of output.filter(({ type }) => type === 'chunk')) {
    const map = named(`${name}.map`);
    // The notices go last, where they move no line of the map.
    files[name] =
      `${code}\n${isLight ? '' : `/*! ${licences}*/\n`}${map ? `//# sourceMappingURL=${basename(map.fileName)}\n` : ''}`;
    if (map) files[map.fileName] = map.source;
  }
  return files;
}

/** Puts the scripts and their maps at the root of a build, and serves them from the development server. */
export function publishStandalone() {
  return {
    name: 'publish-standalone',
    configureServer(server) {
      const built = new Map();
      server.watcher.on('change', () => built.clear());
      server.middlewares.use((request, response, next) => {
        const fileName = request.url.split('?')[0].slice(1);
        const script = fileName.replace(/\.map$/, '');
        if (!Object.hasOwn(SCRIPTS, script)) return next();
        if (!built.has(script)) built.set(script, bundle(script));
        const type = fileName === script ? 'text/javascript' : 'application/json';
        built.get(script).then((files) => response.setHeader('Content-Type', type).end(files[fileName]), next);
      });
    },
    async generateBundle(_options, files) {
      // Other pages, such as the benchmark's, are built with the same configuration.
      const isBuilding = (pattern) => Object.values(files).some(({ facadeModuleId }) => pattern.test(facadeModuleId));
      const isPackage = isBuilding(/\/element\/index\.ts$/);
      const wanted = isPackage || isBuilding(/\/embed\.html$/) ? Object.keys(SCRIPTS) : [];
      for (const built of await Promise.all([...wanted, ...(isPackage ? [LIGHT] : [])].map(bundle)))
        for (const [fileName, source] of Object.entries(built)) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
