import { readFileSync } from 'node:fs';
import { slug } from 'github-slugger';
import { defineConfig } from 'vitepress';
import { codeColors } from '../../scripts/manual/code-colors.mjs';
import { keepCodeAsText, labelCells, linkToSiteFiles, showExamples } from '../../scripts/manual/markdown.mjs';
import { contents, ROOT } from '../../scripts/manual/pages.mjs';

const icon = `data:image/svg+xml;base64,${readFileSync(`${ROOT}public/favicon.svg`).toString('base64')}`;

export default defineConfig({
  title: 'Flurry',
  description: 'Guides, recipes and the reference for Flurry, a fast 2D particle engine and studio.',
  lang: 'en-GB',
  // The site may be put in any folder of any host.
  base: './',
  cacheDir: `${ROOT}node_modules/.vite-manual`,
  appearance: 'force-dark',
  head: [
    ['link', { rel: 'icon', href: icon }],
    ['meta', { name: 'theme-color', content: '#070b1c' }],
  ],
  markdown: {
    theme: codeColors,
    // The anchors that a repository viewer makes, so that one link works in both.
    anchor: { slugify: slug },
    // Braces in prose are code, not attributes.
    attrs: { disable: true },
    config: (md) => md.use(showExamples).use(linkToSiteFiles).use(labelCells).use(keepCodeAsText),
  },
  transformPageData({ relativePath, frontmatter }) {
    const [pageClass] = /^(index|recipes|guides)\b/.exec(relativePath) ?? [];
    if (pageClass) Object.assign(frontmatter, { pageClass, aside: false });
  },
  themeConfig: {
    logo: { src: icon, alt: '' },
    siteTitle: 'Flurry manual',
    sidebar: contents(),
    search: { provider: 'local', options: { detailedView: true } },
  },
  vite: {
    configFile: false,
    server: { fs: { allow: [ROOT] } },
    // In development `head` is filled in by a script, after the browser has asked for an icon that is not there.
    plugins: [{ name: 'icon', transformIndexHtml: () => [{ tag: 'link', attrs: { rel: 'icon', href: icon } }] }],
  },
});
