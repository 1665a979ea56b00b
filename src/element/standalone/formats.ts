/** `flurry-formats.js`, which the self-contained script loads for another tool's file. */
export * from '../../formats/index.ts';
export { openForeignFile } from '../foreign-file.ts';
