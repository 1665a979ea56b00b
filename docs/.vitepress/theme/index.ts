export { default } from '../../../src/manual/theme.ts';
