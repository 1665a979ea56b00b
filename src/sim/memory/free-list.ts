export interface Block {
  at: number;
  bytes: number;
}

/** A cache line. */
const ALIGNMENT = 64;

/** Hands out the lowest free addresses that fit, so that the pages above them are never touched. */
export class FreeList {
  /** In order, and none adjoining. */
  private readonly gaps: Block[];

  constructor(from: number, to: number) {
    this.gaps = [{ at: from, bytes: to - from }];
  }

  take(wanted: number): Block | undefined {
    const bytes = Math.max(1, Math.ceil(wanted / ALIGNMENT)) * ALIGNMENT;
    const index = this.gaps.findIndex((gap) => gap.bytes >= bytes);
    if (index < 0) return undefined;
    const { at, bytes: room } = this.gaps[index];
    if (room === bytes) this.gaps.splice(index, 1);
    else this.gaps[index] = { at: at + bytes, bytes: room - bytes };
    return { at, bytes };
  }

  giveBack({ at, bytes }: Block): void {
    const { gaps } = this;
    const next = gaps.findLastIndex((gap) => gap.at < at) + 1;
    const before = next > 0 && gaps[next - 1].at + gaps[next - 1].bytes === at ? gaps[next - 1] : undefined;
    const after = gaps.at(next)?.at === at + bytes ? gaps[next] : undefined;
    const joined = { at: before?.at ?? at, bytes: (before?.bytes ?? 0) + bytes + (after?.bytes ?? 0) };
    gaps.splice(before ? next - 1 : next, (before ? 1 : 0) + (after ? 1 : 0), joined);
  }
}
