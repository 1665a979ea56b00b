import { withBase } from 'vitepress';

/** An address on the rest of the site, whose root is the folder above the manual's. */
export const siteAddress = (address: string): string => `${withBase('/')}../${address}`;
