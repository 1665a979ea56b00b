import type { FrameTiming } from '../search/frames.ts';

interface TimerExtension {
  TIME_ELAPSED_EXT: number;
  GPU_DISJOINT_EXT: number;
}

/** Queries in flight. A GPU that is further behind than this is not asked for more. */
const MOST_PENDING = 8;

/** Times frames on the GPU, where the browser allows. It never waits for an answer. */
export class GpuTimer {
  private readonly gl: WebGL2RenderingContext;
  private extension: TimerExtension | null = null;
  private pending: { query: WebGLQuery; frame: FrameTiming }[] = [];
  private isOpen = false;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.reset();
  }

  get isAvailable(): boolean {
    return this.extension !== null;
  }

  /** The time is written into `frame` when it is known. */
  begin(frame: FrameTiming): void {
    const { gl, extension, pending } = this;
    if (!extension || this.isOpen || pending.length >= MOST_PENDING) return;
    const query = gl.createQuery();
    gl.beginQuery(extension.TIME_ELAPSED_EXT, query);
    pending.push({ query, frame });
    this.isOpen = true;
  }

  end(): void {
    if (this.isOpen && this.extension) this.gl.endQuery(this.extension.TIME_ELAPSED_EXT);
    this.isOpen = false;
  }

  collect(): void {
    const { gl, extension, pending } = this;
    while (extension && pending.length > 0 && gl.getQueryParameter(pending[0].query, gl.QUERY_RESULT_AVAILABLE)) {
      // The GPU changed its clock or was taken away, and every answer in flight is void.
      if (gl.getParameter(extension.GPU_DISJOINT_EXT)) {
        this.reset();
        return;
      }
      const [{ query, frame }] = pending.splice(0, 1);
      frame.gpu = Number(gl.getQueryParameter(query, gl.QUERY_RESULT)) / 1e6;
      gl.deleteQuery(query);
    }
  }

  /** Drops what is in flight. After a lost context the extension must be asked for again. */
  reset(): void {
    this.end();
    for (const { query } of this.pending) if (this.gl.isQuery(query)) this.gl.deleteQuery(query);
    this.pending = [];
    this.extension = this.gl.getExtension('EXT_disjoint_timer_query_webgl2') as TimerExtension | null;
  }
}
