/** Numbers in one row of a texture: 1,024 texels of four. */
export const ROW_NUMBERS = 4096;

/** A list of records of equal length, with room for whole rows, so that it uploads as it is. It is scratch, and only grows. */
export class Records {
  count = 0;
  values = new Float32Array(0);
  /** Numbers in each: whole texels. */
  readonly length: number;

  constructor(length: number) {
    this.length = length;
  }

  get rows(): number {
    return Math.ceil((this.count * this.length) / ROW_NUMBERS);
  }

  reserve(more: number): void {
    const old = this.values;
    const wanted = (this.count + more) * this.length;
    if (wanted <= old.length) return;
    this.values = new Float32Array(Math.ceil((wanted * 1.25) / ROW_NUMBERS) * ROW_NUMBERS);
    this.values.set(old);
  }
}
