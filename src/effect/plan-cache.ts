/** A document is parsed and compiled once, however many simulations use it. */
import { parseEffect } from './parse.ts';
import { compile, type Plan } from './plan.ts';

/** A program may edit a document and pass it again, so each plan is kept with a copy of what it was made from. */
const plans = new WeakMap<object, { copy: unknown; plan: Plan }>();
let lastText: { text: string; plan: WeakRef<Plan> } | undefined;

/** @throws {EffectError} as `parseEffect` does. */
export function planOf(document: unknown): Plan {
  if (typeof document !== 'object' || document === null) {
    const plan = (document === lastText?.text && lastText?.plan.deref()) || compile(parseEffect(document));
    lastText = { text: String(document), plan: new WeakRef(plan) };
    return plan;
  }
  const known = plans.get(document);
  if (known && isSame(known.copy, document)) return known.plan;
  const plan = compile(parseEffect(document));
  plans.set(document, { copy: copyOf(document), plan });
  return plan;
}

/** Only for what has been parsed, which has no cycles. */
function copyOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, key === '$schema' ? undefined : copyOf(item)]),
  );
}

function isSame(copy: unknown, value: unknown): boolean {
  if (typeof copy !== 'object' || copy === null || typeof value !== 'object' || value === null) return copy === value;
  if (Array.isArray(copy))
    return Array.isArray(value) && copy.length === value.length && copy.every((item, at) => isSame(item, value[at]));
  const [before, now] = [copy, value] as Record<string, unknown>[];
  const keys = Object.keys(now);
  return (
    !Array.isArray(value) &&
    keys.length === Object.keys(before).length &&
    keys.every((key) => Object.hasOwn(before, key) && (key === '$schema' || isSame(before[key], now[key])))
  );
}
