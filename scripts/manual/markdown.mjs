// What the site adds to the manual's Markdown, which itself holds nothing that a repository viewer cannot show.
import { posix } from 'node:path';
import { idOf, readBlock, targetOf } from './pages.mjs';

/** Puts a live block beside its stage, and a file's name above its block. */
export function showExamples(md) {
  const renderCode = md.renderer.rules.fence;
  md.renderer.rules.fence = (tokens, at, options, env, renderer) => {
    const { file, isAddition, isLive } = readBlock(tokens[at]);
    const name = md.utils.escapeHtml(`${isAddition ? 'Add to ' : ''}${file}`);
    const caption = file ? `<p class="file-name">${name}</p>` : '';
    const code = `<div class="listing">${caption}${renderCode(tokens, at, options, env, renderer)}</div>`;
    if (!isLive) return code;
    const index = tokens.slice(0, at).filter(({ type }) => type === 'fence').length;
    return `<div class="example"><LiveExample name="${idOf(`docs/${env.relativePath}`, index)}" />${code}</div>`;
  };
}

/** The site has `public` at its root, which is the folder above the manual. */
export function linkToSiteFiles(md) {
  const renderLink = md.renderer.rules.link_open;
  md.renderer.rules.link_open = (tokens, at, options, env, renderer) => {
    const [link, page] = [tokens[at], `docs/${env.relativePath}`];
    const target = targetOf(page, link.attrGet('href'));
    if (target.startsWith('public/'))
      link.attrSet('href', posix.relative(posix.dirname(page), target.replace('public/', '')));
    // A target keeps the router from taking it for a page.
    if (target.startsWith('public/') || target.endsWith('.json')) link.attrSet('target', '_self');
    return renderLink(tokens, at, options, env, renderer);
  };
}

/** Copies each column's heading to its cells, so that a phone can show a row as a list. */
export function labelCells(md) {
  md.core.ruler.push('label_cells', ({ tokens }) => {
    let [headings, column] = [[], 0];
    for (const [at, token] of tokens.entries()) {
      if (token.type === 'table_open') headings = [];
      else if (token.type === 'tr_open') column = 0;
      else if (token.type === 'th_open') headings.push(tokens[at + 1].content.replaceAll('`', ''));
      else if (token.type === 'td_open') token.attrSet('data-label', headings[column++]);
    }
  });
}

/** Keeps Vue from reading `{{ … }}` in a piece of code as its own. */
export function keepCodeAsText(md) {
  md.renderer.rules.code_inline = (tokens, at) => `<code v-pre>${md.utils.escapeHtml(tokens[at].content)}</code>`;
}
