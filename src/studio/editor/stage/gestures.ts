import type { Pair } from '../../../math/scalar.ts';
import { ARROWS } from '../../controls/drag.ts';
import type { Camera } from './camera.ts';

const KEY_PAN = 40;

export interface StageGestures {
  /** The camera has moved. */
  onMove: () => void;
  /** Where the pointer is in the world, if it is on the stage. */
  onPoint: (point: Pair | undefined) => void;
  /** The effect plays with the pointer, so one finger is its own and it takes two to pan. */
  wantsFinger: () => boolean;
}

/** Pan by drag or arrow keys; zoom by wheel or pinch. */
export function watchGestures(
  surface: HTMLElement,
  camera: Camera,
  { onMove, onPoint, wantsFinger }: StageGestures,
): void {
  const pressed = new Map<number, Pair>();
  const locate = ({ clientX, clientY }: MouseEvent): Pair => {
    const { left, top } = surface.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };

  surface.addEventListener('pointerdown', (event) => {
    if (event.button === 2) return;
    surface.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, locate(event));
    onPoint(camera.toWorld(locate(event)));
  });
  surface.addEventListener('pointermove', (event) => {
    const [to, from] = [locate(event), pressed.get(event.pointerId)];
    onPoint(camera.toWorld(to));
    if (!from) return;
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
  surface.addEventListener('keydown', ({ key }) => {
    const arrow = ARROWS[key];
    if (!arrow) return;
    camera.pan(-arrow[0] * KEY_PAN, -arrow[1] * KEY_PAN);
    onMove();
  });
}
