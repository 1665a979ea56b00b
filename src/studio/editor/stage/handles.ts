import { emitsByItself } from '../../../effect/emits.ts';
import { clamp, type Pair } from '../../../math/scalar.ts';
import { ARROWS, focusByPress, followDrag } from '../../controls/drag.ts';
import { element, svgElement } from '../../dom.ts';
import { ICONS, iconButton } from '../../icons.ts';
import { setDriven } from '../document/driven-edits.ts';
import { parentsOf } from '../document/layer-edits.ts';
import { type Path, setAt } from '../document/path.ts';
import type { EffectStore } from '../document/store.ts';
import type { Camera } from './camera.ts';
import { distance, type Gap, type Grip, type Guides, nudged, plus, ROLES } from './guide-builder.ts';
import { guidesOf, originGrip } from './guides.ts';
import { addObstacleGuides } from './obstacle-guides.ts';

/** CSS pixels that the origin's tag needs beside and below its point. */
const TAG_ROOM: Pair = [80, 48];
/** CSS pixels that a gap needs to either side, and that a grip does. */
const GAP_ROOM = 26;
const GRIP_ROOM = 14;
/** CSS pixels within which two centres hide each other, and how many are told apart. */
const SAME_PLACE = 8;
const MOST_RINGS = 3;
/** A path of more keys than this is drawn with plain dots, where most have less than this many CSS pixels. */
const CROWD = { keys: 8, room: 36 };
/** CSS pixels from the stage's edge to a grip that lies beyond it. */
const EDGE = 8;
/** From a grip to the button that removes it. */
const BIN_OFFSET = 30;

/** The selected layer's outlines, and buttons on them and on the origin that move by drag or by arrow key. */
export class Handles {
  readonly element = element('div', { className: 'handles', role: 'group', ariaLabel: 'Handles' });
  private readonly outlines = ROLES.map((role) => svgElement('path', { class: role }));
  private readonly buttons = new Map<string, HTMLButtonElement>();
  /** Shown beside the grip that has the focus, if that can be removed. A finger has no Delete key. */
  private readonly bin = iconButton(ICONS.remove, 'Remove', () => this.remove());
  private readonly store: EffectStore;
  private readonly camera: Camera;
  private focused: string | undefined;
  private time = 0;

  constructor(store: EffectStore, camera: Camera) {
    this.store = store;
    this.camera = camera;
    Object.assign(this.bin, { className: 'button icon-only bin', tabIndex: -1, hidden: true });
    // The grip keeps the focus.
    this.bin.addEventListener('mousedown', (event) => event.preventDefault());
    this.element.append(svgElement('svg', { 'aria-hidden': 'true' }, ...this.outlines), this.bin);
  }

  private get guides(): Guides {
    const { drivenLayer: layer, effect, stage } = this.store;
    const isAtItsPlace = layer && !stage.follow && (emitsByItself(layer) || parentsOf(effect, layer).length === 0);
    const guides = guidesOf(layer, Boolean(isAtItsPlace), this.time);
    addObstacleGuides(guides, effect.obstacles, true);
    return { ...guides, grips: [originGrip(effect), ...guides.grips] };
  }

  /** Keeps a keyed emitter's handles where it is at this moment. */
  follow(time: number): void {
    const keyframes = this.store.layer?.keyframes;
    const hasMoved = time !== this.time && keyframes && keyframes.position.length + keyframes.angle.length > 0;
    this.time = time;
    if (hasMoved && !this.element.hidden) this.draw();
  }

  draw(): void {
    const { camera } = this;
    const { outlines, grips: allGrips, gaps: allGaps } = this.guides;
    const grips = allGrips.filter(
      ({ label, room = Infinity }) => room * camera.scale >= GRIP_ROOM || label === this.focused,
    );
    for (const [index, path] of this.outlines.entries()) {
      path.setAttribute('d', outlines[ROLES[index]] ?? '');
      path.setAttribute('transform', `translate(${camera.toStage([0, 0]).join()}) scale(${camera.scale})`);
    }
    const rooms = this.roomsOf(grips.filter(({ look }) => look === 'key'));
    const tight = [...rooms.values()].filter((room) => room < CROWD.room);
    const isCrowded = rooms.size > CROWD.keys && tight.length > rooms.size / 2;
    this.element.classList.toggle('crowded', isCrowded);
    const gaps = allGaps.filter(({ role, room }) => room * camera.scale >= GAP_ROOM && !(isCrowded && role === 'path'));
    const labels = new Set([...grips, ...gaps].map(({ label }) => label));
    for (const [label, button] of this.buttons) {
      if (labels.has(label)) continue;
      this.buttons.delete(label);
      button.remove();
    }
    const centres: Pair[] = [];
    for (const grip of grips) {
      const button = this.buttons.get(grip.label) ?? this.addGrip(grip);
      const [x, y] = this.placeOf(grip);
      button.style.translate = `${x}px ${y}px`;
      button.dataset.look = grip.look ?? '';
      if (rooms.has(grip)) button.style.setProperty('--room', `${rooms.get(grip)}px`);
      if (grip.look === 'centre' || grip.look === 'rider') {
        // Centres at one place are rings around each other, so that each can be taken.
        const inner = centres.filter((other) => Math.hypot(other[0] - x, other[1] - y) < SAME_PLACE).length;
        const ring = inner + Number(grip.look === 'rider');
        button.style.setProperty('--ring', String(Math.min(ring, MOST_RINGS)));
        centres.push([x, y], ...(grip.look === 'rider' ? [[x, y] as Pair] : []));
      }
      if (grip.role !== 'origin') continue;
      button.classList.toggle('leftward', x > camera.stage[0] - TAG_ROOM[0]);
      button.classList.toggle('upward', y > camera.stage[1] - TAG_ROOM[1]);
    }
    for (const gap of gaps) {
      const [x, y] = camera.toStage(gap.at);
      (this.buttons.get(gap.label) ?? this.addGap(gap)).style.translate = `${x}px ${y}px`;
    }
    this.drawBin();
  }

  /** CSS pixels from each to the nearest of the others. */
  private roomsOf(grips: Grip[]): Map<Grip, number> {
    const nearest = ({ at }: Grip, index: number): number =>
      Math.min(this.camera.world[0], ...grips.toSpliced(index, 1).map((other) => distance(at, other.at)));
    return new Map(grips.map((grip, index) => [grip, nearest(grip, index) * this.camera.scale]));
  }

  private find(label: string | undefined): Grip | undefined {
    return label === undefined ? undefined : this.guides.grips.find((grip) => grip.label === label);
  }

  private drawBin(): void {
    const { bin, camera } = this;
    const grip = this.find(this.focused);
    bin.hidden = !grip?.remove;
    if (!grip?.remove) return;
    const [x, y] = this.placeOf(grip).map(Math.round);
    const side = x > camera.stage[0] - BIN_OFFSET * 2 ? -1 : 1;
    // Near the top it goes below, clear of the stage's tools.
    bin.style.translate = `${x + side * BIN_OFFSET}px ${y + (y < BIN_OFFSET * 3.5 ? BIN_OFFSET : -BIN_OFFSET)}px`;
    bin.ariaLabel = bin.title = `Remove ${grip.label.toLowerCase()}`;
  }

  /** A grip that is off the stage, or under its tools, waits at the edge, where it can still be taken. */
  private placeOf({ at }: Grip): Pair {
    const { stage, covered } = this.camera;
    const [x, y] = this.camera.toStage(at);
    return [clamp(x, EDGE, stage[0] - EDGE), clamp(y, covered + EDGE, stage[1] - EDGE)];
  }

  private move(grip: Grip, values: [Path, unknown][], gesture = grip.label): void {
    const { store } = this;
    store.edit((effect) => {
      for (const [path, value] of values) {
        if (grip.isShared) setAt(effect, path, value);
        else setDriven(effect, store.selected, path, value);
      }
    }, gesture);
  }

  private drag(label: string, event: PointerEvent, gesture = label): void {
    const [grip, button] = [this.find(label), this.buttons.get(label)];
    if (!grip || !button || event.button !== 0) return;
    focusByPress(button, event);
    const move = (dx: number, dy: number): void => {
      // A grip rounds its values, so going back to its place would not bring back what it had.
      if (dx === 0 && dy === 0 && gesture === label) this.store.rewindGesture();
      else this.move(grip, grip.moveTo(plus(grip.at, [dx / this.camera.scale, dy / this.camera.scale])), gesture);
    };
    followDrag(button, event, move, () => this.store.endGesture());
  }

  /** The focus stays at the same place in the row of grips or, where that was the last, goes to the one before. */
  private remove(): void {
    const { store } = this;
    const labels = this.guides.grips.map(({ label }) => label);
    const grip = this.find(this.focused);
    if (!grip?.remove) return;
    store.edit((effect) => grip.remove?.(effect, store.selected));
    this.draw();
    const nearest = labels.slice(0, labels.indexOf(grip.label) + 1).findLast((label) => this.buttons.has(label));
    this.buttons.get(nearest ?? '')?.focus({ preventScroll: true });
  }

  private addButton(label: string, className: string, title: string): HTMLButtonElement {
    const button = element('button', { className: `handle ${className}`, ariaLabel: label, title });
    this.buttons.set(label, button);
    this.element.append(button);
    return button;
  }

  private addGrip({ label, role, text, remove, arrows = 'the arrow keys' }: Grip): HTMLButtonElement {
    const advice = `drag, or use ${arrows}${remove ? '; Delete removes it' : ''}`;
    const button = this.addButton(label, role, `${label}: ${advice}`);
    if (text) button.append(element('b', {}, text));
    if (role === 'origin') {
      // It mostly lies on an emitter's grip, so it is taken by a tag at its side.
      button.append(element('span', {}, label));
      button.title = `The point that lands where the effect is fired. ${button.title}`;
    }
    button.addEventListener('pointerdown', (event) => this.drag(label, event));
    button.addEventListener('keydown', (event) => {
      if (event.key === 'Delete' || event.key === 'Backspace') return this.remove();
      const [grip, arrow] = [this.find(label), ARROWS[event.key]];
      if (!grip || !arrow) return;
      event.preventDefault();
      const steps = event.shiftKey ? 10 : 1;
      this.move(grip, nudged(grip, [arrow[0] * steps, arrow[1] * steps]));
    });
    button.addEventListener('keyup', () => this.store.endGesture());
    for (const type of ['focus', 'blur']) {
      button.addEventListener(type, () => {
        this.focused = type === 'focus' ? label : undefined;
        this.drawBin();
      });
    }
    return button;
  }

  private addGap({ label, role }: Gap): HTMLButtonElement {
    const { store } = this;
    const button = this.addButton(label, `${role} gap`, label);
    const fill = (gesture?: string): string => {
      const gap = this.guides.gaps.find((each) => each.label === label);
      let added = '';
      const isAdded = store.edit((effect) => {
        added = gap?.fill(effect, store.selected) ?? '';
      }, gesture);
      this.draw();
      return isAdded ? added : '';
    };
    button.addEventListener('pointerdown', (event) => event.button === 0 && this.drag(fill(label), event, label));
    // A click that no pointer has made is a key's.
    button.addEventListener('click', ({ detail }) => detail === 0 && this.buttons.get(fill())?.focus());
    return button;
  }
}
