// Puts the manual at /manual/ on the development server. VitePress is not even loaded until someone goes there.
import { provideExamples } from './examples.mjs';
import { ROOT } from './pages.mjs';

const BASE = '/manual/';

async function startManual({ httpServer }) {
  const { createServer } = await import('vitepress');
  return createServer(`${ROOT}docs`, { base: BASE, middlewareMode: true, ws: { server: httpServer } });
}

export function serveManual() {
  let manual;
  return {
    ...provideExamples(),
    name: 'serve-manual',
    apply: (_config, { command }) => command === 'serve' && !process.env.VITEST,
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        if (request.url === '/manual') return response.writeHead(302, { Location: BASE }).end();
        if (!request.url.startsWith(BASE)) return next();
        manual ??= startManual(server);
        manual.then(({ middlewares }) => middlewares(request, response, next), next);
      });
    },
    async closeBundle() {
      const started = manual;
      manual = undefined;
      await (await started)?.close();
    },
  };
}
