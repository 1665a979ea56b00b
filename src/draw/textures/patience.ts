/** How long a server may keep a file or an image waiting before that is reported as an error. */
export const PATIENCE_SECONDS = 20;
