import { type Bounds, type DestroyOptions, ParticleContainer, type Renderer } from 'pixi.js';
import { poseSettings } from '../draw/drawers/appearance.ts';
import type { Appearance } from '../draw/drawers/drawer.ts';
import type { Shown } from '../draw/effect-view.ts';
import type { LayerView } from '../draw/layer-view.ts';
import type { Effect, Layer } from '../effect/schema/document.ts';
import { loadStockDrawers, PIXI_PARTS } from './parts.ts';
import { PixiTarget } from './pixi-target.ts';

/** One layer in Pixi's scene. With WebGL2 it holds no `Particle` objects. */
export class LayerContainer extends ParticleContainer implements Shown {
  /** Pixi calls `render`. Unlike a pipe of our own, this needs no registration before the host's renderer starts. */
  override readonly renderPipeId: string = 'customRender';

  readonly layerView: LayerView;

  private readonly beforeDraw: () => void;
  private readonly targets = new WeakMap<Renderer, PixiTarget>();
  /** The layer that the container follows, and what its bounds were measured with. */
  private source: Layer | undefined;
  private measured: Appearance | undefined;

  constructor(view: LayerView, beforeDraw: () => void) {
    // Hit tests would measure every particle on each pointer move.
    super({ eventMode: 'none' });
    this.layerView = view;
    this.beforeDraw = beforeDraw;
  }

  get loaded(): Promise<unknown> {
    const { loaded, parts } = this.layerView;
    return Promise.all([loaded, loadStockDrawers(parts.map(({ name }) => name))]);
  }

  refresh(): void {
    if (!this.destroyed) this.onViewUpdate();
  }

  follow(images: Effect['images']): void {
    if (this.destroyed) return;
    this.refresh();
    const { layerView: view, source: before } = this;
    this.source = view.frame.plan.source;
    const { name, visible, look } = this.source;
    // Only what the document changes is set, so a host's own settings last.
    if (name !== before?.name) this.label = name;
    if (visible !== before?.visible) this.visible = visible;
    if (look.blend !== before?.look.blend) this.blendMode = look.blend === 'normal' ? 'inherit' : look.blend;
    view.follow(images);
    // Pixi keeps the bounds that it has, and those depend on the pictures.
    if (!view.lease?.atlas)
      view.lease?.loaded.then(
        () => this.refresh(),
        () => {},
      );
  }

  override get bounds(): Bounds {
    this.beforeDraw();
    const { layerView: view, _bounds: bounds } = this;
    // A renderer may have only just read the pictures.
    const appearance = view.findAppearance();
    if (!this._boundsDirty && appearance === this.measured) return bounds;
    this._boundsDirty = false;
    this.measured = appearance;
    const pose = appearance?.pose ?? poseSettings(view.frame);
    bounds.clear();
    for (const { name } of view.parts) PIXI_PARTS[name].measure(view.frame, bounds, pose);
    if (bounds.minX > bounds.maxX) bounds.set(0, 0, 0, 0);
    return bounds;
  }

  render(renderer: Renderer): void {
    const { layerView: view, targets } = this;
    if (!targets.has(renderer)) targets.set(renderer, new PixiTarget(renderer, this));
    const target = targets.get(renderer) as PixiTarget;
    this.beforeDraw();
    view.lease?.meet(renderer);
    view.placement.update(target.spot?.surface);
    view.draw(target);
  }

  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.layerView.destroy();
    super.destroy(options);
  }
}
