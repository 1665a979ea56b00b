import type { Container, Renderer } from 'pixi.js';
import type { Drawer } from '../../../draw/drawers/drawer.ts';
import { CanvasLinkDrawer } from './canvas-link-drawer.ts';
import { StockLinkDrawer } from './stock-link-drawer.ts';

export function createStockDrawer(renderer: Renderer, layer: Container): Drawer {
  return 'canvasContext' in renderer ? new CanvasLinkDrawer(renderer, layer) : new StockLinkDrawer(renderer, layer);
}
