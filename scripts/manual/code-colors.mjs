// Code in the site's colours. Scopes are TextMate's.
const COLORS = {
  '#8fd3ff': ['keyword', 'storage', 'entity.name.tag', 'support.type.property-name', 'meta.diff.header'],
  '#ffd27d': ['string', 'support.constant'],
  '#ffb0a0': ['constant.numeric', 'constant.language', 'keyword.other.unit', 'markup.deleted'],
  '#c5b8ff': ['entity.name.function', 'entity.name.type', 'entity.other.attribute-name', 'support.class'],
  '#9be8b8': ['markup.inserted'],
  '#a9b6d9': ['keyword.operator', 'meta.brace', 'punctuation.definition.tag'],
  '#8794bb': ['comment'],
};

export const codeColors = {
  name: 'flurry',
  type: 'dark',
  fg: '#eaf0ff',
  bg: '#0e1430',
  settings: Object.entries(COLORS).map(([foreground, scope]) => ({ scope, settings: { foreground } })),
};
