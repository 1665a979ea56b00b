import type { Container, Renderer } from 'pixi.js';
import type { Appearance, Drawer } from '../../../draw/drawers/drawer.ts';
import { buildRibbons } from '../../../draw/drawers/ribbons/ribbon-mesh.ts';
import type { Frame } from '../../../sim/frame.ts';
import { zoomOf } from '../stock/pipe.ts';
import { CanvasTriangles } from '../triangles/canvas-triangles.ts';
import { StockTriangles } from '../triangles/stock-triangles.ts';

/** Draws strips and tails without WebGL2. Both are built on the CPU. */
class StockRibbonDrawer implements Drawer {
  private readonly renderer: Renderer;
  private readonly layer: Container;
  private readonly painter: CanvasTriangles | StockTriangles;

  constructor(renderer: Renderer, layer: Container) {
    this.renderer = renderer;
    this.layer = layer;
    this.painter =
      'canvasContext' in renderer ? new CanvasTriangles(renderer, layer) : new StockTriangles(renderer, layer);
  }

  draw(frame: Frame, { atlas, pose }: Appearance): void {
    this.painter.draw(buildRibbons(frame, pose, zoomOf(this.layer, this.renderer)), atlas);
  }

  releaseAtlas(): void {
    this.painter.releaseAtlas();
  }

  destroy(): void {
    this.painter.destroy();
  }
}

export function createStockDrawer(renderer: Renderer, layer: Container): Drawer {
  return new StockRibbonDrawer(renderer, layer);
}
