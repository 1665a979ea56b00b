import type { Obstacle } from '../../../effect/schema/contacts.ts';
import type { Effect } from '../../../effect/schema/document.ts';
import type { Pair } from '../../../math/scalar.ts';
import { followDrag } from '../../controls/drag.ts';
import { createSelect } from '../../controls/plain.ts';
import { element } from '../../dom.ts';
import { iconButton } from '../../icons.ts';
import { textButton } from '../../shared/ui/buttons.ts';
import {
  boxBetween,
  circleThrough,
  cornersOf,
  type Grid,
  gridAt,
  isSolidAt,
  lineThrough,
  paintTiles,
} from '../document/obstacle-edits.ts';
import type { EffectStore } from '../document/store.ts';
import { EDITOR_ICONS } from '../ui/editor-icons.ts';
import type { Camera } from './camera.ts';

const KINDS = {
  line: ['Line', 'Drag, or tap each corner.'],
  box: ['Box', 'Drag corner to corner.'],
  circle: ['Circle', 'Drag from the centre.'],
  tiles: ['Tiles', 'Drag to fill or to clear.'],
} as const;
type Kind = keyof typeof KINDS;

/** In CSS pixels: how far a press may stray and still be a tap, how closely a line follows the hand, and what a tap draws. */
const TAP_SLACK = 8;
const TOLERANCE = 4;
const TAPPED_RADIUS = 24;
/** A new grid has about this many tiles across the world. */
const TILES_ACROSS = 32;
const GESTURE = 'draw an obstacle';

/** The tool that draws shared obstacles and paints tiles. While it is on, its sheet covers the stage and takes the drags. */
export class ObstaclePen {
  readonly button = iconButton(EDITOR_ICONS.obstacle, 'Draw obstacles', () => this.turn(!this.isOn));
  readonly hint = element('div', { className: 'pen-hint glass', hidden: true });
  readonly sheet = element('div', { className: 'pen-sheet', hidden: true });
  private readonly store: EffectStore;
  private readonly camera: Camera;
  private kind: Kind = 'line';
  /** The line that taps are adding to, and the effect as the last of them left it. Any other edit ends the line. */
  private tapped: { corners: Pair[]; index: number; effect: Effect } | undefined;

  constructor(store: EffectStore, camera: Camera) {
    this.store = store;
    this.camera = camera;
    const advice = element('span', { role: 'status' }, KINDS.line[1]);
    const choices = Object.entries(KINDS).map(([kind, [name]]): [string, string] => [kind, name]);
    const select = createSelect('Kind of obstacle', choices, (kind) => {
      this.kind = kind as Kind;
      advice.textContent = KINDS[this.kind][1];
      this.endLine();
    });
    this.hint.append(
      select,
      advice,
      textButton('Done', () => this.turn(false), 'primary'),
    );
    this.button.ariaPressed = 'false';
    this.sheet.addEventListener('pointerdown', (event) => {
      // The other buttons and a second finger still pan.
      if (event.button !== 0 || !event.isPrimary) return;
      event.stopPropagation();
      this.follow(event);
    });
    let { opened } = store;
    store.subscribe(() => {
      if (opened !== store.opened) this.turn(false);
      opened = store.opened;
    });
  }

  get isOn(): boolean {
    return !this.hint.hidden;
  }

  turn(isOn: boolean): void {
    if (!isOn && this.hint.contains(document.activeElement)) this.button.focus();
    this.hint.hidden = this.sheet.hidden = !isOn;
    this.button.ariaPressed = String(isOn);
    this.endLine();
  }

  private endLine(): void {
    this.tapped = undefined;
    this.sheet.replaceChildren();
  }

  private follow(down: PointerEvent): void {
    const { store, camera, kind, sheet } = this;
    const { left, top } = sheet.getBoundingClientRect();
    const pressed: Pair = [down.clientX - left, down.clientY - top];
    const stroke = [camera.toWorld(pressed)];
    const index = store.effect.obstacles.length;
    const paint = kind === 'tiles' ? this.startPainting(stroke[0]) : undefined;
    let isTap = true;
    const move = (dx: number, dy: number): void => {
      const point = camera.toWorld([pressed[0] + dx, pressed[1] + dy]);
      stroke.push(point);
      isTap &&= Math.hypot(dx, dy) <= TAP_SLACK;
      if (paint) return paint(stroke[stroke.length - 2], point);
      if (isTap) return;
      this.endLine();
      if (kind === 'line') this.put(index, lineThrough(cornersOf(stroke, TOLERANCE / camera.scale)));
      else this.put(index, (kind === 'box' ? boxBetween : circleThrough)(stroke[0], point));
    };
    followDrag(sheet, down, move, () => {
      if (isTap && !paint) this.tap(stroke[0], pressed);
      store.endGesture();
    });
  }

  private tap([x, y]: Pair, pressed: Pair): void {
    const { store, kind } = this;
    const reach = TAPPED_RADIUS / this.camera.scale;
    const next = store.effect.obstacles.length;
    if (kind === 'box')
      return this.put(next, boxBetween([x - 2 * reach, y - reach / 2], [x + 2 * reach, y + reach / 2]));
    if (kind === 'circle') return this.put(next, circleThrough([x, y], [x + reach, y]));
    const { corners, index } =
      this.tapped?.effect === store.effect ? this.tapped : { corners: [] as Pair[], index: next };
    corners.push([x, y]);
    this.sheet.replaceChildren();
    if (corners.length > 1) this.put(index, lineThrough(corners));
    else {
      // One corner is no line yet, so a mark stands for it.
      const mark = element('i');
      mark.style.translate = `${pressed[0]}px ${pressed[1]}px`;
      this.sheet.append(mark);
    }
    this.tapped = { corners, index, effect: store.effect };
  }

  private put(index: number, obstacle: Obstacle): void {
    this.store.edit((effect) => {
      effect.obstacles[index] = obstacle;
    }, GESTURE);
  }

  /** A press on a solid tile clears, in that grid. Any other fills, in the last grid on show or in a new one. */
  private startPainting(start: Pair): (from: Pair, to: Pair) => void {
    const { store } = this;
    const gridsOf = ({ obstacles, layers }: Effect): Grid[] =>
      [...obstacles, ...(layers[store.selected]?.obstacles ?? [])].filter((one) => one.type === 'grid');
    const touched = gridsOf(store.effect).findLastIndex((grid) => isSolidAt(grid, start));
    const paint = (from: Pair, to: Pair): void => {
      store.edit((effect) => {
        if (gridsOf(effect).length === 0)
          effect.obstacles.push(gridAt(start, Math.ceil(effect.size[0] / TILES_ACROSS)));
        paintTiles(gridsOf(effect).at(touched) as Grid, from, to, touched < 0);
      }, GESTURE);
    };
    paint(start, start);
    return paint;
  }
}
