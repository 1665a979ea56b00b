import { clamp } from '../../../math/scalar.ts';
import { FingerSlide } from '../../controls/finger-slide.ts';
import { NumberField } from '../../controls/number-field.ts';
import { type Choices, createSelect } from '../../controls/plain.ts';
import { element } from '../../dom.ts';
import { ICONS, icon, iconButton } from '../../icons.ts';
import type { Playback } from '../../scene.ts';
import { endOf } from '../../shared/document/activity.ts';
import { keyTimeAt, settlingTime } from '../../shared/document/key-times.ts';
import { STUDIO_LIMITS } from '../../shared/limits.ts';
import { labelledButton, withKey } from '../../shared/ui/buttons.ts';
import type { EffectStore } from '../document/store.ts';
import type { StagePlayer } from '../stage/player.ts';
import type { Shots } from '../stage/shots.ts';
import { EDITOR_ICONS } from '../ui/editor-icons.ts';
import { LaneEditor } from './lane-editor.ts';
import { loopLength, shownStart } from './lanes.ts';
import { drawLanes, drawRuler } from './tracks.ts';

const SPEEDS: Choices = ['0.1', '0.25', '0.5', '1', '2'].map((speed) => [speed, `${speed}×`]);
const LENGTHS = [1, 2, 5, 10, 20, 30, 60, 120, STUDIO_LIMITS.timelineSeconds];
/** Seconds. An endless effect's ruler grows from the first to the second, and then it starts over: a seek costs all the time before it. */
const ENDLESS_RULER_SECONDS = [10, 120];
/** The rest between two showings of a one-shot effect. */
const REPLAY_DELAY = 0.3;
/** The least CSS pixels from one of the ruler's marks to the next. */
const MARK_ROOM = 44;

/** Playback and scrubbing. At its end it starts over. */
export class Timeline {
  readonly element = element('section', { className: 'timeline glass', ariaLabel: 'Timeline' });
  speed = 1;
  private readonly scrubber = element('input', { type: 'range', min: '0', ariaLabel: 'Timeline position' });
  private readonly drawing = element('div', { className: 'drawing', ariaHidden: 'true' });
  private readonly playhead = element('div', { className: 'playhead' });
  private readonly status = element('span', { className: 'seek-status' });
  private readonly playButton: HTMLButtonElement;
  private readonly keysButton: HTMLButtonElement;
  private readonly laneEditor: LaneEditor;
  private readonly timeField: NumberField;
  private readonly store: EffectStore;
  private readonly player: StagePlayer;
  private readonly playback: Playback;
  private readonly shots: Shots;
  /** The user's choice, the effect's own end, its last key, and the latest time visited. */
  private chosenLength: number | undefined;
  private end = Infinity;
  private settled = 0;
  private reach = 0;
  /** As last drawn. They hold through a drag, which may change the effect's. */
  private drawn = { length: 0, span: 0 };
  private shown: { length?: number; time?: number; paused?: boolean } = {};

  constructor(store: EffectStore, player: StagePlayer, shots: Shots, playback: Playback) {
    this.store = store;
    this.player = player;
    this.shots = shots;
    this.playback = playback;
    this.playButton = iconButton(ICONS.pause, 'Pause', () => this.togglePause());
    this.playButton.className = 'button primary play';
    this.timeField = new NumberField('Time', { limits: [0, STUDIO_LIMITS.timelineSeconds] }, (time) => this.goTo(time));
    new FingerSlide(this.scrubber, (tick) => this.goTo(tick / store.effect.tickRate));

    this.laneEditor = new LaneEditor(store, () => player.time);
    const about = 'Edit the keyframes, delay, duration and bursts of this layer (K)';
    this.keysButton = labelledButton(EDITOR_ICONS.key, 'Keyframes', about, () => this.toggleLanes());
    Object.assign(this.keysButton, { ariaLabel: 'Edit keyframes', ariaExpanded: 'false' });

    const speed = createSelect('Playback speed', SPEEDS, (value) => {
      this.speed = Number(value);
    });
    speed.value = '1';
    const lengths: Choices = [['', 'Auto'], ...LENGTHS.map((seconds): Choices[0] => [String(seconds), `${seconds} s`])];
    const length = createSelect('Timeline length', lengths, (value) => {
      this.chosenLength = Number(value) || undefined;
    });
    const controls = [
      withKey(
        iconButton(ICONS.restart, 'Restart', () => this.restart()),
        'R',
      ),
      withKey(
        iconButton(EDITOR_ICONS.stepBack, 'Step back', () => this.step(-1)),
        ',',
      ),
      this.playButton,
      withKey(
        iconButton(ICONS.step, 'Step forward', () => this.step(1)),
        '.',
      ),
      this.timeField.withUnit('s'),
      this.keysButton,
      this.status,
      element('span', { className: 'caption', ariaHidden: 'true' }, 'Speed'),
      speed,
      element('span', { className: 'caption', ariaHidden: 'true' }, 'Length'),
      length,
    ];
    this.element.append(
      element('div', { className: 'controls' }, ...controls),
      element('div', { className: 'tracks' }, this.drawing, this.scrubber, this.laneEditor.element, this.playhead),
      this.laneEditor.markEditor.element,
    );

    new ResizeObserver(() => {
      this.shown = {};
    }).observe(this.drawing);
    let opened = 0;
    store.subscribe(() => {
      if (opened !== store.opened) this.reach = 0;
      opened = store.opened;
      this.end = endOf(store.driven);
      this.settled = settlingTime(store.driven);
      this.shown = {};
    });
  }

  private get length(): number {
    if (this.laneEditor.isDragging) return this.drawn.length;
    const { end, settled, reach } = this;
    const atLeast = (least: number): number => LENGTHS.find((seconds) => seconds >= least) ?? Infinity;
    const grown = atLeast(Math.max(clamp(reach, ENDLESS_RULER_SECONDS[0], ENDLESS_RULER_SECONDS[1]), settled));
    const own = end < Infinity ? Math.ceil((Math.max(end, settled) + REPLAY_DELAY) * 4) / 4 : grown;
    return this.chosenLength ?? Math.min(own, STUDIO_LIMITS.timelineSeconds);
  }

  /** Seconds on the ruler. Crowded lanes show only their first loop, in which the playhead then goes round. */
  private get span(): number {
    if (this.laneEditor.isDragging) return this.drawn.span;
    const { drivenLayer: layer } = this.store;
    const mayZoom = layer && this.chosenLength === undefined && this.element.classList.contains('open');
    return Math.min(this.length, (mayZoom && loopLength(layer)) || Infinity);
  }

  advance(seconds: number): void {
    this.player.advance(seconds * this.speed);
    this.reach = Math.max(this.reach, this.player.time);
    if (this.player.time > this.length) this.startOver();
  }

  togglePause(): void {
    this.playback.paused = !this.playback.paused;
    this.player.setPaused(this.playback.paused);
    this.draw();
  }

  /** Shows the selected layer's own lanes in place of one for each layer, or the other way round. */
  toggleLanes(): void {
    this.keysButton.ariaExpanded = String(this.element.classList.toggle('open'));
    this.shown = {};
    this.draw();
  }

  step(ticks: number): void {
    this.goTo(this.player.time + ticks / this.store.effect.tickRate);
  }

  restart(): void {
    this.shots.clear();
    this.startOver();
  }

  draw(): void {
    const { time, isSeeking, progress } = this.player;
    this.reach = Math.max(this.reach, time);
    const { span: length, shown } = this;
    const { paused } = this.playback;
    const { driven: effect, drivenLayer: layer, selected } = this.store;
    this.drawn = { length: this.length, span: length };
    this.shown = { length, time, paused };
    if (length !== shown.length) {
      this.scrubber.max = String(Math.round(length * effect.tickRate));
      this.drawing.replaceChildren(drawRuler(length, clamp(this.drawing.clientWidth / MARK_ROOM, 4, 12)));
      if (this.element.classList.contains('open')) this.laneEditor.draw(length);
      else this.drawing.append(drawLanes(effect, selected, length));
    }
    if (paused !== shown.paused) {
      this.playButton.ariaLabel = paused ? 'Play' : 'Pause';
      this.playButton.title = `${this.playButton.ariaLabel} (Space)`;
      this.playButton.replaceChildren(icon(paused ? ICONS.play : ICONS.pause));
    }
    if (time !== shown.time || length !== shown.length) {
      const isLapping = layer && time > length && length < this.length;
      const place = isLapping ? shownStart(layer) + keyTimeAt(layer, time) : time;
      this.playhead.style.left = `${clamp(place / length, 0, 1) * 100}%`;
      this.scrubber.valueAsNumber = Math.round(place * effect.tickRate);
      // Enough digits that the time, typed in again, is the same tick.
      const text = time.toFixed(effect.tickRate > 100 ? 3 : 2);
      // A value that changed in every frame would keep a screen reader talking, and could not be typed over.
      if (paused || document.activeElement !== this.timeField.input) this.timeField.showText(text);
    }
    if (paused) this.scrubber.ariaValueText = `${time.toFixed(2)} s`;
    const status = isSeeking && progress < 1 ? `Seeking ${Math.floor(progress * 100)}%` : '';
    if (status !== this.status.textContent) this.status.textContent = status;
    this.element.ariaBusy = String(isSeeking);
  }

  private startOver(): void {
    this.reach = 0;
    this.player.seek(0);
  }

  private goTo(seconds: number): void {
    this.shots.clear();
    this.playback.paused = true;
    this.player.seek(Math.min(seconds, STUDIO_LIMITS.timelineSeconds));
    this.draw();
  }
}
