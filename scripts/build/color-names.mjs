// The package holds the colour names as one string, which is a quarter smaller than their table of arrays.
import colorNames from 'color-name';

const ID = '\0color-names';

export const compactColorNames = {
  name: 'compact-color-names',
  enforce: 'pre',
  resolveId: (source) => (source === 'color-name' ? ID : null),
  load(id) {
    if (id !== ID) return null;
    const hex = Buffer.from(Object.values(colorNames).flat()).toString('hex');
    return `/*! The colours are from color-name, MIT licence. Copyright (c) 2015 Dmitry Ivanov */
const hex = '${hex}';
export default Object.fromEntries('${Object.keys(colorNames).join(' ')}'.split(' ').map((name, index) =>
  [name, [0, 2, 4].map((at) => Number.parseInt(hex.slice(index * 6 + at, index * 6 + at + 2), 16))]));`;
  },
};
