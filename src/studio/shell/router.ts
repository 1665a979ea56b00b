import { byId, element } from '../dom.ts';
import type { SceneInfo } from '../scene.ts';
import { lastAddressOf } from './scene-address.ts';

/** Keeps the address, the picker and the explanation in step. An unknown address shows the first scene. */
export function startRouter(scenes: SceneInfo[], open: (scene: SceneInfo) => void): void {
  const picker = byId<HTMLSelectElement>('scene-picker');
  for (const label of new Set(scenes.map(({ group }) => group))) {
    const options = scenes.filter(({ group }) => group === label).map(({ id, title }) => new Option(title, id));
    picker.append(element('optgroup', { label }, ...options));
  }
  picker.addEventListener('change', () => {
    location.hash = lastAddressOf(picker.value);
  });

  let current: SceneInfo | undefined;
  const follow = (): void => {
    // What follows a "?" belongs to the scene.
    const id = /^#\/?([^?/]*)/.exec(location.hash)?.[1];
    const scene = scenes.find((candidate) => candidate.id === id) ?? scenes[0];
    if (scene === current) return;
    current = scene;
    picker.value = scene.id;
    document.title = `${scene.title} · Flurry`;
    for (const part of ['title', 'summary', 'formula'] as const) byId(`about-${part}`).textContent = scene[part] ?? '';
    byId('about-hint').textContent = (matchMedia('(pointer: coarse)').matches && scene.touchHint) || scene.hint;
    open(scene);
  };
  addEventListener('hashchange', follow);
  follow();
}
