/** The pairs of points that are linked. It is scratch, and only grows. */
export class LinkList {
  count = 0;
  /** Two for each link. */
  points = new Int32Array(0);
  /** Each falls from 1 to 0 as the distance grows to the shorter of the two reaches. */
  strengths = new Float32Array(0);

  reserve(more: number): void {
    const { count, points, strengths } = this;
    if (count + more <= strengths.length) return;
    this.strengths = new Float32Array(Math.ceil((count + more) * 1.5));
    this.points = new Int32Array(this.strengths.length * 2);
    this.strengths.set(strengths);
    this.points.set(points);
  }

  /** Adds a pair if both reach that far. `square` is of their distance. */
  offer(a: number, b: number, square: number, reaches: Float32Array): void {
    const strength = 1 - Math.sqrt(square) / (reaches[a] < reaches[b] ? reaches[a] : reaches[b]);
    if (!(strength > 0)) return;
    this.points[this.count * 2] = a;
    this.points[this.count * 2 + 1] = b;
    this.strengths[this.count++] = strength;
  }
}
