import { byId } from '../dom.ts';
import { ICONS, icon, iconButton } from '../icons.ts';
import type { Playback, Scene } from '../scene.ts';

/** Pause, single step and restart, as buttons and keys. */
export class Transport implements Playback {
  private isPaused = false;
  private readonly playButton: HTMLButtonElement;

  constructor(currentScene: () => Scene | undefined) {
    const toggle = (): void => {
      this.paused = !this.paused;
    };
    const step = (): void => {
      this.paused = true;
      currentScene()?.step();
    };
    const restart = (): void => currentScene()?.restart();
    this.playButton = iconButton(ICONS.pause, 'Pause', toggle);
    byId('transport').append(
      this.playButton,
      Object.assign(iconButton(ICONS.step, 'Single step', step), { title: 'Single step (.)' }),
      Object.assign(iconButton(ICONS.restart, 'Restart', restart), { title: 'Restart (R)' }),
    );

    const shortcuts = new Map([
      [' ', toggle],
      ['.', step],
      ['r', restart],
    ]);
    addEventListener('keydown', (event) => {
      const action = shortcuts.get(event.key.toLowerCase());
      const taken =
        event.key === ' ' ? 'input, textarea, select, button, summary, dialog' : 'input, textarea, select, dialog';
      const isTaken = event.target instanceof Element && event.target.closest(taken);
      if (!action || isTaken || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    });
    this.paused = matchMedia('(prefers-reduced-motion: reduce)').matches;
  }

  get paused(): boolean {
    return this.isPaused;
  }

  set paused(paused: boolean) {
    this.isPaused = paused;
    this.playButton.ariaLabel = paused ? 'Play' : 'Pause';
    this.playButton.title = `${this.playButton.ariaLabel} (Space)`;
    this.playButton.replaceChildren(icon(paused ? ICONS.play : ICONS.pause));
  }
}
