// The manual's links. Its code is run by tests/release/snippets.test.ts, which needs the packed package.
import { existsSync } from 'node:fs';
import GithubSlugger from 'github-slugger';
import { expect, test } from 'vitest';
import { contents, listPages, targetOf, textOf, tokensOf } from '../../scripts/manual/pages.mjs';

const pages = listPages();
const inlineOf = (page) => tokensOf(page).flatMap(({ children }) => children ?? []);
const linksOf = (page) => inlineOf(page).flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []);

function anchorsOf(page) {
  const slugger = new GithubSlugger();
  const tokens = tokensOf(page);
  const headings = tokens.filter((_, at) => tokens[at - 1]?.type === 'heading_open');
  const marked = inlineOf(page).flatMap(({ content }) => /^<a id="(.+)">/.exec(content)?.[1] ?? []);
  return [...headings.map((heading) => slugger.slug(textOf(heading))), ...marked];
}

const anchors = Object.fromEntries(pages.map((page) => [page, anchorsOf(page)]));

function isBroken(page, href) {
  const [path, anchor] = href.split('#');
  const target = path ? targetOf(page, path) : page;
  // The site has only `docs` and `public`.
  const isOnSite = page === 'README.md' || /^(docs|public)\//.test(target);
  return !isOnSite || !existsSync(target) || (anchor !== undefined && !anchors[target]?.includes(anchor));
}

test('every link leads to a file, and to a heading that is there', () => {
  const links = pages.flatMap((page) => linksOf(page).map((href) => [page, href]));
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(([page, href]) => !href.startsWith('https://') && isBroken(page, href))).toEqual([]);
  const wrong = ['apl.md', 'api.md#simulations', '#nowhere', '../package.json'];
  expect(wrong.filter((href) => isBroken('docs/effects.md', href))).toEqual(wrong);
});

test("every page is once in the site's menu, and in the README", () => {
  const manual = pages.filter((page) => !['README.md', 'docs/index.md'].includes(page));
  const menu = contents().flatMap(({ items }) => items.map(({ link }) => `docs${String(link)}`));
  expect(menu.toSorted((a, b) => (a < b ? -1 : 1))).toEqual(manual);
  expect(manual.filter((page) => !linksOf('README.md').includes(page))).toEqual([]);
});
