import type { GUI } from 'lil-gui';
import { clamp, type Pair } from '../../../math/scalar.ts';
import { ARROWS, focusByPress, onGrab } from '../../controls/drag.ts';
import { RowController } from '../../controls/row.ts';
import { element } from '../../dom.ts';
import type { Path } from '../document/path.ts';
import type { Form } from './form.ts';
import { texturePicture } from './texture-picker.ts';

const ABOUT = 'Drag the dot to the point of the picture that is on the particle. It snaps to the middle and the edges.';
/** Shares of the picture: how near the dot snaps, and how far an arrow key moves it. */
const SNAP = 0.08;
const KEY_STEP = 0.05;

const tidy = (share: number): number => Math.round(clamp(share, 0, 1) * 100) / 100;
const snapped = (share: number): number => [0, 0.5, 1].find((mark) => Math.abs(share - mark) < SNAP) ?? tidy(share);

/** The picture, with a dot on its anchor. On the stage a particle is too small, and too quick, to hold a handle. */
class AnchorController extends RowController<Pair> {
  private readonly dot = element('button', { className: 'flurry-stop', ariaLabel: 'Anchor on the picture' });

  constructor(parent: GUI, holder: { value: Pair }, picture: HTMLElement) {
    super(parent, holder, { label: 'On the picture', description: ABOUT, resetTo: [0.5, 0.5] }, 'flurry-anchor');
    const pad = element('div', { className: 'pad' }, picture, this.dot);
    const finish = (): void => this._callOnFinishChange();
    onGrab(pad, (event) => {
      const { left, top, width, height } = pad.getBoundingClientRect();
      const start = event.target === this.dot ? this.value : undefined;
      const at = (dx: number, dy: number): Pair => [
        snapped((event.clientX + dx - left) / width),
        snapped((event.clientY + dy - top) / height),
      ];
      const move = (dx: number, dy: number): void => void this.setValue(start && !dx && !dy ? start : at(dx, dy));
      focusByPress(this.dot, event);
      if (!start) move(0, 0);
      return { move, finish };
    });
    this.dot.addEventListener('keydown', (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const step = event.shiftKey ? 0.5 : KEY_STEP;
      this.setValue(this.value.map((share, axis) => (arrow[axis] ? tidy(share + arrow[axis] * step) : share)) as Pair);
    });
    this.dot.addEventListener('keyup', finish);
    this.fill(pad);
  }

  protected display([x, y]: Pair): void {
    Object.assign(this.dot.style, { left: `${tidy(x) * 100}%`, top: `${tidy(y) * 100}%` });
  }
}

export function addAnchorPad(form: Form, gui: GUI, path: Path): void {
  const name = form.dependOn(() => form.store.layer?.look.texture[0] ?? '');
  const row = form.bind<Pair>(path, (holder) => new AnchorController(gui, holder, texturePicture(form, name)));
  row.domElement.dataset.key += '.pad';
}
