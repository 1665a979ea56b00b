import { LIMITS } from '../limits.ts';
import { bound, color, group, list, number, type Quantity, table, text, variant } from '../param.ts';

const ANY_NUMBER: Quantity = { unit: '', limits: [-1e9, 1e9], slider: [0, 1] };

export const inputsParam = table(
  variant('A knob that a program or a visitor can turn.', {
    number: group('A number, which takes each of its bindings from `from` to `to`.', {
      value: number(0, ANY_NUMBER, 'Where it starts.'),
      min: number(0, ANY_NUMBER, 'Its least value.'),
      max: number(1, ANY_NUMBER, 'Its greatest value.'),
    }),
    color: group('A colour. Each channel takes that channel of its bindings from `from` to `to`.', {
      value: color('#ffffff', 'Where it starts.'),
    }),
  }),
  LIMITS.inputs,
  'Your own knobs, by name. The `bindings` of each layer say what they drive.',
);

export const bindingsParam = list(
  group('One parameter of this layer, driven by an input.', {
    input: text('', 'A name from `inputs`.'),
    path: text('', 'The parameter, such as `look.size` or `forces[0].strength`.'),
    from: bound("Its value at the input's `min`. Default: its own, or clear black for a colour input."),
    to: bound("Its value at the input's `max`. Default: its own, or white with its own opacity for a colour input."),
  }),
  [0, LIMITS.bindings],
  "The parameters that the effect's `inputs` drive.",
);
