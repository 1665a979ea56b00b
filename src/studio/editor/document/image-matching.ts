/** Decides which of the images that an effect is waiting for some files are meant to be. */
import type { Effect } from '../../../effect/schema/document.ts';
import { addressOf } from '../../../effect/schema/images.ts';
import { matchName, UNNAMED_TEXTURE } from '../../../formats/files.ts';

const inOrder = (names: string[]): string[] => names.toSorted(new Intl.Collator('en', { numeric: true }).compare);

/**
 * The files for each image, by their names. Several for one become a mix. Files go by name first. Those that are left
 * go to the `likely` images only where there is no doubt: all to a lone one, or one each in the order of their names.
 */
export function matchImages(
  { images }: Effect,
  files: string[],
  wanted: string[],
  likely: string[],
): Map<string, string[]> {
  const pairs = new Map<string, string[]>();
  for (const name of wanted) {
    const given = addressOf(images[name] ?? '');
    const address = given === '' || given.startsWith('data:') ? name : given;
    const match = matchName(name, files) ?? matchName(address, files);
    if (match !== undefined) pairs.set(name, [match]);
  }
  const used = [...pairs.values()].flat();
  const spare = inOrder(files.filter((file) => !used.includes(file)));
  const open = inOrder(likely.filter((name) => !pairs.has(name)));
  // A config that names no texture takes all that comes, as it does when they are opened together.
  const takesAll = likely.length === 1 && (pairs.size === 0 || likely[0] === UNNAMED_TEXTURE);
  if (takesAll && spare.length > 0) pairs.set(likely[0], [...(pairs.get(likely[0]) ?? []), ...spare]);
  else if (open.length === spare.length) for (const [at, name] of open.entries()) pairs.set(name, [spare[at]]);
  return pairs;
}
