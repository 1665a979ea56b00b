/** A `src` that only the importers can read: it gets its images from beside it, and a world that shows it. */

import { type Fetched, fetchBytes } from '../draw/fetch-bytes.ts';
import { messageOf } from '../effect/error-message.ts';
import type { Effect } from '../effect/schema/document.ts';
import { baseName, type Companions, stemOf, UNNAMED_TEXTURE } from '../formats/files.ts';
import { isTiff, peekPicture, peekSvg } from '../formats/images/picture.ts';
import { findStandIns } from '../formats/images/stand-ins.ts';
import { type FileResult, readEffectFile } from '../formats/import.ts';
import { IMPORT_LIMITS } from '../formats/limits.ts';
import type { Simulation } from '../sim/simulation.ts';
import { frameByTrial, type Trial } from './framing.ts';
import { fileNameOf, logWarnings, type Opened } from './opened.ts';

export type { Opened };

/** The engine is handed in, so that the importers' own script needs no copy of it. */
export type Simulate = (effect: Effect) => Simulation;

/** Where an image of this name may be, likeliest first. An editor often saves a path on its author's disk. */
function placesOf(name: string, bases: string[]): string[] {
  const file = /\.\w{2,5}([?#].*)?$/.test(name) || /^(https?:)?\/\//i.test(name) ? name : `${name}.png`;
  const places = [file, baseName(file)].flatMap((path) =>
    bases.flatMap((base) => {
      try {
        return new URL(path, base).href;
      } catch {
        // A data: or blob: address has no folder.
        return [];
      }
    }),
  );
  return [...new Set(places)].filter((place) => /^https?:/.test(place));
}

/** The first of these addresses that has an image, or else why the first has none. */
async function fetchImage(places: string[], signal: AbortSignal): Promise<Uint8Array | string | undefined> {
  let reason: string | undefined;
  for (const place of places) {
    try {
      const { bytes } = await fetchBytes(place, { limit: IMPORT_LIMITS.fileBytes, signal });
      if (isTiff(bytes) || peekPicture(bytes) || peekSvg(bytes)) return bytes;
      reason ??= `${place}: It is not an image.`;
    } catch (error) {
      signal.throwIfAborted();
      reason ??= `${place}: ${messageOf(error)}`;
    }
  }
  return reason;
}

/** A folder on a server cannot be listed, so a first reading tells which images to ask for. */
async function readWithImages({ bytes, address }: Fetched, name: string, signal: AbortSignal): Promise<FileResult> {
  const wanted = new Set<string>();
  const namesake = `${stemOf(name)}.png`;
  const unnamed = (): string[] => [namesake];
  const asking: Companions = { find: (texture) => void wanted.add(texture), unnamed };
  const first = readEffectFile(bytes, name, asking);
  if (wanted.size === 0) return first;

  // particles.js and tsParticles take an address from the page.
  const bases = first.effect.fillsBox ? [document.baseURI, address] : [address];
  const images = new Map<string, Uint8Array>();
  const reasons: string[] = [];
  const fetches = [...wanted].map(async (texture) => {
    const names = texture === namesake ? [texture, UNNAMED_TEXTURE] : [texture];
    const found = await fetchImage([...new Set(names.flatMap((each) => placesOf(each, bases)))], signal);
    if (typeof found === 'string') reasons.push(found);
    else if (found) images.set(texture, found);
  });
  await Promise.all(fetches);
  const result = readEffectFile(bytes, name, {
    find: (texture) => images.get(texture),
    unnamed: () => (images.has(namesake) ? [namesake] : []),
  });
  return { ...result, warnings: [...result.warnings, ...(findStandIns(result.effect).length > 0 ? reasons : [])] };
}

/** A converted layer starts at once, and has opened out soon after its first particles have died. */
function startTrial(effect: Effect, simulate: Simulate): Trial {
  const lives = effect.layers.map(({ life }) => (life === 'forever' ? 2 : Math.max(...life)));
  return {
    simulation: simulate(effect),
    seconds: 2 + Math.max(...lives),
    reaches: effect.layers.map(({ look }) => Math.max(...look.size) / 2),
  };
}

/** @throws {EffectError} that names the cause. What was dropped or guessed is logged. */
export async function openForeignFile(file: Fetched, signal: AbortSignal, simulate: Simulate): Promise<Opened> {
  const name = fileNameOf(file.address);
  const { effect, background, warnings, isForeign } = await readWithImages(file, name, signal);
  signal.throwIfAborted();
  if (isForeign && !effect.fillsBox) frameByTrial(effect, (each) => startTrial(each, simulate));
  logWarnings(name, warnings);
  return { effect, background };
}
