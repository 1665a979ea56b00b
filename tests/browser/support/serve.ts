import { servePages } from '../../../scripts/serve-pages.mjs';

export default async function serve({ provide }) {
  const { origin, close } = await servePages(['tests/browser/support/harness.html']);
  provide('origin', origin);
  return close;
}
