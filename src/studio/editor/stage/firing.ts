import type { Pair } from '../../../math/scalar.ts';
import type { Playback } from '../../scene.ts';
import type { CostCheck } from '../../shared/document/cost-check.ts';
import { missedOrigin } from '../../shared/document/origin.ts';
import type { Notices } from '../../shared/ui/notices.ts';
import { inPanelWords } from '../document/refusals.ts';
import type { EffectStore } from '../document/store.ts';
import type { Preview } from './preview.ts';
import { type ShotOptions, Shots } from './shots.ts';

/** Seconds of effect in one frame, at most, so that costly shots slow down and the page does not. */
const LONGEST_STEP = 0.1;

/** Decides whether a click fires, and when the shots move. It changes neither the effect nor the timeline. */
export class Firing {
  readonly shots = new Shots();
  private readonly store: EffectStore;
  private readonly preview: Preview;
  private readonly playback: Playback;
  private readonly notices: Notices;
  private costCheck: CostCheck | undefined;
  /** The user has said to fire this effect however heavy it gets. */
  private isVouchedFor = false;
  private hasToldOfOrigin = false;
  /** Pausing freezes the shots too. A click after that is a wish to see them move. */
  private runsWhilePaused = false;
  private lastFrame = 0;

  constructor(store: EffectStore, preview: Preview, playback: Playback, notices: Notices) {
    this.store = store;
    this.preview = preview;
    this.playback = playback;
    this.notices = notices;
    let seen = { opened: store.opened, effect: store.effect, solo: store.solo };
    store.subscribe(() => {
      const { opened, effect, solo } = store;
      if (opened !== seen.opened) {
        this.isVouchedFor = this.hasToldOfOrigin = false;
        for (const topic of ['firing', 'origin']) notices.dismiss(topic);
        this.shots.clear();
      } else if (effect !== seen.effect || solo !== seen.solo) this.followEdit();
      seen = { opened, effect, solo };
    });
  }

  /** False if it was held back. `point` is in the world. */
  fire(point: Pair, options: ShotOptions): boolean {
    const { preview, shots } = this;
    if (preview.isHeld) return false;
    const effect = preview.drawnEffect();
    const { costCheck, copies } = shots.weigh(effect, options);
    const reason = !this.isVouchedFor && costCheck.checkCopies(copies);
    if (reason) {
      this.holdBack(`It was not fired: with one more, ${reason}.`, point, options);
      return false;
    }
    this.notices.dismiss('firing');
    this.costCheck = costCheck;
    this.runsWhilePaused = this.playback.paused;
    this.attempt(() => shots.fire(effect, point, options));
    this.tellOfOrigin();
    return true;
  }

  /** Called before each frame is drawn, paused or not. `speed` is the timeline's. */
  work(speed: number): void {
    const { shots, playback, preview } = this;
    const now = performance.now();
    const seconds = Math.min(((now - this.lastFrame) / 1000) * speed, LONGEST_STEP);
    this.lastFrame = now;
    this.runsWhilePaused &&= playback.paused;
    if (preview.isHeld) shots.clear();
    shots.point(preview.player.pointer);
    if (shots.isEmpty || (playback.paused && !this.runsWhilePaused)) return;
    this.attempt(() => shots.advance(seconds));
    if (this.isVouchedFor || shots.isEmpty) return;
    // Impacts and movement make particles that no document foresees.
    const own = preview.player.counts;
    const reason = this.costCheck?.check(shots.counts.map((count, index) => count + (own[index] ?? 0)));
    if (!reason) return;
    shots.clear();
    this.holdBack(`What you fired was removed: with it, ${reason}.`);
  }

  private followEdit(): void {
    const effect = this.preview.drawnEffect();
    this.attempt(() => this.shots.setEffect(effect));
    if (!this.shots.isEmpty) this.costCheck = this.shots.weigh(effect).costCheck;
    if (!missedOrigin(effect)) this.notices.dismiss('origin');
  }

  private holdBack(text: string, point?: Pair, options?: ShotOptions): void {
    const fireAnyway = (): void => {
      this.isVouchedFor = true;
      if (point && options) this.fire(point, options);
    };
    this.notices.show(`${text} That may freeze this tab.`, {
      tone: 'warning',
      topic: 'firing',
      action: [point ? 'Fire anyway' : 'Allow it', fireAnyway],
    });
  }

  private tellOfOrigin(): void {
    if (this.hasToldOfOrigin || !missedOrigin(this.store.effect)) return;
    this.hasToldOfOrigin = true;
    const mend = (): void =>
      void this.store.edit((effect) => {
        effect.origin = missedOrigin(effect) ?? effect.origin;
      });
    this.notices.show('The origin is in the corner of the world, so the effect appears away from where you fire.', {
      topic: 'origin',
      action: ['Move it to the emitter', mend],
    });
  }

  private attempt(run: () => void): void {
    try {
      run();
    } catch (error) {
      this.shots.clear();
      this.notices.fail('The effect could not be fired.', inPanelWords(error, this.store.effect), 'firing');
    }
  }
}
