import type { Frame } from '../../../sim/frame.ts';
import type { GlContext } from '../../gl/context.ts';
import type { Program } from '../../gl/program.ts';
import type { Appearance } from '../drawer.ts';
import { SAMPLERS } from '../webgl/quad-shader.ts';
import { GlRibbonDrawer } from './gl-ribbon-drawer.ts';
import { buildRibbons } from './ribbon-mesh.ts';
import { ribbonFragmentShader, ribbonOutputs } from './ribbon-shader.ts';
import { type Triangles, VERTEX_WORDS, Vertex } from './triangles.ts';

const MAIN = `
layout(location = 0) in vec2 aPlace;
layout(location = 1) in vec4 aPicture;
layout(location = 2) in vec4 aColor;
layout(location = 3) in vec2 aBurn;
layout(location = 4) in vec4 aEdge;
void main() {
  finish(aPlace, vec4(aPicture.x, (aPicture.y * 2.0 - 1.0) * aPicture.z, aPicture.z, 0.0), aColor, aPicture.w);
  burn(aBurn, aEdge);
}`;

interface Buffers {
  array: WebGLVertexArrayObject;
  vertices: WebGLBuffer;
  indices: WebGLBuffer;
}

/** Draws the strips through a layer's particles in one call of WebGL2. They are built on the CPU. */
export class StripDrawer extends GlRibbonDrawer {
  private triangles: Triangles | undefined;
  private buffers: Buffers | undefined;
  private prepared: { appearance: Appearance; program: Program } | undefined;

  protected begin(frame: Frame, { pose }: Appearance): boolean {
    this.triangles = buildRibbons(frame, pose, this.spot.zoom);
    return this.triangles.indexCount > 0;
  }

  protected submit(context: GlContext, frame: Frame, appearance: Appearance): void {
    const { gl } = context;
    const { words, indices, vertexCount, indexCount } = this.triangles as Triangles;
    if (this.prepared?.appearance !== appearance) {
      const { erodes } = appearance.pose.look;
      const vertex = ribbonOutputs(appearance.atlas, erodes) + MAIN;
      this.prepared = { appearance, program: context.program(vertex, ribbonFragmentShader(erodes), SAMPLERS) };
    }
    this.use(context, this.prepared.program, frame, appearance);
    this.buffers ??= createBuffers(gl);
    gl.bindVertexArray(this.buffers.array);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffers.vertices);
    gl.bufferData(gl.ARRAY_BUFFER, words, gl.STREAM_DRAW, 0, vertexCount * VERTEX_WORDS);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STREAM_DRAW, 0, indexCount);
    gl.drawElements(gl.TRIANGLES, indexCount, gl.UNSIGNED_INT, 0);
  }

  protected forget(): void {
    this.buffers = this.prepared = undefined;
  }

  protected release({ gl }: GlContext): void {
    const { buffers } = this;
    if (!buffers) return;
    gl.deleteVertexArray(buffers.array);
    gl.deleteBuffer(buffers.vertices);
    gl.deleteBuffer(buffers.indices);
  }
}

function createBuffers(gl: WebGL2RenderingContext): Buffers {
  const buffers = { array: gl.createVertexArray(), vertices: gl.createBuffer(), indices: gl.createBuffer() };
  gl.bindVertexArray(buffers.array);
  gl.bindBuffer(gl.ARRAY_BUFFER, buffers.vertices);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, buffers.indices);
  const attributes = [
    [Vertex.x, 2, gl.FLOAT],
    [Vertex.u, 4, gl.FLOAT],
    [Vertex.color, 4, gl.UNSIGNED_BYTE],
    [Vertex.burn, 2, gl.UNSIGNED_SHORT],
    [Vertex.edgeColor, 4, gl.UNSIGNED_BYTE],
  ];
  for (const [location, [word, size, type]] of attributes.entries()) {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, size, type, type !== gl.FLOAT, VERTEX_WORDS * 4, word * 4);
  }
  return buffers;
}
