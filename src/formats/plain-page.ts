/** The commonest import on a page, without the parsers and image decoders that the others need. */
import { parseEffect } from '../effect/parse.ts';
import { assemblePage, type FileResult, titleOf } from './assemble.ts';
import { findPageConfigs } from './kinds.ts';
import { checkFileSize } from './limits.ts';
import { dialectOf, withWrapperDefaults } from './page/dialect.ts';
import { collectWarnings } from './report.ts';
import { scan } from './syntax/scan.ts';

/** As `readEffectFile`, for JSON with one page config that names no image. Undefined for any other text. */
export function readPlainPage(text: string, fileName: string): FileResult | undefined {
  // A Flurry effect in the same file would come first.
  if (!/^\s*[{[]/.test(text) || /"\s*layers\s*"|[\ufeff\u200b]/i.test(text)) return undefined;
  checkFileSize(text.length);
  // It refuses what is nested too deeply.
  scan(text);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return undefined;
  }
  const [config, ...others] = findPageConfigs(data);
  if (!config || others.length > 0) return undefined;
  const { warnings, warn } = collectWarnings();
  const { effect, textures, background } = assemblePage(
    withWrapperDefaults(config, text),
    dialectOf(config, text),
    titleOf(fileName),
    warn,
  );
  if (textures.length > 0) return undefined;
  return { effect: parseEffect(effect), warnings: [...warnings], background, isForeign: true };
}
