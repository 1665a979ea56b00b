/** The classic scenes' entries. Each scene's code loads when it is first opened. */
import type { SceneInfo } from '../../scene.ts';

const group = 'Classics';

function birdScene(id: `bird-${'bounce' | 'gravity' | 'friction'}`, title: string, about: string[]): SceneInfo {
  const [summary, formula] = about;
  const hint = 'Press anywhere to catch the bird, then drag and throw it.';
  const start: SceneInfo['start'] = async (context) => (await import('./birds/scene.ts')).start(context, id);
  return { id, title, group, summary, formula, hint, start };
}

export const classicScenes: SceneInfo[] = [
  birdScene('bird-bounce', 'Bouncing bird', [
    'Uniform motion: each tick adds the speed to the position. A wall only turns the speed around, so no energy is lost until you add friction or lower the restitution.',
    'v ← v + a,   x ← x + v;   at a wall  v ← −v',
  ]),
  birdScene('bird-gravity', 'Bird with gravity', [
    'Gravity adds to the speed each tick. Putting the bird back on the floor costs energy, so each bounce is lower.',
    'v ← v + g,   y ← y + v;   at the floor  v ← −v',
  ]),
  birdScene('bird-friction', 'Bird with friction', [
    'Each touch of the floor takes a fixed amount from both speeds. The energy falls in steps until the bird is at rest.',
    'at the floor  |v| ← max(0, |v| − f)  on each axis',
  ]),
  {
    id: 'snow',
    title: 'Snow',
    group,
    summary: 'Each flake falls steadily and takes a random step sideways. At the bottom it starts again from the top.',
    formula: 'y ← y + 10,   x ← x ± random(0…5)',
    hint: 'Drag sideways to blow the snow. Count goes up to a million.',
    start: async (context) => (await import('./snow.ts')).start(context),
  },
  {
    id: 'snow-walk',
    title: 'Snow walk',
    group,
    summary: 'Snow on a random walk, over a village several screens wide. The view follows you until the map ends.',
    formula: 'view = clamp(hero − screen / 2,  0,  map − screen)',
    hint: 'Walk with W A S D or the pad. Click for coordinates.',
    touchHint: 'Walk with the pad. Tap for coordinates.',
    start: async (context) => (await import('./walk/scene.ts')).start(context),
  },
  {
    id: 'star-burst',
    title: 'Star burst',
    group,
    summary:
      'Stars leave one point at constant speeds, a quarter to each quadrant. When the last has died, a new burst starts.',
    formula: 'v = (±random(1…15), ±random(1…15)),   x ← x + v',
    hint: 'Click or tap for a burst. Count goes up to a million.',
    start: async (context) => (await import('./stars.ts')).start(context),
  },
  {
    id: 'ball',
    title: 'Ball',
    group,
    summary:
      'A push adds speed and friction takes a share of it. Harder hits sound louder and higher, on the side where they land.',
    formula: 'v ← 0.99 v,   x ← x + v;   pan = (x − w/2) / (w/2)',
    hint: 'Push with the arrow keys, the pad or a tap. Try Many balls.',
    touchHint: 'Push with the pad or a tap. Try Many balls.',
    start: async (context) => (await import('./ball/scene.ts')).start(context),
  },
];
