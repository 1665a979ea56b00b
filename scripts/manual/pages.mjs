// The manual's Markdown, as the site's build and the tests both read it.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import MarkdownIt from 'markdown-it';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url)).replaceAll('\\', '/');

const parser = new MarkdownIt({ html: true });

/** Paths from the root, as everywhere here. */
export function listPages() {
  const files = readdirSync(`${ROOT}docs`, { recursive: true }).map((file) => `docs/${file.replaceAll('\\', '/')}`);
  return ['README.md', ...files.filter((file) => file.endsWith('.md')).sort()];
}

export const tokensOf = (page) => parser.parse(readFileSync(ROOT + page, 'utf8'), {});

export const textOf = ({ children }) =>
  children.map(({ type, content }) => (type === 'html_inline' ? '' : content)).join('');

/** The file that a relative link leads to. */
export const targetOf = (page, href) => posix.join(posix.dirname(page), decodeURI(href).replace(/[#?].*/, ''));

/** Whether a block is an effect with something in it. */
export const isEffect = ({ language, code }) => language === 'json' && /"layers":\s*\[\s*\{/.test(code);

/**
 * A code block. Words after its language, which a repository viewer hides, say more: `live` shows it running, as an
 * effect always is. `file=NAME` is what the reader is to save it as, and `append=NAME` the file to add it to.
 */
export function readBlock({ info, content: code }) {
  const [language, ...words] = info.trim().split(/\s+/);
  const { file, append } = Object.fromEntries(words.map((word) => word.split('=')));
  const isLive = words.includes('live') || isEffect({ language, code });
  return { language, code, file: file ?? append, isAddition: append !== undefined, isLive };
}

/** Names a block by its page and its place among that page's blocks. */
export const idOf = (page, index) => `${page.replace(/^docs\/|\.md$/g, '').replaceAll('/', '-')}-${index + 1}`;

/** A page's blocks. The `code` of an addition is its whole file so far. `files` has those that the reader has saved. */
export function snippetsOf(page) {
  let files = {};
  return tokensOf(page)
    .filter(({ type }) => type === 'fence')
    .map((token, index) => {
      const block = readBlock(token);
      const code = block.isAddition ? `${files[block.file]}\n${block.code}` : block.code;
      if (block.file) files = { ...files, [block.file]: code };
      return { ...block, code, files, page, id: idOf(page, index), line: token.map[0] + 1 };
    });
}

/** The data that a block may ask its server for, by address. Vite serves `public` at the root. */
export function dataFor({ files }) {
  const data = Object.entries(files).filter(([name]) => name.endsWith('.json'));
  return Object.fromEntries(data.map(([name, text]) => [name.replace(/^public\//, ''), text]));
}

/** The front page's sections, each with the pages that its list names. They are the site's menu. */
export function contents() {
  const sections = [];
  const tokens = tokensOf('docs/index.md');
  for (const [at, token] of tokens.entries()) {
    if (token.tag === 'h2' && token.nesting === 1) sections.push({ text: textOf(tokens[at + 1]), items: [] });
    if (token.type !== 'list_item_open') continue;
    const [link, { content: text }] = tokens[at + 2].children;
    sections.at(-1).items.push({ text, link: `/${link.attrGet('href')}` });
  }
  return sections;
}
