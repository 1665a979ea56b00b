/** The values that a program has given to an effect's inputs. */
import type { InputValue } from '../effect/inputs/drive.ts';
import { quote, suggest } from '../effect/messages.ts';
import { type Plan, withInput } from '../effect/plan.ts';
import { clamp } from '../math/scalar.ts';
import { checked, checkedColor } from './arguments.ts';

export function checkedInput(inputs: Plan['effect']['inputs'], name: string, value: unknown): InputValue {
  if (typeof name !== 'string' || !Object.hasOwn(inputs, name))
    throw new RangeError(`input: the effect has no input ${quote(name)}. ${suggest(name, Object.keys(inputs))}`);
  return inputs[name].type === 'color' ? checkedColor(name, value) : checked(name, value as number);
}

export class InputValues {
  /** As they were given, since another effect may have another range. */
  private readonly given = new Map<string, { type: string; value: InputValue }>();

  /** The plan with this value, which is the same plan if that changes nothing. It is kept only if the plan can be made. */
  set(plan: Plan, name: string, value: unknown): Plan {
    const { inputs } = plan.effect;
    const read = checkedInput(inputs, name, value);
    const input = inputs[name];
    const next = withInput(plan, name, input.type === 'color' ? read : clamp(read as number, input.min, input.max));
    this.given.set(name, { type: input.type, value: read });
    return next;
  }

  /** Another effect's plan, with the values that it has inputs for. */
  applyTo(plan: Plan): Plan {
    const { inputs } = plan.effect;
    return [...this.given]
      .filter(([name, { type }]) => Object.hasOwn(inputs, name) && inputs[name].type === type)
      .reduce((sofar, [name, { value }]) => this.set(sofar, name, value), plan);
  }
}
