import type { SceneInfo } from '../../scene.ts';

export const ship: SceneInfo = {
  id: 'ship',
  title: 'Night patrol',
  group: 'Showcase',
  summary:
    'A small game. Every flame, hit and explosion is one call to play(), and all the plays of an effect share its draw calls. Raise Wingmen for thousands of emitters.',
  formula: 'sparks.play({ x, y, angle, tint })',
  hint: 'Arrows or W A S D steer and Space fires. Or hold on the map.',
  touchHint: 'Hold on the map to fly there and fire.',
  start: async (context) => (await import('./scene.ts')).start(context),
};
