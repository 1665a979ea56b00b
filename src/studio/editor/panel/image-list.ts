import type { GUI } from 'lil-gui';
import { rowButton } from '../../controls/row.ts';
import { element } from '../../dom.ts';
import { ICONS } from '../../icons.ts';
import { isRemote } from '../../shared/images/addresses.ts';
import { deleteImage } from '../document/image-edits.ts';
import { ActionRow } from './action-row.ts';
import type { Form } from './form.ts';
import { texturePicture } from './texture-picker.ts';

/** The effect's own images, to add, fetch and remove. */
export function addImageList(form: Form, folder: GUI): void {
  form.dependOn(() => Object.entries(form.store.effect.images).map(([name, address]) => [name, address.length]));
  const { images } = form.store.effect;
  for (const [name, address] of Object.entries(images)) {
    const isElsewhere = isRemote(address);
    const row = new ActionRow(
      folder,
      `images.${name}`,
      '',
      isElsewhere ? `At ${address.slice(0, 300)}` : 'Kept inside the effect.',
    );
    row.domElement.classList.add('flurry-image');
    row.$widget.append(texturePicture(name, images), element('b', {}, name));
    if (isElsewhere) row.add('Load', `Load ${name}`, () => form.images.fetch(name));
    else row.$widget.append(element('small', {}, `${Math.ceil(address.length / 1024)} kB`));
    row.add('Replace…', `Replace ${name}`, () => form.images.replace(name));
    row.$widget.append(
      rowButton(ICONS.remove, `Remove image ${name}`, () => form.store.edit((effect) => deleteImage(effect, name))),
    );
  }
  const add = new ActionRow(folder, 'images.add', '', 'You can also drop or paste an image anywhere.');
  add.add('Add image…', 'Add image…', () => form.images.pick());
}
