import type { Pair } from '../../../math/scalar.ts';
import { ARROWS } from '../../controls/drag.ts';
import type { Camera } from './camera.ts';

const KEY_PAN = 40;
/** CSS pixels that a press may stray and still be a click. A finger is less steady than a mouse. */
const CLICK_SLACK = { mouse: 4, touch: 10 };

export interface StageGestures {
  /** The camera has moved. */
  onMove: () => void;
  /** Where the pointer is in the world, if it is on the stage. */
  onPoint: (point: Pair | undefined) => void;
  /** A click or a tap at a point of the world, or Enter, which has none. */
  onClick: (point?: Pair) => void;
  /** The effect plays with the pointer, so one finger is its own and it takes two to pan. */
  wantsFinger: () => boolean;
}

/** Pan by drag or arrow keys; zoom by wheel or pinch; click by a press that does neither. */
export function watchGestures(
  surface: HTMLElement,
  camera: Camera,
  { onMove, onPoint, onClick, wantsFinger }: StageGestures,
): void {
  const pressed = new Map<number, Pair>();
  /** The press so far is one button or finger that has stayed in place. */
  let isClick = false;
  const locate = ({ clientX, clientY }: MouseEvent): Pair => {
    const { left, top } = surface.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };

  surface.addEventListener('pointerdown', (event) => {
    if (event.button === 2) return;
    surface.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, locate(event));
    isClick = pressed.size === 1 && event.button === 0;
    onPoint(camera.toWorld(locate(event)));
  });
  surface.addEventListener('pointermove', (event) => {
    const [to, from] = [locate(event), pressed.get(event.pointerId)];
    onPoint(camera.toWorld(to));
    if (!from) return;
    isClick &&=
      Math.hypot(to[0] - from[0], to[1] - from[1]) <= CLICK_SLACK[event.pointerType === 'mouse' ? 'mouse' : 'touch'];
    if (isClick) return;
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    pressed.set(event.pointerId, to);
    if (!other && event.pointerType === 'touch' && wantsFinger()) return;
    camera.pan((to[0] - from[0]) / pressed.size, (to[1] - from[1]) / pressed.size);
    if (other) {
      const gap = ([x, y]: Pair): number => Math.max(1, Math.hypot(x - other[0], y - other[1]));
      camera.zoomBy(gap(to) / gap(from), [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
    }
    onMove();
  });
  surface.addEventListener('pointerup', (event) => {
    const at = pressed.get(event.pointerId);
    if (at && isClick) onClick(camera.toWorld(at));
  });
  surface.addEventListener('lostpointercapture', (event) => pressed.delete(event.pointerId));
  surface.addEventListener('pointerleave', () => onPoint(undefined));
  surface.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      // A pinch on a touchpad comes as small turns of the wheel, with Ctrl held.
      const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30) * (event.ctrlKey ? 5 : 1);
      camera.zoomBy(Math.exp(-pixels / 600), locate(event));
      onMove();
    },
    { passive: false },
  );
  surface.addEventListener('keydown', ({ key, repeat }) => {
    if (key === 'Enter' && !repeat) onClick();
    const arrow = ARROWS[key];
    if (!arrow) return;
    camera.pan(-arrow[0] * KEY_PAN, -arrow[1] * KEY_PAN);
    onMove();
  });
}
