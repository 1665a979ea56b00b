import { element, setText } from '../../dom.ts';
import type { Playback } from '../../scene.ts';
import { titleOf } from '../../shared/document/title.ts';
import { textButton } from '../../shared/ui/buttons.ts';
import { listSources } from '../load/sources.ts';
import { PATH_IDS, PATHS, type PathId } from '../paths.ts';
import type { Session } from '../session.ts';
import { COUNT, type SearchScope, SIZE, TARGETS, type Target } from '../settings.ts';
import { CommitSlider } from './commit-slider.ts';
import { card, RadioGroup } from './parts.ts';

/** What to run, and the buttons that start a search. */
export class SetupPanel {
  readonly element: HTMLElement;
  private readonly session: Session;
  private readonly effect = element('select', { id: 'lab-effect' });
  /** An effect that came in a link is in no list. */
  private readonly linked = new Option();
  private readonly count: CommitSlider;
  private readonly size: CommitSlider;
  private readonly ownSize = element('input', { type: 'checkbox' });
  private readonly path: RadioGroup<PathId>;
  private readonly target: RadioGroup<Target>;
  private readonly detours = element('p', { className: 'lab-fine lab-detours', role: 'status' });
  private readonly remarks = element('p', { className: 'lab-fine lab-remarks' });
  private readonly displayName = element('span');
  private readonly buttons: Record<SearchScope, HTMLButtonElement>;
  /** What the size goes back to when the effect's own sizes are turned off. */
  private lastSize = 2;

  constructor(session: Session, playback: Playback, open: (source: string) => void) {
    this.session = session;
    void this.listEffects();
    this.effect.addEventListener('change', () => open(this.effect.value));
    this.count = new CommitSlider('Particles', COUNT, (count) => session.change({ count }));
    this.size = new CommitSlider('Particle size', SIZE, (size) => session.change({ size }));
    this.ownSize.addEventListener('change', () =>
      session.change({ size: this.ownSize.checked ? 'own' : this.lastSize }),
    );
    this.path = new RadioGroup<PathId>(
      'Path',
      'lab-paths',
      PATH_IDS.map((id) => [id, element('strong', {}, PATHS[id].title), element('small', {}, PATHS[id].note)]),
      (path) => session.change({ path }),
    );
    this.target = new RadioGroup<Target>(
      'Frame rate to hold',
      'lab-targets',
      TARGETS.map((target) => [target, target === 'display' ? this.displayName : `${target} fps`]),
      (target) => session.change({ target }),
    );

    const toggle = (run: SearchScope) => (): void => {
      playback.paused = false;
      if (this.searching === run) session.show();
      else session.search(run);
    };
    this.buttons = { limit: textButton('', toggle('limit'), 'primary'), compare: textButton('', toggle('compare')) };
    this.element = card(
      'lab-setup',
      'Set-up',
      element('header', {}, element('h1', {}, 'Stress lab'), element('p', {}, 'How many can this browser take?')),
      element('div', { className: 'lab-actions' }, this.buttons.limit, this.buttons.compare),
      element('div', {}, element('label', { className: 'lab-label', htmlFor: this.effect.id }, 'Effect'), this.effect),
      this.count.element,
      element(
        'div',
        {},
        this.size.element,
        element('label', { className: 'lab-check' }, this.ownSize, 'Keep the effect’s own sizes'),
      ),
      this.path.element,
      this.detours,
      this.target.element,
      this.remarks,
    );
  }

  private async listEffects(): Promise<void> {
    for (const [label, sources] of await listSources()) {
      const options = sources.map(([source, title]) => new Option(title, source));
      if (options.length > 0) this.effect.append(element('optgroup', { label }, ...options));
    }
    this.linked.remove();
    this.show();
  }

  private get searching(): SearchScope | undefined {
    return this.session.activity.kind === 'searching' ? this.session.run : undefined;
  }

  /** A layer may change places while it runs. */
  showDetours(): void {
    const { rig, load, activity } = this.session;
    setText(this.detours, (activity.kind === 'live' && rig.drawing?.detours().join(' ')) || '');
    setText(this.remarks, (activity.kind === 'live' && load?.remarks.join(' ')) || '');
  }

  show(): void {
    this.showDetours();
    const { settings, choice, displayHz, activity } = this.session;
    if (settings.size !== 'own') this.lastSize = settings.size;
    this.count.show(settings.count);
    this.size.show(this.lastSize, settings.size === 'own');
    this.ownSize.checked = settings.size === 'own';
    this.path.show(settings.path);
    this.target.show(settings.target);
    setText(this.displayName, displayHz ? `Display (${displayHz})` : 'Display');
    setText(this.buttons.limit, this.searching === 'limit' ? 'Cancel' : 'Find my limit');
    setText(this.buttons.compare, this.searching === 'compare' ? 'Cancel' : 'Compare all');

    // While an effect is being opened, the list already shows it.
    if (!choice || activity.kind === 'idle') return;
    if (![...this.effect.options].some(({ value }) => value === choice.source)) {
      this.linked.value = choice.source;
      this.linked.text = `${titleOf(choice.profile.effect)} (from the link)`;
      this.effect.prepend(this.linked);
    }
    if (this.effect.value !== choice.source) this.effect.value = choice.source;
  }
}
