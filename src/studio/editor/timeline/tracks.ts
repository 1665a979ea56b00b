import type { Effect } from '../../../effect/schema/document.ts';
import { clamp } from '../../../math/scalar.ts';
import { element } from '../../dom.ts';
import { activitiesOf } from '../../shared/document/activity.ts';

const MARK_GAPS = [0.1, 0.25, 0.5, 1, 2, 5, 10, 20, 30, 60, 120];

function stretch(className: string, from: number, to: number, length: number): HTMLElement {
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

/** A lane for each layer, in the order of the layer list. */
export function drawLanes(effect: Effect, selected: number, length: number): HTMLElement {
  const lanes = activitiesOf(effect, length).map(({ alive, streams, bursts }, index) =>
    element(
      'div',
      { className: index === selected ? 'lane selected' : 'lane' },
      ...(alive ? [stretch('alive', ...alive, length)] : []),
      ...streams.map(([from, to]) => stretch('stream', from, to, length)),
      ...bursts.map((time) => stretch('burst', time, time, length)),
    ),
  );
  return element('div', { className: 'lanes' }, ...lanes.reverse());
}
