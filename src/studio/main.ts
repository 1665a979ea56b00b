import { WebGLRenderer } from 'pixi.js';
import type { SceneInfo } from './scene.ts';
import { scenes } from './scenes/index.ts';
import { showFailure } from './shell/failure.ts';
import { startRouter } from './shell/router.ts';
import { Shell } from './shell/shell.ts';
import { pointStudioLink } from './shell/studio-link.ts';

const studio: SceneInfo = {
  id: 'studio',
  title: 'Studio',
  group: 'Make your own',
  summary: 'Build and tune any effect.',
  hint: '',
  start: async (context) => (await import('./editor/editor.ts')).startEditor(context),
};

async function createRenderer(): Promise<WebGLRenderer> {
  const renderer = new WebGLRenderer();
  // The page takes input from the DOM, so it needs none of Pixi's event or accessibility systems.
  await renderer.init({ background: '#070b1c', powerPreference: 'high-performance', skipExtensionImports: true });
  if (renderer.context.webGLVersion !== 2) throw new Error('Only WebGL1 is available.');
  return renderer;
}

createRenderer().then(
  (renderer) => {
    const shell = new Shell(renderer);
    // A handle for the browser's console and for tests.
    Object.assign(window, { flurry: shell });
    startRouter([...scenes, studio], (scene) => {
      pointStudioLink(scene.id);
      void shell.open(scene);
    });
  },
  (error: unknown) =>
    showFailure(
      'Flurry needs WebGL2, which this browser did not provide. Try turning on hardware acceleration.',
      error,
    ),
);
