import { emitsByItself } from '../../../effect/emits.ts';
import type { Pair } from '../../../math/scalar.ts';
import { ARROWS, followDrag } from '../../controls/drag.ts';
import { element, svgElement } from '../../dom.ts';
import { parentsOf } from '../document/layer-edits.ts';
import { setAt } from '../document/path.ts';
import type { EffectStore } from '../document/store.ts';
import type { Camera } from './camera.ts';
import { type Grip, type Guides, guidesOf, originGrip, type Role } from './guides.ts';

const ROLES: Role[] = ['emitter', 'force', 'obstacle'];
/** CSS pixels that the origin's tag needs beside and below its point. */
const TAG_ROOM: Pair = [80, 48];

/** The selected layer's outlines, and buttons on them and on the origin that move by drag or by arrow key. */
export class Handles {
  readonly element = element('div', { className: 'handles', role: 'group', ariaLabel: 'Handles' });
  private readonly outlines = ROLES.map((role) => svgElement('path', { class: role }));
  private readonly buttons = new Map<string, HTMLButtonElement>();
  private readonly store: EffectStore;
  private readonly camera: Camera;

  constructor(store: EffectStore, camera: Camera) {
    this.store = store;
    this.camera = camera;
    this.element.append(svgElement('svg', { 'aria-hidden': 'true' }, ...this.outlines));
  }

  private get guides(): Guides {
    const { layer, effect, stage } = this.store;
    const isAtItsPlace = layer && !stage.follow && (emitsByItself(layer) || parentsOf(effect, layer).length === 0);
    const { outlines, grips } = guidesOf(layer, Boolean(isAtItsPlace));
    return { outlines, grips: [originGrip(effect), ...grips] };
  }

  draw(): void {
    const { camera } = this;
    const { outlines, grips } = this.guides;
    for (const [index, path] of this.outlines.entries()) {
      path.setAttribute('d', outlines[ROLES[index]]);
      path.setAttribute('transform', `translate(${camera.toStage([0, 0]).join()}) scale(${camera.scale})`);
    }
    for (const [label, button] of this.buttons) {
      if (grips.some((grip) => grip.label === label)) continue;
      button.remove();
      this.buttons.delete(label);
    }
    for (const grip of grips) {
      const button = this.buttons.get(grip.label) ?? this.addButton(grip);
      const [x, y] = this.placeOf(grip);
      button.style.translate = `${x}px ${y}px`;
      if (grip.role !== 'origin') continue;
      button.classList.toggle('leftward', x > camera.stage[0] - TAG_ROOM[0]);
      button.classList.toggle('upward', y > camera.stage[1] - TAG_ROOM[1]);
    }
  }

  /** A grip that is off the stage waits at its edge, where it can still be taken. */
  private placeOf({ at }: Grip): Pair {
    const { stage } = this.camera;
    return this.camera.toStage(at).map((value, axis) => Math.min(Math.max(value, 8), stage[axis] - 8)) as Pair;
  }

  private addButton({ label, role, isCentre }: Grip): HTMLButtonElement {
    const { store, camera } = this;
    const className = `handle ${role}${isCentre ? ' centre' : ''}`;
    const button = element('button', { className, ariaLabel: label, title: `${label}: drag, or use the arrow keys` });
    if (role === 'origin') {
      // It mostly lies on an emitter's grip, so it is taken by a tag at its side.
      button.append(element('span', {}, label));
      button.title = `The point that lands where the effect is fired. ${button.title}`;
    }
    const current = (): Grip | undefined => this.guides.grips.find((grip) => grip.label === label);
    const move = (grip: Grip, dx: number, dy: number): void => {
      store.edit((effect) => {
        for (const [path, value] of grip.moveTo([grip.at[0] + dx, grip.at[1] + dy]))
          setAt(role === 'origin' ? effect : effect.layers[store.selected], path, value);
      }, label);
    };
    button.addEventListener('pointerdown', (event) => {
      const grip = current();
      if (!grip || event.button !== 0) return;
      followDrag(
        button,
        event,
        (dx, dy) => move(grip, dx / camera.scale, dy / camera.scale),
        () => store.endGesture(),
      );
    });
    button.addEventListener('keydown', (event) => {
      const [grip, arrow] = [current(), ARROWS[event.key]];
      if (!grip || !arrow) return;
      event.preventDefault();
      const step = event.shiftKey ? 20 : 2;
      move(grip, arrow[0] * step, arrow[1] * step);
    });
    button.addEventListener('keyup', () => store.endGesture());
    this.buttons.set(label, button);
    this.element.append(button);
    return button;
  }
}
