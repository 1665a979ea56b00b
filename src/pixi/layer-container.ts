import {
  type Bounds,
  type DestroyOptions,
  ParticleContainer,
  type Renderer,
  Shader,
  State,
  type WebGLRenderer,
} from 'pixi.js';
import type { LayerPlan } from '../effect/plan.ts';
import { observe } from '../sim/glide.ts';
import type { LayerState } from '../sim/layer.ts';
import type { Simulation } from '../sim/simulation.ts';
import { ColumnTextures } from './column-textures.ts';
import { stockDrawing } from './fallback/index.ts';
import type { StockLayer } from './fallback/stock-layer.ts';
import type { GpuLayer } from './gpu/index.ts';
import { measureLayer } from './layer-bounds.ts';
import { LookTable } from './look-table.ts';
import { LookUniforms } from './look-uniforms.ts';
import { type Backend, Placement } from './placement.ts';
import { largestDiagonal, POINTS_FROM, pointDrawing } from './primitive.ts';
import { programFor } from './program.ts';
import { type Primitive, ROW_LENGTH, rowGeometry } from './row-geometry.ts';
import { type AtlasLease, leaseAtlas } from './textures/atlas-cache.ts';
import type { HostTextures } from './textures/host.ts';
import { isWebGl2 } from './webgl2.ts';

/** Draws one layer in one instanced call, straight from the store's columns. With WebGL2 it holds no `Particle` objects. */
export class LayerContainer extends ParticleContainer {
  /** Pixi calls `render`. Unlike a pipe of our own, this needs no registration before the host's renderer starts. */
  override readonly renderPipeId: string = 'customRender';

  readonly placement: Placement;

  private readonly simulation: Simulation;
  private readonly layer: LayerState;
  private readonly table = new LookTable();
  private readonly uniforms = new LookUniforms();
  private readonly drawState = State.for2d();
  private readonly hostTextures: HostTextures;
  private stockLoaded: Promise<unknown> | undefined;
  private stock: StockLayer | undefined;
  private lease: AtlasLease | undefined;
  private columns: ColumnTextures | undefined;
  private drawShader: Shader | undefined;
  /** The plan that the container follows, and the one that the shader and its tables were made for. */
  private plan: LayerPlan | undefined;
  private preparedPlan: LayerPlan | undefined;
  private preparedPrimitive: Primitive | undefined;
  private diagonal = 0;
  private pointsLoaded: Promise<unknown> | undefined;

  constructor(simulation: Simulation, layer: LayerState, backend: Backend, hostTextures: HostTextures) {
    // Hit tests would measure every particle on each pointer move.
    super({ eventMode: 'none' });
    this.simulation = simulation;
    this.layer = layer;
    this.hostTextures = hostTextures;
    this.placement = new Placement(backend, simulation, layer, () => this.dropShader());
  }

  /** Settles when what the layer draws with has loaded, or an image has failed. */
  get loaded(): Promise<unknown> {
    return Promise.all([this.lease?.loaded, this.pointsLoaded]);
  }

  /** Takes note of a change in the simulation. */
  sync(): void {
    if (this.destroyed) return;
    this.onViewUpdate();
    if (Math.max(this.layer.plan.need, this.layer.count) >= POINTS_FROM)
      this.pointsLoaded ??= pointDrawing.load().catch(() => {});
    if (this.plan === this.layer.plan) return;
    const before = this.plan?.source;
    this.plan = this.layer.plan;
    const { name, visible, look } = this.plan.source;
    // Only what the document changes is set, so a host's own settings last.
    if (name !== before?.name) this.label = name;
    if (visible !== before?.visible) this.visible = visible;
    if (look.blend !== before?.look.blend) this.blendMode = look.blend === 'normal' ? 'inherit' : look.blend;

    this.diagonal = largestDiagonal(look);

    const old = this.lease;
    this.lease = leaseAtlas(look, this.simulation.effect.images, this.hostTextures);
    if (this.lease !== old) this.dropShader();
    old?.release();
  }

  override get bounds(): Bounds {
    if (this._boundsDirty && this.layer.remote) observe(this.layer, true);
    if (this._boundsDirty)
      measureLayer(this.layer, this.simulation.effect.tickRate, this.simulation.engine.clock.lag, this._bounds);
    this._boundsDirty = false;
    return this._bounds;
  }

  render(renderer: Renderer): void {
    this.lease?.meet(renderer);
    if (!isWebGl2(renderer)) return this.renderStock(renderer);
    this.placement.update(renderer);
    const { gpu } = this.placement;
    const { store, seed, plan } = this.layer;
    const state = this.stateToDraw(gpu);
    const slots = gpu ? gpu.ring.used : store.count;
    if (slots === 0) return;
    const { uniforms } = this.uniforms.group;
    this.inheritFromAncestors(renderer);
    const points = slots < POINTS_FROM ? undefined : pointDrawing.code;
    const primitive =
      points?.choosePrimitive(renderer, uniforms.uTransform, plan.source.look, this.diagonal) ?? 'quads';
    const shader = this.prepare(primitive, state);
    if (!shader) return;
    this.columns?.upload(plan.impliesStep);
    if (gpu) {
      Object.assign(shader.resources, gpu.sources);
      uniforms.uRing[0] = gpu.ring.first;
      uniforms.uRing[1] = gpu.ring.length;
    }

    // Rows are of equal length, so at most one spare slot is drawn for each, and a small layer draws a short one.
    const rows = Math.ceil(slots / ROW_LENGTH);
    const perRow = Math.ceil(slots / rows);
    uniforms.uRows[0] = slots;
    uniforms.uRows[1] = perRow;
    uniforms.uRows[2] = plan.source.look.onTop === 'oldest' ? 1 : 0;
    uniforms.uRowBits = 31 - Math.clz32((gpu ?? store).rowLength);
    uniforms.uSeed = seed;
    uniforms.uUnaged = store.unaged;
    uniforms.uLag = this.simulation.engine.clock.lag;

    renderer.shader.bind(shader, false);
    renderer.geometry.bind(rowGeometry(primitive), shader.glProgram);
    renderer.state.set(this.drawState);
    renderer.geometry.draw(undefined, primitive === 'quads' ? perRow * 6 : perRow, 0, rows);
  }

  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.layer.remote?.clear();
    this.layer.recall();
    this.dropShader();
    this.columns?.destroy();
    this.table.source.destroy();
    this.lease?.release();
    super.destroy(options);
  }

  private renderStock(renderer: Renderer): void {
    const { code } = stockDrawing;
    if (!code) return void (this.stockLoaded ??= stockDrawing.load());
    this.stock ??= new code.StockLayer(this, this.simulation, this.layer);
    if (this.lease?.atlas) this.stock.draw(renderer, this.lease.atlas);
  }

  /** The GPU's own state, or else textures over the layer's present store. */
  private stateToDraw(gpu: GpuLayer | undefined): GpuLayer | ColumnTextures {
    const { store } = this.layer;
    if (this.columns && (gpu || this.columns.store !== store)) {
      this.dropShader();
      this.columns.destroy();
      this.columns = undefined;
    }
    if (gpu) return gpu;
    this.columns ??= new ColumnTextures(store);
    return this.columns;
  }

  /** Brings the shader in line with the plan. Undefined while images are loading. */
  private prepare(primitive: Primitive, state: GpuLayer | ColumnTextures): Shader | undefined {
    const { plan } = this.layer;
    const atlas = this.lease?.atlas;
    if (!atlas) return undefined;
    if (this.drawShader && this.preparedPlan === plan && this.preparedPrimitive === primitive) return this.drawShader;

    this.preparedPlan = plan;
    this.preparedPrimitive = primitive;
    this.table.bake(plan.source.look);
    this.uniforms.setLook(plan, this.simulation.effect.tickRate, atlas);
    const glProgram = programFor(plan.source.look, atlas.frames, primitive, state.reader);
    if (this.drawShader?.glProgram !== glProgram) this.dropShader();
    this.drawShader ??= new Shader({
      glProgram,
      resources: {
        uniforms: this.uniforms.group,
        uTexture: atlas.source,
        uTable: this.table.source,
        ...state.sources,
      },
    });
    return this.drawShader;
  }

  /** A shader must go before any texture that it holds. */
  private dropShader(): void {
    this.stock?.release();
    this.drawShader?.destroy();
    this.drawShader = undefined;
  }

  /** Transform, tint, alpha and blend mode, as a Sprite gets them: from its render group, and from within it. */
  private inheritFromAncestors(renderer: WebGLRenderer): void {
    const { projectionMatrix, worldTransformMatrix, worldColor, offset } = renderer.globalUniforms.globalUniformData;
    const { uTransform, uTint, uViewport } = this.uniforms.group.uniforms;
    uTransform
      .appendFrom(this.groupTransform, worldTransformMatrix)
      .translate(-offset.x, -offset.y)
      .prepend(projectionMatrix);

    const { viewport, renderTarget } = renderer.renderTarget;
    uViewport[2] = viewport.width / 2;
    uViewport[3] = viewport.height / 2;
    uViewport[0] = viewport.x + uViewport[2];
    // Pixi measures a viewport from the top, and GL measures the canvas from the bottom.
    uViewport[1] = renderTarget.isRoot
      ? renderTarget.pixelHeight - viewport.y - uViewport[3]
      : viewport.y + uViewport[3];

    // Both colours are packed as ABGR.
    const own = this.groupColorAlpha;
    const alpha = ((own >>> 24) * (worldColor >>> 24)) / 255 ** 2;
    for (let channel = 0; channel < 3; channel++) {
      uTint[channel] = (alpha * ((own >> (channel * 8)) & 0xff) * ((worldColor >> (channel * 8)) & 0xff)) / 255 ** 2;
    }
    uTint[3] = alpha;
    this.drawState.blendMode = this.groupBlendMode;
  }
}
