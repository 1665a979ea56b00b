import { formatCount } from '../../../effect/messages.ts';
import { element, setText } from '../../dom.ts';
import type { Playback } from '../../scene.ts';
import { textButton } from '../../shared/ui/buttons.ts';
import { PATHS } from '../paths.ts';
import { formatLimit, percent } from '../report/format.ts';
import { summarise } from '../search/frames.ts';
import { countLate } from '../search/goal.ts';
import type { Session } from '../session.ts';

const PHASES = { ramp: 'Trying', bisect: 'Closing in at', sustain: 'Seeing if it lasts at', confirm: 'Confirming' };

/** Over the stage: what is running, and how far a search has come. */
export class StatusBar {
  readonly element: HTMLElement;
  private readonly session: Session;
  private readonly playback: Playback;
  private readonly title = element('strong');
  private readonly detail = element('span');
  private readonly progress = element('progress', { max: 1, ariaLabel: 'Search' });
  private readonly cancel: HTMLButtonElement;

  constructor(session: Session, playback: Playback) {
    this.session = session;
    this.playback = playback;
    this.cancel = textButton('Cancel', () => session.show());
    this.element = element(
      'div',
      { className: 'lab-status glass' },
      element('p', {}, this.title, this.detail),
      this.cancel,
      this.progress,
    );
  }

  show(): void {
    const { activity, settings } = this.session;
    const isSearching = activity.kind === 'searching';
    this.progress.hidden = this.cancel.hidden = !isSearching;
    if (isSearching) this.progress.value = activity.progress;
    const part =
      isSearching && activity.paths.length > 1
        ? ` (${activity.paths.indexOf(activity.path) + 1} of ${activity.paths.length})`
        : '';
    setText(this.title, PATHS[isSearching ? activity.path : settings.path].title + part);
    setText(this.detail, this.describe());
  }

  private describe(): string {
    const { activity, rig, load, goal } = this.session;
    if (activity.kind === 'idle') return this.session.isOpening ? 'Studying the effect…' : 'Nothing is running';
    if (this.playback.paused) return 'Paused. Press Play to measure';
    if (activity.kind === 'searching')
      return activity.step
        ? `${PHASES[activity.step.phase]} ${formatCount(activity.step.count)}…`
        : 'Timing the display…';
    if (!load || !rig.drawing) return 'Timing the display…';
    if (activity.kind === 'climbing' || rig.history.length === 0) return `Filling up to ${formatCount(load.count)}…`;
    const { particles, interval } = summarise(rig.history);
    const late = percent(countLate(rig.history, goal) / rig.history.length);
    return `about ${formatLimit(particles)} particles, ${Math.round(1000 / interval)} fps, ${late} late`;
  }
}
