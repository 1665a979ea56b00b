/** Files from the user's disk. */

import { megabytes } from '../../../effect/bytes.ts';
import { EffectError } from '../../../effect/error.ts';
import { IMPORT_LIMITS } from '../../../formats/limits.ts';
import { element } from '../../dom.ts';

/** Calls back only if the user picks something. */
export function pickFile(accept: string, take: (files: File[]) => void, multiple = false): void {
  const input = element('input', { type: 'file', accept, multiple });
  input.addEventListener('change', () => input.files?.length && take([...input.files]));
  input.click();
}

export async function bytesOf(file: File, limit: number = IMPORT_LIMITS.fileBytes): Promise<Uint8Array> {
  if (file.size > limit)
    throw new EffectError('', `It is ${megabytes(file.size)}, and the limit is ${megabytes(limit)}.`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new EffectError('', 'It is a folder, or the browser may not read it.');
  });
  return new Uint8Array(buffer);
}
