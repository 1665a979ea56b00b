import type { Effect, Layer } from '../../../effect/schema/document.ts';
import { clamp } from '../../../math/scalar.ts';
import { element } from '../../dom.ts';
import { activitiesOf } from '../../shared/document/activity.ts';
import { TRACKS } from '../../shared/document/key-times.ts';
import { shownStart } from './lanes.ts';

const MARK_GAPS = [0.1, 0.25, 0.5, 1, 2, 5, 10, 20, 30, 60, 120];

export function stretch(className: string, from: number, to: number, length: number): HTMLElement {
  const [left, right] = [from, to].map((time) => clamp(time / length, 0, 1) * 100);
  const node = element('i', { className });
  node.style.left = `${left}%`;
  if (to > from) node.style.width = `${right - left}%`;
  return node;
}

export function drawRuler(length: number, mostMarks: number): HTMLElement {
  const gap = MARK_GAPS.find((candidate) => length / candidate <= mostMarks) ?? length;
  const marks = Array.from({ length: Math.ceil(length / gap - 0.3) }, (_, index) => {
    const time = Number((index * gap).toFixed(2));
    return Object.assign(stretch('mark', time, time, length), { textContent: `${time} s` });
  });
  return element('div', { className: 'ruler' }, ...marks);
}

function drawKeys(layer: Layer, length: number): HTMLElement[] {
  const times = new Set(TRACKS.flatMap((track) => layer.keyframes[track].map(({ time }) => shownStart(layer) + time)));
  return [...times].map((time) => stretch('key', time, time, length));
}

/** A lane for each layer, in the order of the layer list. The selected one shows where its keys are. */
export function drawLanes(effect: Effect, selected: number, length: number): HTMLElement {
  const lanes = activitiesOf(effect, length).map(({ alive, streams, bursts }, index) =>
    element(
      'div',
      { className: index === selected ? 'lane selected' : 'lane' },
      ...(alive ? [stretch('alive', ...alive, length)] : []),
      ...streams.map(([from, to]) => stretch('stream', from, to, length)),
      ...bursts.map((time) => stretch('burst', time, time, length)),
      ...(index === selected ? drawKeys(effect.layers[index], length) : []),
    ),
  );
  return element('div', { className: 'lanes' }, ...lanes.reverse());
}
