/** Draws `Triangles` with Pixi's own geometry and shaders, which WebGL1 and WebGPU both take. Erosion shows as a fade. */
import {
  Buffer,
  BufferUsage,
  type Container,
  Geometry,
  type Renderer,
  Shader,
  State,
  Texture,
  UniformGroup,
  type WebGLRenderer,
} from 'pixi.js';
import { type Triangles, VERTEX_WORDS, Vertex } from '../../../draw/drawers/ribbons/triangles.ts';
import { View } from '../../../draw/surface.ts';
import type { Atlas } from '../../../draw/textures/atlas.ts';
import { inheritFromAncestors } from '../../inherit.ts';
import { sheetOf } from '../stock/sheet.ts';

const GL_VERTEX = `
attribute vec2 aPlace;
attribute vec3 aCoordinate;
attribute vec4 aColor;
attribute vec2 aBurn;
attribute vec4 aFrame;
uniform vec4 uMatrix;
uniform vec4 uShift;
uniform vec4 uTint;
varying vec4 vCoordinate;
varying vec4 vColor;
varying vec4 vFrame;
void main() {
  vCoordinate = vec4(aCoordinate.x, aCoordinate.y * aCoordinate.z, aCoordinate.z, uShift.z);
  vColor = aColor * uTint * (1.0 - aBurn.x);
  vFrame = aFrame;
  gl_Position = vec4(uMatrix.xy * aPlace.x + uMatrix.zw * aPlace.y + uShift.xy, 0.0, 1.0);
}`;

/** WebGL1 would take the jump between two tiles for a tiny picture, so tiles are read from the largest mipmap. */
const GL_FRAGMENT = `
precision highp float;
uniform sampler2D uTexture;
varying vec4 vCoordinate;
varying vec4 vColor;
varying vec4 vFrame;
void main() {
  vec2 at = vec2(vCoordinate.x - floor(vCoordinate.x) * vCoordinate.w, vCoordinate.y / vCoordinate.z);
  gl_FragColor = texture2D(uTexture, vFrame.xy + at * vFrame.zw, -16.0 * vCoordinate.w) * vColor;
}`;

const WGSL = `
struct View { uMatrix: vec4<f32>, uShift: vec4<f32>, uTint: vec4<f32> };
@group(0) @binding(0) var<uniform> view: View;
@group(1) @binding(0) var uTexture: texture_2d<f32>;
@group(1) @binding(1) var uSampler: sampler;
struct Blended {
  @builtin(position) place: vec4<f32>,
  @location(0) coordinate: vec4<f32>,
  @location(1) color: vec4<f32>,
  @location(2) frame: vec4<f32>,
};
@vertex fn mainVertex(
  @location(0) aPlace: vec2<f32>,
  @location(1) aCoordinate: vec3<f32>,
  @location(2) aColor: vec4<f32>,
  @location(3) aBurn: vec2<f32>,
  @location(4) aFrame: vec4<f32>,
) -> Blended {
  let place = view.uMatrix.xy * aPlace.x + view.uMatrix.zw * aPlace.y + view.uShift.xy;
  let coordinate = vec4(aCoordinate.x, aCoordinate.y * aCoordinate.z, aCoordinate.z, view.uShift.z);
  return Blended(vec4(place, 0.0, 1.0), coordinate, aColor * view.uTint * (1.0 - aBurn.x), aFrame);
}
@fragment fn mainFragment(point: Blended) -> @location(0) vec4<f32> {
  let at = vec2(point.coordinate.x, point.coordinate.y / point.coordinate.z);
  let tiled = vec2(at.x - floor(at.x) * point.coordinate.w, at.y);
  let size = point.frame.zw;
  return textureSampleGrad(uTexture, uSampler, point.frame.xy + tiled * size, dpdx(at) * size, dpdy(at) * size) * point.color;
}`;

function createBuffer(data: Float32Array | Uint32Array, usage: number): Buffer {
  return new Buffer({ data, shrinkToFit: false, usage: usage | BufferUsage.COPY_DST });
}

export class StockTriangles {
  private readonly renderer: Renderer;
  private readonly container: Container;
  private readonly state = State.for2d();
  private readonly view = new Float32Array(16);
  private readonly uniforms: UniformGroup;
  private readonly vertices = createBuffer(new Float32Array(VERTEX_WORDS), BufferUsage.VERTEX);
  private readonly frames = createBuffer(new Float32Array(4), BufferUsage.VERTEX);
  private readonly indices = createBuffer(new Uint32Array(3), BufferUsage.INDEX);
  /** For each vertex, its picture's corner and size in the source. */
  private frameData = new Float32Array(0);
  private readonly geometry: Geometry;
  private readonly shader: Shader;

  /** It inherits from the container as a Sprite would. */
  constructor(renderer: Renderer, container: Container) {
    this.renderer = renderer;
    this.container = container;
    const vector = (index: number): { value: Float32Array; type: 'vec4<f32>' } => ({
      value: this.view.subarray(index * 4, index * 4 + 4),
      type: 'vec4<f32>',
    });
    this.uniforms = new UniformGroup({
      uMatrix: vector(View.matrix),
      uShift: vector(View.shift),
      uTint: vector(View.tint),
    });
    const inVertex = { buffer: this.vertices, stride: VERTEX_WORDS * 4 };
    this.geometry = new Geometry({
      attributes: {
        aPlace: { ...inVertex, format: 'float32x2', offset: Vertex.x * 4 },
        aCoordinate: { ...inVertex, format: 'float32x3', offset: Vertex.u * 4 },
        aColor: { ...inVertex, format: 'unorm8x4', offset: Vertex.color * 4 },
        aBurn: { ...inVertex, format: 'unorm16x2', offset: Vertex.burn * 4 },
        aFrame: { buffer: this.frames, format: 'float32x4', stride: 16, offset: 0 },
      },
      indexBuffer: this.indices,
    });
    const { source } = Texture.EMPTY;
    this.shader = Shader.from({
      gl: { vertex: GL_VERTEX, fragment: GL_FRAGMENT, name: 'flurry-triangles' },
      gpu: {
        vertex: { source: WGSL, entryPoint: 'mainVertex' },
        fragment: { source: WGSL, entryPoint: 'mainFragment' },
      },
      resources: { view: this.uniforms, uTexture: source, uSampler: source.style },
    });
  }

  /** Call it while the container is being rendered. */
  draw(triangles: Triangles, atlas: Atlas): void {
    const { renderer, container, state, shader, geometry } = this;
    const { floats, indices, vertexCount, indexCount } = triangles;
    if (indexCount === 0) return;
    const { textures } = sheetOf(atlas);
    this.findFrames(triangles, textures);
    this.vertices.setDataWithSize(floats, vertexCount * VERTEX_WORDS, true);
    this.frames.setDataWithSize(this.frameData, vertexCount * 4, true);
    this.indices.setDataWithSize(indices, indexCount, true);
    inheritFromAncestors(renderer, container, this.view);
    this.view[View.shift * 4 + 2] = Number(triangles.tiles);
    this.uniforms.update();
    this.use(textures[0]);
    state.blendMode = container.groupBlendMode;
    (renderer as WebGLRenderer).encoder.draw({ geometry, shader, state, size: indexCount });
  }

  releaseAtlas(): void {
    this.use(Texture.EMPTY);
  }

  destroy(): void {
    this.geometry.destroy(true);
    this.shader.destroy();
  }

  private use({ source }: Texture): void {
    this.shader.resources.uTexture = source;
    this.shader.resources.uSampler = source.style;
  }

  private findFrames({ floats, vertexCount }: Triangles, textures: readonly Texture[]): void {
    if (this.frameData.length < vertexCount * 4) this.frameData = new Float32Array(vertexCount * 8);
    const { frameData } = this;
    for (let vertex = 0; vertex < vertexCount; vertex++) {
      const { x0, y0, x2, y2 } = textures[floats[vertex * VERTEX_WORDS + Vertex.picture]].uvs;
      frameData[vertex * 4] = x0;
      frameData[vertex * 4 + 1] = y0;
      frameData[vertex * 4 + 2] = x2 - x0;
      frameData[vertex * 4 + 3] = y2 - y0;
    }
  }
}
