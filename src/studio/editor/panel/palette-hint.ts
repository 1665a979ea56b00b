import type { GUI } from 'lil-gui';
import type { Look } from '../../../effect/schema/document.ts';
import { unbind } from '../document/input-edits.ts';
import { type Path, setAt } from '../document/path.ts';
import { ActionRow } from './action-row.ts';
import type { Form } from './form.ts';
import { addNote } from './note.ts';

const isGrey = (hex: string): boolean => /^#(..)\1\1/.test(hex);

/** Colour multiplies a palette, so that gold turns cyan green. This says so, and offers to take the hue out of it. */
export function addPaletteHint(form: Form, folder: GUI, index: number): void {
  const path: Path = ['layers', index, 'look', 'color'];
  const look = (): Look => form.store.driven.layers[index].look;
  const note = addNote(folder, 'The layer’s Colour is not white, and changes these.');
  const row = new ActionRow(folder, 'look.palette.whiten', '', 'Makes Colour white, and keeps its opacity.');
  row.add('Make Colour white', 'Make Colour white', () =>
    form.edit(path, (effect) => {
      unbind(effect, index, path.slice(2));
      const stops = effect.layers[index].look.color;
      setAt(
        effect,
        path,
        stops.map(([time, hex, ...easing]) => [time, `#ffffff${hex.slice(7)}`, ...easing]),
      );
    }),
  );
  form.watch(() => {
    note.hidden = look().palette.length === 0 || look().color.every(([, hex]) => isGrey(hex));
    row.show(!note.hidden);
  });
}
