// The scripts for pages without a bundler: the element, the importers that it loads, and one for a global `PIXI`.
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const path = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url)).replaceAll('\\', '/');

const SCRIPTS = {
  'flurry-element.js': { entry: 'src/element/standalone/index.ts', format: 'iife' },
  'flurry-formats.js': { entry: 'src/element/standalone/formats.ts', format: 'es' },
  'flurry-pixi.js': { entry: 'src/global.ts', format: 'iife', globals: { 'pixi.js': 'PIXI' } },
};

const STAND_INS = [
  { find: './build.ts', replacement: path('src/element/standalone/build.ts') },
  ...['./gpu/WebGPURenderer.mjs', './browserAll.mjs', './webworkerAll.mjs'].map((find) => ({
    find,
    replacement: path('src/element/standalone/unused-pixi.ts'),
  })),
];

/** A script and its source map, by their names. */
async function bundle(fileName) {
  const { entry, format, globals = {} } = SCRIPTS[fileName];
  // In ASCII it reads the same whatever encoding a page or a server states.
  const minify = { codegen: { asciiOnly: true } };
  const result = await build({
    configFile: false,
    root: path(''),
    logLevel: 'warn',
    resolve: { alias: STAND_INS },
    build: {
      write: false,
      target: 'es2022',
      sourcemap: 'hidden',
      copyPublicDir: false,
      license: { fileName: 'licenses.json' },
      lib: { entry, formats: [format], name: 'Flurry', fileName: () => fileName },
      rolldownOptions: { external: Object.keys(globals), output: { codeSplitting: false, minify, globals } },
    },
  });
  const { output } = [result].flat()[0];
  const named = (name) => output.find((file) => file.fileName === name);
  const notices = JSON.parse(named('licenses.json').source).map(
    ({ name, version, identifier, text = '' }) =>
      `${name} ${version}, ${identifier} licence. ${/^\s*Copyright.*/m.exec(text)?.[0].trim() ?? ''}`,
  );
  // The notices go last, where they move no line of the map.
  const footer = `/*! pixi-flurry, MIT licence. It includes:\n${notices.join('\n')}\n*/`;
  const mapName = `${fileName}.map`;
  return {
    [fileName]: `${named(fileName).code}\n${footer}\n//# sourceMappingURL=${mapName}\n`,
    [mapName]: named(mapName).source,
  };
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
      const wanted = Object.values(files).some(({ facadeModuleId }) =>
        /\/(embed\.html|element\/index\.ts)$/.test(facadeModuleId),
      );
      for (const built of await Promise.all(wanted ? Object.keys(SCRIPTS).map(bundle) : []))
        for (const [fileName, source] of Object.entries(built)) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
