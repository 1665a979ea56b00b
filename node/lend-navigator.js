export const isLent = !('navigator' in globalThis);
if (isLent) globalThis.navigator = { userAgent: '' };
