import { EffectError } from '../../../effect/error.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import { element } from '../../dom.ts';
import type { Playback } from '../../scene.ts';
import { CostCheck } from '../../shared/document/cost-check.ts';
import { withStandIns } from '../../shared/images/stand-ins.ts';
import { textButton } from '../../shared/ui/buttons.ts';
import type { Notices } from '../../shared/ui/notices.ts';
import { inPanelWords } from '../document/refusals.ts';
import type { EffectStore } from '../document/store.ts';
import { StagePlayer } from './player.ts';

/** How an effect that has just been opened should start. */
export interface StartOptions {
  /** It is the studio's own, and runs however heavy it is. */
  isTrusted?: boolean;
  /** Seconds. Where set, it opens paused there. */
  time?: number;
  /** The moment to show where the user has asked for less motion. */
  posterTime?: number;
}

const STILL_TIME = 1;

const isAboutPrewarm = (error: unknown): boolean => error instanceof EffectError && error.path.endsWith('.prewarm');

/** Keeps the player on the effect in hand, and holds back a heavy one until the user says to run it. */
export class Preview {
  readonly player: StagePlayer;
  readonly holdCard = element('div', { className: 'hold-card glass', role: 'alert', hidden: true });
  private readonly reason = element('p');
  private readonly store: EffectStore;
  private readonly playback: Playback;
  private readonly notices: Notices;
  private startOptions: StartOptions = {};
  private startTime = 0;
  /** Set until the user has vouched for the effect, by running or editing it. */
  private costCheck: CostCheck | undefined;
  private seen: { opened: number; effect?: Effect; solo?: string; follow?: boolean } = { opened: 0 };

  constructor(store: EffectStore, playback: Playback, notices: Notices, browse: () => void) {
    this.store = store;
    this.playback = playback;
    this.notices = notices;
    this.player = new StagePlayer((error) =>
      notices.fail(
        isAboutPrewarm(error) ? 'The effect starts without its prewarm.' : 'An image could not be shown.',
        inPanelWords(error, store.effect),
      ),
    );
    const runAnyway = textButton('Run it anyway', () => {
      this.costCheck = undefined;
      this.start(this.startTime);
    });
    this.holdCard.append(
      element('h2', {}, 'This effect is heavy'),
      this.reason,
      element(
        'p',
        {},
        'Running it may freeze this tab. You can also lighten it in the panel, and it will start by itself.',
      ),
      element('div', { className: 'actions' }, runAnyway, textButton('Open another effect', browse, 'primary')),
    );
    store.subscribe(() => this.follow());
  }

  get isHeld(): boolean {
    return !this.holdCard.hidden;
  }

  expect(startOptions: StartOptions): void {
    this.startOptions = startOptions;
  }

  /** Called before each frame is drawn. Impacts and a moving emitter make particles that no document foresees. */
  work(): void {
    this.player.work();
    const reason = !this.isHeld && this.costCheck?.check(this.player.counts);
    if (reason) this.hold(reason);
  }

  private follow(): void {
    const { opened, effect, solo, stage } = this.store;
    const { seen } = this;
    this.seen = { opened, effect, solo, follow: stage.follow };
    if (opened !== seen.opened) {
      const { isTrusted, time, posterTime = STILL_TIME } = this.startOptions;
      this.playback.paused = time !== undefined || matchMedia('(prefers-reduced-motion: reduce)').matches;
      this.startTime = time ?? (this.playback.paused ? posterTime : 0);
      this.costCheck = isTrusted ? undefined : new CostCheck(effect);
      this.start(this.startTime);
    } else if (this.isHeld) {
      if (effect === seen.effect) return;
      this.costCheck = new CostCheck(effect);
      this.start(this.startTime);
    } else if (stage.follow !== seen.follow) this.start(this.playback.paused ? this.player.time : 0);
    else if (effect !== seen.effect || solo !== seen.solo) {
      if (effect !== seen.effect) this.costCheck = undefined;
      this.attempt(() => this.player.setEffect(this.drawnEffect(), this.playback.paused));
    }
  }

  /** The effect as the stage shows it. */
  drawnEffect(): Effect {
    const { effect, solo } = this.store;
    const layers = effect.layers.map((layer) =>
      solo === undefined ? layer : { ...layer, visible: layer.name === solo },
    );
    return withStandIns({ ...effect, layers });
  }

  private start(time: number): void {
    const reason = this.costCheck?.checkBeforeRun();
    if (reason) return this.hold(reason);
    this.holdCard.hidden = true;
    this.attempt(() => this.player.start(this.drawnEffect(), this.store.stage.follow, time));
  }

  private hold(reason: string): void {
    this.player.stop();
    this.reason.textContent = `It was held back because ${reason}.`;
    this.holdCard.hidden = false;
  }

  /** A valid effect can still need more memory than the browser will give. */
  private attempt(run: () => void): void {
    try {
      run();
    } catch (error) {
      this.notices.fail('The effect could not run.', inPanelWords(error, this.store.effect));
      this.hold('the browser could not run it');
    }
  }
}
