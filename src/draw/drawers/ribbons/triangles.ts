/** The words of one vertex. */
export const Vertex = {
  x: 0,
  y: 1,
  /** The place in its picture, whose sides run from 0 to 1. */
  u: 2,
  v: 3,
  /** `v` is blended by this weight. A strip gives its width, so that a picture stays straight where the strip tapers. */
  weight: 4,
  /** Its picture's number, which is the same for a whole triangle. */
  picture: 5,
  /** Premultiplied, and packed as ABGR. */
  color: 6,
  /** The pose's `erosion` and `pattern`, in 16 bits each, and its `edgeColor`. */
  burn: 7,
  edgeColor: 8,
} as const;
export const VERTEX_WORDS = 9;

/** Takes channels from 0 to 1 that are not premultiplied. */
export function packColor(red: number, green: number, blue: number, alpha: number): number {
  const full = alpha * 255;
  return (red * full + 0.5) | ((green * full + 0.5) << 8) | ((blue * full + 0.5) << 16) | ((full + 0.5) << 24);
}

/** Coloured, textured triangles that are built on the CPU. The arrays grow to fit, and are then reused. */
export class Triangles {
  /** Both view the vertices. */
  floats = new Float32Array(0);
  words = new Int32Array(0);
  indices = new Uint32Array(0);
  vertexCount = 0;
  indexCount = 0;
  /** The pictures repeat along `u`. */
  tiles = false;
  /** For the next vertices. */
  private picture = 0;
  private color = 0;
  private burn = 0;
  private edgeColor = 0;

  clear(): void {
    this.vertexCount = this.indexCount = 0;
  }

  /** Makes room for this many more. Read the arrays again afterwards. */
  reserve(vertices: number, indices: number): void {
    const { words, indices: old } = this;
    const neededWords = (this.vertexCount + vertices) * VERTEX_WORDS;
    if (neededWords > words.length) {
      this.words = new Int32Array(Math.max(neededWords, words.length * 2));
      this.words.set(words);
      this.floats = new Float32Array(this.words.buffer);
    }
    if (this.indexCount + indices > old.length) {
      this.indices = new Uint32Array(Math.max(this.indexCount + indices, old.length * 2));
      this.indices.set(old);
    }
  }

  paintWith(picture: number, color: number, erosion: number, pattern: number, edgeColor: number): void {
    this.picture = picture;
    this.color = color;
    this.burn = (erosion * 0xffff + 0.5) | ((pattern * 0xffff) << 16);
    this.edgeColor = edgeColor;
  }

  addVertex(x: number, y: number, u: number, v: number, weight: number): void {
    const { floats, words } = this;
    const at = this.vertexCount++ * VERTEX_WORDS;
    floats[at + Vertex.x] = x;
    floats[at + Vertex.y] = y;
    floats[at + Vertex.u] = u;
    floats[at + Vertex.v] = v;
    floats[at + Vertex.weight] = weight;
    floats[at + Vertex.picture] = this.picture;
    words[at + Vertex.color] = this.color;
    words[at + Vertex.burn] = this.burn;
    words[at + Vertex.edgeColor] = this.edgeColor;
  }

  /** Two triangles from four vertices, in order around the edge. They share the side from `a` to `c`. */
  addQuad(a: number, b: number, c: number, d: number): void {
    const { indices, indexCount: at } = this;
    indices[at] = indices[at + 3] = a;
    indices[at + 1] = b;
    indices[at + 2] = indices[at + 4] = c;
    indices[at + 5] = d;
    this.indexCount += 6;
  }
}
