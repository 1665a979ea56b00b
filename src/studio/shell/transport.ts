import { isShortcut, watchFocusOrigin } from '../controls/focus.ts';
import { byId } from '../dom.ts';
import { ICONS, icon, iconButton } from '../icons.ts';
import type { Playback, Scene } from '../scene.ts';

/** Pause, single step and restart, as buttons and keys. */
export class Transport implements Playback {
  private isPaused = false;
  private isSpaceLent = false;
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

    const shortcuts = new Map<string, () => unknown>([
      [' ', toggle],
      ['p', () => this.isSpaceLent && toggle()],
      ['.', step],
      ['r', restart],
    ]);
    const onKey = (event: KeyboardEvent): void => {
      const action = isShortcut(event) && !event.defaultPrevented && shortcuts.get(event.key.toLowerCase());
      if (!action) return;
      event.preventDefault();
      action();
    };
    watchFocusOrigin();
    // lil-gui stops keys from bubbling out of its rows. A scene that wants one of these first listens on the window.
    document.addEventListener('keydown', onKey, { capture: true });
    // Some browsers press a button or a checkbox when Space is let go, whatever became of its going down.
    document.addEventListener('keyup', (event) => event.key === ' ' && isShortcut(event) && event.preventDefault(), {
      capture: true,
    });
    this.paused = matchMedia('(prefers-reduced-motion: reduce)').matches;
  }

  get paused(): boolean {
    return this.isPaused;
  }

  set paused(paused: boolean) {
    this.isPaused = paused;
    this.showButton();
  }

  lendSpace(signal: AbortSignal): void {
    const lend = (isLent: boolean): void => {
      this.isSpaceLent = isLent;
      this.showButton();
    };
    lend(true);
    signal.addEventListener('abort', () => lend(false));
  }

  private showButton(): void {
    const { paused } = this;
    this.playButton.ariaLabel = paused ? 'Play' : 'Pause';
    this.playButton.title = `${this.playButton.ariaLabel} (${this.isSpaceLent ? 'P' : 'Space'})`;
    this.playButton.replaceChildren(icon(paused ? ICONS.play : ICONS.pause));
  }
}
