import type { GUI } from 'lil-gui';
import { type ImageEntry, textPictureParam } from '../../../effect/schema/images.ts';
import { rowButton } from '../../controls/row.ts';
import { element } from '../../dom.ts';
import { ICONS } from '../../icons.ts';
import { isRemote } from '../../shared/images/addresses.ts';
import { addTextPicture, deleteImage } from '../document/image-edits.ts';
import { ActionRow } from './action-row.ts';
import type { Form } from './form.ts';
import { addTextControls } from './text-picture.ts';
import { dependOnImages, texturePicture } from './texture-picker.ts';

function describe(image: ImageEntry): string {
  if (typeof image !== 'string') return textPictureParam.description;
  return isRemote(image) ? `At ${image.slice(0, 300)}` : 'Kept inside the effect.';
}

/** The effect's own images, to add, fetch and remove, and its texts, to edit. */
export function addImageList(form: Form, folder: GUI): void {
  dependOnImages(form);
  for (const [name, image] of Object.entries(form.store.effect.images)) {
    const row = new ActionRow(folder, `images.${name}`, '', describe(image));
    row.domElement.classList.add('flurry-image');
    row.$widget.append(texturePicture(form, name), element('b', {}, name));
    if (typeof image === 'string') {
      if (isRemote(image)) row.add('Load', `Load ${name}`, () => form.images.fetch(name));
      else row.$widget.append(element('small', {}, `${Math.ceil(image.length / 1024)} kB`));
      row.add('Replace…', `Replace ${name}`, () => form.images.replace(name));
    } else addTextControls(form, folder, name, true);
    row.$widget.append(
      rowButton(ICONS.remove, `Remove image ${name}`, () => form.store.edit((effect) => deleteImage(effect, name))),
    );
  }
  new ActionRow(folder, 'images.add', '', 'You can also drop or paste an image anywhere.')
    .add('Add image…', 'Add image…', () => form.images.pick())
    .add('Add text', 'Add text', () => form.store.edit((effect) => void addTextPicture(effect)));
}
