// Makes modules of the manual's live code blocks, so that what runs beside a block is the block itself.
import { dataFor, listPages, ROOT, snippetsOf } from './pages.mjs';

const LIST = 'virtual:examples';
/** No such folder exists. A path lets Vite treat a block as any other file of its language. */
const FOLDER = `${ROOT}docs/.examples/`;

const ENTRIES = {
  'pixi-flurry': 'src/index.ts',
  'pixi-flurry/core': 'src/core.ts',
  'pixi-flurry/presets': 'src/presets/entry.ts',
  'pixi-flurry/formats': 'src/formats/index.ts',
  'pixi-flurry/element': 'src/element/index.ts',
  'pixi-flurry/element/react': 'src/element/react.ts',
};

const liveSnippets = () =>
  listPages()
    .filter((page) => page.startsWith('docs/'))
    .flatMap(snippetsOf)
    .filter(({ isLive }) => isLive);

const pathOf = ({ id, language }) => `${FOLDER}${id}.${language}`;

function entryOf(snippet) {
  const { id, language, code } = snippet;
  const content = ['html', 'json'].includes(language)
    ? `${language}: ${JSON.stringify(code)}`
    : `run: () => import(${JSON.stringify(pathOf(snippet))})`;
  return `${JSON.stringify(id)}: { ${content}, data: ${JSON.stringify(dataFor(snippet))} }`;
}

export function provideExamples() {
  return {
    name: 'provide-examples',
    enforce: 'pre',
    resolveId(id) {
      if (id === LIST) return `\0${LIST}`;
      if (Object.hasOwn(ENTRIES, id)) return ROOT + ENTRIES[id];
      const name = /\/docs\/\.examples\/(.+)/.exec(id)?.[1];
      return name && FOLDER + name;
    },
    load(id) {
      if (id === `\0${LIST}`) return `export default { ${liveSnippets().map(entryOf).join(',\n')} };`;
      return id.startsWith(FOLDER) ? liveSnippets().find((snippet) => pathOf(snippet) === id)?.code : undefined;
    },
    hotUpdate({ file, modules }) {
      if (!file.endsWith('.md')) return modules;
      const all = [...this.environment.moduleGraph.idToModuleMap];
      return all.filter(([id]) => id === `\0${LIST}` || id.startsWith(FOLDER)).map(([, module]) => module);
    },
  };
}
