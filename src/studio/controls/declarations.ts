import type { Help, Param, Quantity } from '../../effect/param.ts';
import { layerParam } from '../../effect/schema/document.ts';

/** A control's name: the declared label, or the key in words. */
export function labelOf(key: string, param: Help): string {
  const words = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return param.label ?? words[0].toUpperCase() + words.slice(1);
}

/** What one item is called, in a list of this name. */
export const itemNameOf = (list: string): string => list.replace(/s$/, '');

/** The declaration of a layer's numeric parameter, by a path such as `emit.count`. It looks through lists and words. */
export function quantityAt(path: string): Quantity & Help & { label: string } {
  const keys = path.split('.');
  const unwrap = (param: Param): Param =>
    param.kind === 'optional' ? param.inner : param.kind === 'list' ? param.item : param;
  const found = keys.reduce<Param | undefined>(
    (param, key) => (param?.kind === 'group' && key in param.fields ? unwrap(param.fields[key]) : undefined),
    layerParam,
  );
  if (!found || !('limits' in found)) throw new Error(`No numeric parameter is declared at "${path}".`);
  return { ...found, label: labelOf(keys[keys.length - 1], found) };
}
