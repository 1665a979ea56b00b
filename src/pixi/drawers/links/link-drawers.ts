/** The search for links and their drawing start here. They are loaded only for an effect that has links. */
import type { Container, Renderer } from 'pixi.js';
import { isWebGl2 } from '../../webgl2.ts';
import type { Drawer } from '../drawer.ts';
import { CanvasLinkDrawer } from './canvas-link-drawer.ts';
import { GlLinkDrawer } from './gl-link-drawer.ts';
import { StockLinkDrawer } from './stock-link-drawer.ts';

export function createLinkDrawer(renderer: Renderer, layer: Container): Drawer {
  if (isWebGl2(renderer)) return new GlLinkDrawer(renderer, layer);
  return 'canvasContext' in renderer ? new CanvasLinkDrawer(renderer, layer) : new StockLinkDrawer(renderer, layer);
}
