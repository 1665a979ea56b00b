import type { Effect } from '../../../effect/schema/document.ts';
import { clamp } from '../../../math/scalar.ts';
import { ARROWS, type Drag, focusByPress, onGrab } from '../../controls/drag.ts';
import { formatValue, stepFrom } from '../../controls/slider-scale.ts';
import { element } from '../../dom.ts';
import { ICONS, iconButton } from '../../icons.ts';
import { activitiesOf } from '../../shared/document/activity.ts';
import { keyTimeAt } from '../../shared/document/key-times.ts';
import { setDriven } from '../document/driven-edits.ts';
import { valueAt } from '../document/path.ts';
import type { EffectStore } from '../document/store.ts';
import { drawLane } from './lane-pictures.ts';
import { LANE_NAMES, type Lane, type LaneName, lanesOf, type Mark, snapTime, titleOf } from './lanes.ts';
import { MarkEditor, quantityOf } from './mark-editor.ts';

/** Seconds. A drag moves in the largest of these that is still this fine a share of the ruler. */
const GRAINS = [0.01, 0.05, 0.1, 0.5, 1];
const FINEST_SHARE = 1 / 150;
const GESTURE = 'timeline';

interface Row {
  strip: HTMLElement;
  picture: HTMLElement;
  addButton: HTMLButtonElement;
  buttons: HTMLButtonElement[];
}

/** The selected layer's lanes, whose marks are added, dragged and removed by pointer or by key. */
export class LaneEditor {
  readonly element = element('div', { className: 'key-lanes', role: 'group', ariaLabel: 'Lanes' });
  readonly markEditor: MarkEditor;
  /** The ruler must hold still meanwhile. */
  isDragging = false;
  private readonly store: EffectStore;
  private readonly rows: Map<LaneName, Row>;
  private length = 1;
  private lanes: Record<LaneName, Lane> | undefined;
  /** A mark's label. */
  private chosen: string | undefined;

  /** `now` gives the playhead's time. */
  constructor(store: EffectStore, now: () => number) {
    this.store = store;
    this.rows = new Map(LANE_NAMES.map((name) => [name, this.addRow(name, now)]));
    this.markEditor = new MarkEditor({
      move: (time) => this.move(time),
      set: ({ keys }, value, isHeld) =>
        this.edit((effect) => setDriven(effect, store.selected, keys, value), isHeld ? GESTURE : undefined),
      finish: () => store.endGesture(),
      remove: () => this.remove(),
      step: (by) => this.choose(this.neighbour(by)?.label),
    });
  }

  private get mark(): Mark | undefined {
    return Object.values(this.lanes ?? {})
      .flatMap(({ marks }) => marks)
      .find(({ label }) => label === this.chosen);
  }

  /** The next mark of the chosen one's lane, or the one before. The last is followed by the first. */
  private neighbour(by: number): Mark | undefined {
    const isChosen = ({ label }: Mark): boolean => label === this.chosen;
    const { marks = [] } = Object.values(this.lanes ?? {}).find((lane) => lane.marks.some(isChosen)) ?? {};
    return marks.at((marks.findIndex(isChosen) + by) % marks.length);
  }

  private get grain(): number {
    return GRAINS.findLast((grain) => grain <= this.length * FINEST_SHARE) ?? GRAINS[0];
  }

  private get chosenButton(): HTMLElement | null {
    return this.element.querySelector('[aria-pressed="true"]');
  }

  draw(length: number = this.length): void {
    const { driven, drivenLayer: layer, selected } = this.store;
    this.length = length;
    this.lanes = layer && lanesOf(layer, selected, length);
    const activity = activitiesOf(driven, length)[selected];
    for (const [name, row] of this.rows) {
      row.picture.replaceChildren(...(layer ? drawLane(name, layer, activity, length) : []));
      row.addButton.disabled = !this.lanes?.[name].add;
    }
    this.drawMarks();
  }

  private drawMarks(): void {
    for (const [name, row] of this.rows) {
      const marks = this.lanes?.[name].marks ?? [];
      for (const spare of row.buttons.splice(marks.length)) spare.remove();
      for (const [at, { label, look, text = '', at: seconds, time, late }] of marks.entries()) {
        const button = row.buttons[at] ?? this.addMark(row);
        const when = `${look === 'endless' ? 'forever' : `${formatValue(time)} s`}${late ? `. ${late}, so it is never reached` : ''}`;
        const title = `${label}: ${when}. Drag, or use the arrow keys`;
        Object.assign(button, { ariaLabel: label, title, ariaPressed: String(label === this.chosen) });
        button.dataset.look = look;
        button.dataset.text = text;
        button.classList.toggle('late', late !== undefined);
        const room = Math.min(this.length, ...marks.toSpliced(at, 1).map((other) => Math.abs(other.at - seconds)));
        button.style.setProperty('--room', `${(room / this.length) * 100}%`);
        button.style.left = `${clamp(seconds / this.length, 0, 1) * 100}%`;
      }
    }
    this.markEditor.show(this.mark, this.store.drivenLayer);
  }

  private choose(label: string | undefined): void {
    this.chosen = label;
    this.drawMarks();
  }

  /** An edit that returns a label chooses that mark. */
  private edit(change: (effect: Effect) => string | void, gesture?: string): boolean {
    let { chosen } = this;
    const isMade = this.store.edit((effect) => {
      chosen = change(effect) ?? chosen;
    }, gesture);
    if (isMade) this.chosen = chosen;
    this.draw();
    return isMade;
  }

  private move(time: number, gesture?: string): void {
    const { mark } = this;
    if (mark) this.edit((effect) => mark.move(effect, time), gesture);
  }

  /** The nearest mark that is left takes the focus, or else the lane's own button. */
  private remove(): void {
    const { mark } = this;
    const row = [...this.rows.values()].find(({ strip }) => strip.contains(this.chosenButton));
    if (!mark?.remove || !row) return;
    const at = row.buttons.indexOf(this.chosenButton as HTMLButtonElement);
    this.edit(mark.remove.edit);
    const nearest = row.buttons[at] ?? row.buttons[at - 1];
    this.choose(nearest?.ariaLabel ?? undefined);
    (nearest ?? row.addButton).focus();
  }

  private drag(strip: HTMLElement, event: PointerEvent): Drag | undefined {
    const { mark, chosenButton, grain } = this;
    if (!mark || !chosenButton) return undefined;
    const secondsPerPixel = this.length / strip.clientWidth / (mark.pace ?? 1);
    focusByPress(chosenButton, event);
    this.isDragging = true;
    return {
      move: (dx) => this.move(dx === 0 ? mark.time : snapTime(mark, mark.time + dx * secondsPerPixel, grain), GESTURE),
      finish: (): void => {
        this.isDragging = false;
        this.store.endGesture();
      },
    };
  }

  private press(name: LaneName, strip: HTMLElement, event: PointerEvent): Drag | undefined {
    const { drivenLayer: layer } = this.store;
    const add = this.lanes?.[name].add;
    if (!layer || this.isDragging) return undefined;
    const { left, width } = strip.getBoundingClientRect();
    const time = snapTime({}, keyTimeAt(layer, ((event.clientX - left) / width) * this.length), this.grain);
    if (event.target instanceof HTMLButtonElement) this.choose(event.target.ariaLabel ?? undefined);
    // The whole bar moves with its start.
    else if (name === 'emission') this.choose('Delay');
    else if (!add || !this.edit((effect) => add(effect, time), GESTURE)) return undefined;
    return this.drag(strip, event);
  }

  private pressKey(event: KeyboardEvent): void {
    const { mark, store, grain } = this;
    const { drivenLayer: layer, selected } = store;
    if (event.key === 'Delete' || event.key === 'Backspace') return this.remove();
    const arrow = ARROWS[event.key];
    if (!arrow || !mark || !layer) return;
    event.preventDefault();
    const steps = event.shiftKey ? 10 : 1;
    const field = mark.fields.find(({ main }) => main);
    if (arrow[0]) this.move(snapTime(mark, mark.time + arrow[0] * steps * grain, grain), GESTURE);
    else if (field) {
      const value = stepFrom(valueAt(layer, field.keys) as number, (-arrow[1] * steps) / 100, quantityOf(layer, field));
      this.edit((effect) => setDriven(effect, selected, field.keys, value), GESTURE);
    }
    this.chosenButton?.focus();
  }

  private addMark({ strip, buttons }: Row): HTMLButtonElement {
    const button = element('button', { className: 'lane-mark' });
    button.addEventListener('focus', () => this.choose(button.ariaLabel ?? undefined));
    button.addEventListener('keydown', (event) => this.pressKey(event));
    button.addEventListener('keyup', () => this.store.endGesture());
    buttons.push(button);
    strip.append(button);
    return button;
  }

  /** At the playhead or, where a mark is there already, after the last. */
  private addAt(name: LaneName, seconds: number): void {
    const { drivenLayer: layer } = this.store;
    const { add, marks = [] } = this.lanes?.[name] ?? {};
    if (!add || !layer) return;
    const time = snapTime({}, keyTimeAt(layer, seconds), GRAINS[0]);
    const isTaken = marks.some(({ at }) => Math.abs(keyTimeAt(layer, at) - time) < GRAINS[0]);
    if (this.edit((effect) => add(effect, isTaken ? undefined : time))) this.chosenButton?.focus();
  }

  private addRow(name: LaneName, now: () => number): Row {
    const picture = element('div', { className: 'picture', ariaHidden: 'true' });
    const strip = element('div', { className: 'strip' }, picture);
    onGrab(strip, (event) => this.press(name, strip, event));
    const label = `Add ${name === 'bursts' ? 'a burst' : `a key of the ${name}`} at the playhead`;
    const addButton = iconButton(ICONS.add, label, () => this.addAt(name, now()));
    addButton.hidden = name === 'emission';
    const head = element('div', { className: 'head' }, titleOf(name), addButton);
    this.element.append(element('div', { className: `key-lane ${name}` }, head, strip));
    return { strip, picture, addButton, buttons: [] };
  }
}
