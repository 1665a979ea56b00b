/** VitePress's own theme in the site's look, with the way back to the site, and live examples. */
import type { Theme } from 'vitepress';
import DefaultTheme from 'vitepress/theme-without-fonts';
import { h, type VNode } from 'vue';
import { LiveExample } from './live-example.ts';
import { siteAddress } from './site-address.ts';
import './styles/index.css';

/** The target keeps VitePress's router from taking it for a page of the manual. */
const siteLink = (text: string, address: string, className: string): VNode =>
  h('a', { href: siteAddress(address), target: '_self', class: className }, text);

const siteLinks = (): VNode =>
  h('nav', { class: 'site-links', 'aria-label': 'Site' }, [
    siteLink('Demos', '#/', ''),
    siteLink('Stress lab', '#/lab', 'wide-only'),
    siteLink('Studio', '#/studio', 'primary'),
  ]);

const theme: Theme = {
  extends: DefaultTheme,
  Layout: () => h(DefaultTheme.Layout, null, { 'nav-bar-content-after': siteLinks }),
  enhanceApp({ app }) {
    app.component('LiveExample', LiveExample);
  },
};

export default theme;
