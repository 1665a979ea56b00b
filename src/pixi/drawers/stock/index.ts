import { OnDemand } from '../../on-demand.ts';

/** Drawing for renderers without WebGL2. It is loaded when one of them first draws an effect. */
export const stockDrawing = new OnDemand(() => import('./stock-drawer.ts'));
