/** The selected layer's timing as lanes of marks, and the edits that moving, adding and removing one makes. */
import type { Keys } from '../../../effect/inputs/bindings.ts';
import { LIMITS } from '../../../effect/limits.ts';
import type { ListParam } from '../../../effect/param.ts';
import type { Effect, Layer } from '../../../effect/schema/document.ts';
import { emitParam } from '../../../effect/schema/emit.ts';
import { clamp } from '../../../math/scalar.ts';
import { lastKeyTime, loopsOf, TRACKS, type Track } from '../../shared/document/key-times.ts';
import { removeItem } from '../document/binding-upkeep.ts';
import { setDriven } from '../document/driven-edits.ts';
import { addKey, keysIn, moveKey, removeKey, roundTime, timeOrder } from '../document/key-edits.ts';

/** A value of the layer that goes with a mark. The `main` one gets a slider, and the up and down keys. */
export interface MarkField {
  name: string;
  keys: Keys;
  main?: boolean;
}

export interface Mark {
  /** It also tells the mark from the others. */
  label: string;
  look: 'key' | 'burst' | 'start' | 'end' | 'endless';
  text?: string;
  /** Seconds: of the effect, and as the document counts them. */
  at: number;
  time: number;
  /** How far `at` moves for each second of `time`, where that is not 1. */
  pace?: number;
  /** A drag keeps `time` within these. */
  between?: [number, number];
  /** Says so, if the emission is over before its time comes. */
  late?: string | undefined;
  fields: MarkField[];
  /** Returns its label, where that changes. */
  move(effect: Effect, time: number): string | void;
  remove?: { label: string; edit(effect: Effect): void };
}

export type LaneName = 'emission' | 'bursts' | Track;
export const LANE_NAMES: LaneName[] = ['emission', 'bursts', ...TRACKS];

export interface Lane {
  marks: Mark[];
  /** Adds a mark at a time of the emission, or else after the last, and returns its label. Undefined where it is full. */
  add?: ((effect: Effect, time?: number) => string) | undefined;
}

const BURSTS = emitParam.fields.bursts as ListParam<Layer['emit']['bursts']>;
/** Seconds from the last burst to a new one. */
const BURST_GAP = 0.5;

export const titleOf = (lane: LaneName): string => lane[0].toUpperCase() + lane.slice(1);

/** The start of the loop that holds the marks: the first that a prewarm does not hide. */
export function shownStart(layer: Layer): number {
  const { start, period } = loopsOf(layer);
  return start < 0 && period > 0 && period < Infinity ? start + Math.ceil(-start / period) * period : start;
}

const lateNote = ({ emit }: Layer): string => `Past the ${emit.loop ? 'loop' : 'emission'}’s end`;

/** Keys on one track, past which they need the whole ruler. */
const MANY_KEYS = 8;

/** The ruler's length for a looping layer with many keys: up to the end of the loop that holds them. Otherwise Infinity. */
export function loopLength(layer: Layer): number {
  if (TRACKS.every((track) => layer.keyframes[track].length <= MANY_KEYS)) return Infinity;
  return shownStart(layer) + Math.max(loopsOf(layer).period, lastKeyTime(layer));
}

const mover =
  (index: number, keys: Keys): Mark['move'] =>
  (effect, time) =>
    setDriven(effect, index, keys, roundTime(time));

function emissionLane(layer: Layer, index: number, length: number): Lane {
  const { delay, duration, loop } = layer.emit;
  const { start, period } = loopsOf(layer);
  const end: Mark = {
    label: 'Duration',
    look: 'end',
    at: length,
    time: 0,
    fields: [],
    move: mover(index, ['emit', 'duration']),
  };
  if (duration === 'forever') Object.assign(end, { look: 'endless', time: Math.max(0, length - start) });
  else {
    // A prewarm may hide whole loops, each of which a longer duration makes longer.
    const hidden = loop && period > 0 ? Math.max(0, Math.floor(-(start + duration) / period) + 1) : 0;
    Object.assign(end, { at: start + duration + (hidden && hidden * period), time: duration, pace: hidden + 1 });
    end.fields = [
      { name: 'Loop', keys: ['emit', 'loop'] },
      ...(loop ? [{ name: 'Pause', keys: ['emit', 'pause'] }] : []),
    ];
    end.remove = { label: 'Emit forever', edit: (effect) => setDriven(effect, index, ['emit', 'duration'], 'forever') };
  }
  const move = mover(index, ['emit', 'delay']);
  return { marks: [{ label: 'Delay', look: 'start', at: start, time: delay, fields: [], move }, end] };
}

function burstLane(layer: Layer, index: number): Lane {
  const { burst, bursts, delay } = layer.emit;
  const start = shownStart(layer);
  const labelOf = (at: number): string => `Burst ${at + 1}`;
  const marks = bursts.map(
    ({ time }, at): Mark => ({
      label: labelOf(at),
      look: 'burst',
      at: start + time,
      time,
      late: time > 0 && time >= loopsOf(layer).duration ? lateNote(layer) : undefined,
      fields: [
        { name: 'Count', keys: ['emit', 'bursts', at, 'count'], main: true },
        { name: 'Interval', keys: ['emit', 'bursts', at, 'interval'] },
      ],
      move: mover(index, ['emit', 'bursts', at, 'time']),
      remove: {
        label: `Remove burst ${at + 1}`,
        edit: (effect) => removeItem(effect.layers[index], ['emit', 'bursts'], at),
      },
    }),
  );
  // It has no time of its own: it goes with the start of the emission.
  const opening: Mark = {
    label: 'Opening burst',
    look: 'burst',
    at: start,
    time: delay,
    fields: [{ name: 'Count', keys: ['emit', 'burst'], main: true }],
    move: mover(index, ['emit', 'delay']),
    remove: {
      label: 'Remove the opening burst',
      edit(effect): void {
        const own = effect.layers[index];
        own.bindings = own.bindings.filter(({ path }) => path !== 'emit.burst');
        own.emit.burst = 0;
      },
    },
  };
  const after = Math.max(-BURST_GAP, ...(burst > 0 ? [0] : []), ...bursts.map(({ time }) => time)) + BURST_GAP;
  const add: Lane['add'] = (effect, time = after) => {
    const added = { ...(BURSTS.item.default as (typeof bursts)[number]), time: roundTime(time) };
    return labelOf(effect.layers[index].emit.bursts.push(added) - 1);
  };
  return { marks: burst > 0 ? [opening, ...marks] : marks, add: bursts.length < BURSTS.length[1] ? add : undefined };
}

function keyLane(layer: Layer, index: number, track: Track): Lane {
  const keys = keysIn(layer, track);
  const order = timeOrder(layer, track);
  const labelOf = (place: number): string => `${titleOf(track)} key ${place + 1}`;
  const marks = order.map((key, place): Mark => {
    const path = (...rest: Keys): Keys => ['keyframes', track, key, ...rest];
    const values: MarkField[] =
      track === 'position'
        ? ['x', 'y'].map((name, axis) => ({ name, keys: path('value', axis) }))
        : [{ name: 'Value', keys: path('value'), main: true }];
    return {
      label: labelOf(place),
      look: 'key',
      text: track === 'position' ? String(place + 1) : undefined,
      at: shownStart(layer) + keys[key].time,
      time: keys[key].time,
      late: keys[key].time > loopsOf(layer).duration ? lateNote(layer) : undefined,
      between: [keys[order[place - 1]]?.time ?? 0, keys[order[place + 1]]?.time ?? Infinity],
      fields: [...values, { name: 'Easing', keys: path('easing') }],
      move: (effect, time) => labelOf(moveKey(effect, index, track, key, time)),
      remove: {
        label: `Remove ${labelOf(place).toLowerCase()}`,
        edit: (effect) => removeKey(effect.layers[index], track, key),
      },
    };
  });
  const add: Lane['add'] = (effect, time) => labelOf(addKey(effect, index, track, time));
  return { marks, add: keys.length < LIMITS.stops ? add : undefined };
}

/** `layer` is the one at `index`, as its inputs make it. `length` is the ruler's. */
export function lanesOf(layer: Layer, index: number, length: number): Record<LaneName, Lane> {
  const tracks = Object.fromEntries(TRACKS.map((track) => [track, keyLane(layer, index, track)]));
  return {
    emission: emissionLane(layer, index, length),
    bursts: burstLane(layer, index),
    ...(tracks as Record<Track, Lane>),
  };
}

/** A dragged time: a whole number of grains, or up against a neighbour. */
export function snapTime({ between = [0, Infinity] }: Pick<Mark, 'between'>, time: number, grain: number): number {
  return clamp(roundTime(Math.round(time / grain) * grain), ...between);
}
