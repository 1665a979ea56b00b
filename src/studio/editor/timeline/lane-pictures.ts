/** What lies behind a lane's marks. */
import type { Layer } from '../../../effect/schema/document.ts';
import { svgElement } from '../../dom.ts';
import type { Activity } from '../../shared/document/activity.ts';
import { keyTimeAt, loopsOf, type Track } from '../../shared/document/key-times.ts';
import { keysIn, samplerOf } from '../document/key-edits.ts';
import { type LaneName, shownStart } from './lanes.ts';
import { stretch } from './tracks.ts';

const SAMPLES = 400;
/** Keys of later loops. More would be a solid bar. */
const MOST_ECHOES = 120;

/** The value over time, scaled to the lane. */
function drawCurve(layer: Layer, track: Track, length: number): Element {
  const sample = samplerOf(layer, track);
  const values = [0, 1, ...keysIn(layer, track).map(({ value }) => Number(value))];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const height = (value: number): string => ((most - value) / (most - least)).toFixed(3);
  const points = Array.from(
    { length: SAMPLES + 1 },
    (_, at) => `${at},${height(Number(sample(keyTimeAt(layer, (at / SAMPLES) * length))))}`,
  ).join(' ');
  return svgElement(
    'svg',
    { viewBox: `0 0 ${SAMPLES} 1`, preserveAspectRatio: 'none' },
    svgElement('path', { class: 'area', d: `M0,${height(0)} ${points}V${height(0)}Z` }),
    svgElement('path', { class: 'line', d: `M${points}` }),
  );
}

function drawTrack(layer: Layer, track: Track, length: number): Element[] {
  const { period } = loopsOf(layer);
  const times = keysIn(layer, track)
    .map(({ time }) => time)
    .filter((time) => time <= period);
  if (keysIn(layer, track).length === 0) return [];
  const parts = track === 'position' ? [] : [drawCurve(layer, track, length)];
  const first = shownStart(layer);
  for (let from = first, echoes = 0; from < length && echoes < MOST_ECHOES && times.length > 0; from += period) {
    if (track === 'position') parts.push(stretch('way', from + Math.min(...times), from + Math.max(...times), length));
    const shown = from > first ? times.filter((time) => from + time <= length) : [];
    parts.push(...shown.map((time) => stretch('echo', from + time, from + time, length)));
    echoes += times.length;
  }
  return parts;
}

export function drawLane(
  name: LaneName,
  layer: Layer,
  { alive, streams, bursts }: Activity,
  length: number,
): Element[] {
  if (name === 'bursts') return bursts.map((time) => stretch('wave', time, time, length));
  if (name !== 'emission') return drawTrack(layer, name, length);
  const { start, duration } = loopsOf(layer);
  return [
    ...(alive ? [stretch('alive', ...alive, length)] : []),
    stretch('span', start, start + duration, length),
    ...streams.map(([from, to]) => stretch('stream', from, to, length)),
  ];
}
