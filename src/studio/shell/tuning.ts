/** A scene's controls as an address's query, such as `count=5000&stardust=0`. Old addresses must keep their meaning. */

import { formatCount, quote, suggest } from '../../effect/messages.ts';
import type { Quantity } from '../../effect/param.ts';
import { formatValue, parseTyped } from '../controls/slider-scale.ts';
import { HEAVY } from '../shared/limits.ts';

export type TunedValue = number | boolean;

/** A slider, or without a quantity a switch. */
export interface Dial {
  label: string;
  folder: string;
  initial: TunedValue;
  quantity?: Pick<Quantity, 'limits' | 'slider' | 'whole'>;
}

export interface Tuning {
  /** For each dial. One that the address leaves out, or gets wrong, has its first value. */
  values: TunedValue[];
  problems: string[];
  /** The counts that could freeze a tab, in words. */
  heavy: string[];
}

const SWITCH_WORDS = new Map(Object.entries({ 1: true, true: true, on: true, 0: false, false: false, off: false }));
const MOST_PROBLEMS = 10;

const slug = (text: string): string => text.trim().toLowerCase().replace(/\s+/g, '-');

/** A dial goes by its label and, where an earlier one has that too, by its folder's as well. */
export function keysOf(dials: Dial[]): string[] {
  return dials.map(({ label, folder }, at) =>
    dials.findIndex((other) => other.label === label) === at ? slug(label) : `${slug(folder)}.${slug(label)}`,
  );
}

export function writeTuning(dials: Dial[], values: TunedValue[]): string {
  const moved = keysOf(dials).flatMap((key, at) =>
    values[at] === dials[at].initial ? [] : [[key, String(Number(values[at]))]],
  );
  return new URLSearchParams(moved).toString();
}

function readValue(text: string, { quantity }: Dial): TunedValue | undefined {
  if (!quantity) return SWITCH_WORDS.get(text.trim().toLowerCase());
  const number = parseTyped(text);
  const isAllowed = number >= quantity.limits[0] && number <= quantity.limits[1];
  return isAllowed && (!quantity.whole || Number.isInteger(number)) ? number : undefined;
}

function describe({ quantity }: Dial): string {
  if (!quantity) return '1 or 0';
  const [min, max] = quantity.limits.map(formatValue);
  return `a ${quantity.whole ? 'whole ' : ''}number from ${min} to ${max}`;
}

export function readTuning(dials: Dial[], query: string): Tuning {
  const keys = keysOf(dials);
  const values = dials.map(({ initial }) => initial);
  const problems: string[] = [];
  // A sentence leaves its punctuation on the end of a link.
  for (const [key, text] of new URLSearchParams(query.replace(/(?<![.,)])[.,)]+$/, ''))) {
    const at = keys.indexOf(slug(key));
    const value = at < 0 ? undefined : readValue(text, dials[at]);
    if (value !== undefined) values[at] = value;
    else if (problems.length === MOST_PROBLEMS) continue;
    else if (at < 0) problems.push(`This scene has no control ${quote(key)}. ${suggest(key, keys)}`);
    else problems.push(`${dials[at].label} is ${quote(text)}, but must be ${describe(dials[at])}.`);
  }
  const heavy = dials.flatMap(({ label, quantity }, at) => {
    const count = Number(values[at]);
    return quantity?.whole && count > Math.min(quantity.slider[1], HEAVY.particles)
      ? `${label} ${formatCount(count)}`
      : [];
  });
  return { values, problems, heavy };
}
