// The JSON Schema of an effect, made from the parameter declarations. `npm run docs` writes it.
import { LIMITS } from '../../src/effect/limits.ts';
import type { Fields, Param, Quantity } from '../../src/effect/param.ts';
import { effectParam } from '../../src/effect/schema/document.ts';
import { EASINGS } from '../../src/math/curve.ts';

type Schema = Record<string, unknown>;

const COLOR = { anyOf: [{ type: 'string' }, { type: 'integer', minimum: 0, maximum: 0xffffff }] };

const numberSchema = ({ limits, whole }: Quantity): Schema => ({
  type: whole ? 'integer' : 'number',
  minimum: limits[0],
  maximum: limits[1],
});
const arrayOf = (items: Schema, minItems: number, maxItems: number): Schema => ({
  type: 'array',
  items,
  minItems,
  maxItems,
});

function stopsOf(value: Schema): Schema {
  const stop = {
    type: 'array',
    items: [{ type: 'number', minimum: 0, maximum: 1 }, value, { enum: EASINGS }],
    minItems: 2,
    maxItems: 3,
  };
  return { anyOf: [value, arrayOf(stop, 1, LIMITS.stops)] };
}

function objectOf(fields: Fields, more: Schema = {}): Schema {
  const properties = Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, described(field)]));
  return { type: 'object', properties: { ...more, ...properties }, additionalProperties: false };
}

function shapeOf(param: Param): Schema {
  switch (param.kind) {
    case 'number':
      return numberSchema(param);
    case 'range':
      return { anyOf: [numberSchema(param), arrayOf(numberSchema(param), 2, 2)] };
    case 'vector': {
      const parts = arrayOf(numberSchema(param), param.parts.length, param.parts.length);
      return param.uniform ? { anyOf: [numberSchema(param), parts] } : parts;
    }
    case 'curve':
      return stopsOf(numberSchema(param));
    case 'gradient':
      return stopsOf(COLOR);
    case 'color':
      return COLOR;
    case 'flag':
      return { type: 'boolean' };
    case 'choice':
      return { enum: param.choices };
    case 'text':
      return { type: 'string', maxLength: param.maxLength };
    case 'optional':
      return { anyOf: [{ enum: [param.word, null] }, shapeOf(param.inner)] };
    case 'list': {
      const list = arrayOf(shapeOf(param.item), ...param.length);
      return param.single ? { anyOf: [shapeOf(param.item), list] } : list;
    }
    case 'table':
      return { type: 'object', additionalProperties: shapeOf(param.item), maxProperties: param.maxLength };
    case 'textOr':
      return { anyOf: [shapeOf(param.text), shapeOf(param.group)] };
    case 'bound':
      return {};
    case 'group':
      return objectOf(param.fields);
    case 'variant': {
      const types = Object.entries(param.types).map(([type, { fields, description }], index) => ({
        description,
        ...objectOf(fields, { type: { const: type } }),
        ...(index > 0 && { required: ['type'] }),
      }));
      return { anyOf: [{ enum: Object.keys(param.types) }, ...types] };
    }
  }
}

function described(param: Param): Schema {
  const inner = param.kind === 'optional' ? param.inner : param;
  const unit = 'unit' in inner && inner.unit ? ` (${inner.unit})` : '';
  return {
    description: param.description + unit,
    ...(param.kind !== 'group' && { default: param.default }),
    ...shapeOf(param),
  };
}

export function jsonSchema(): Schema {
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Flurry effect',
    ...objectOf(effectParam.fields, { $schema: { type: 'string' } }),
    required: ['version', 'layers'],
  };
}
