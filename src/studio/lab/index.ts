import type { SceneInfo } from '../scene.ts';

export const lab: SceneInfo = {
  id: 'lab',
  title: 'Stress lab',
  group: 'Measure',
  summary: 'Find out how many particles this browser can take.',
  hint: '',
  start: async (context) => (await import('./lab.ts')).startLab(context),
};
