import { isGame } from '../page/game/scene.ts';
import { expose } from '../page/harness.ts';

// A page loads only the library that it measures.
expose({
  'emitter-v7': async (scene) => (await import('./emitter-v7.ts')).create(scene),
  'emitter-v8': async (scene) => (await import('./emitter-v8.ts')).create(scene, false),
  'emitter-v8-shared': async (scene) => (await import('./emitter-v8.ts')).create(scene, true),
  links: async (scene) => (await import('./links/tsparticles.ts')).create(scene),
  phaser: async (scene) => (await (isGame(scene) ? import('./phaser-game.ts') : import('./phaser.ts'))).create(scene),
  tsparticles: async (scene) => (await import('./tsparticles.ts')).create(scene),
});
