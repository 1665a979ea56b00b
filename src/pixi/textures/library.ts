import { OnDemand } from '../on-demand.ts';

/** Everything that makes pictures and masks, but for the plain square. `ready` waits for it. */
export const pictureLibrary = new OnDemand(() => import('./pictures.ts'));
