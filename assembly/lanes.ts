// What the translated kernels call, and the one loop that is written in SIMD by hand.

const ALL_LANES = 0b1111;

// For each set of four lanes, the byte shuffle that moves those lanes to the front.
const SHUFFLES = memory.data(16 * 16, 16);
for (let lanes = 0; lanes <= ALL_LANES; lanes++) {
  for (let lane = 0, slot = 0; lane < 4; lane++) {
    if (lanes & (1 << lane)) store<u32>(SHUFFLES + lanes * 16 + slot++ * 4, 0x03020100 + lane * 0x04040404);
  }
}

export function laneIndices(first: i32): v128 {
  return i32x4.add(i32x4.splat(first), i32x4(0, 1, 2, 3));
}

export function rowAddresses(table: i32, indices: v128): v128 {
  return i32x4.add(i32x4.splat(table), i32x4.shl(indices, 2));
}

// Unsigned. SIMD has no integer division, and a lane past the last particle must not divide by zero.
export function remainder(dividend: v128, divisor: v128): v128 {
  const by = i32x4.max_u(divisor, i32x4.splat(1));
  return i32x4(
    <u32>i32x4.extract_lane(dividend, 0) % <u32>i32x4.extract_lane(by, 0),
    <u32>i32x4.extract_lane(dividend, 1) % <u32>i32x4.extract_lane(by, 1),
    <u32>i32x4.extract_lane(dividend, 2) % <u32>i32x4.extract_lane(by, 2),
    <u32>i32x4.extract_lane(dividend, 3) % <u32>i32x4.extract_lane(by, 3),
  );
}

// Adds the chosen lanes of the group that starts at slot `first`, short of slot `to`.
export function listLanes(list: i32, lengthAt: i32, first: i32, to: i32, chosen: v128): void {
  const slots = inline.always(laneIndices(first));
  const lanes = i32x4.bitmask(v128.and(chosen, i32x4.lt_s(slots, i32x4.splat(to))));
  const length = load<i32>(lengthAt);
  v128.store(list + length * 4, i8x16.swizzle(slots, v128.load(SHUFFLES + lanes * 16)));
  store<i32>(lengthAt, length + popcnt(lanes));
}

// Removes the slots whose first column is NaN, in order, and returns how many are left. `stride` is in bytes.
export function pack(first: i32, stride: i32, columns: i32, used: i32): i32 {
  const end = first + stride * columns;
  let kept = 0;
  for (let slot = 0; slot < used; slot += 4) {
    const x = v128.load(first + slot * 4);
    let alive = i32x4.bitmask(f32x4.eq(x, x));
    if (used - slot < 4) alive &= (1 << (used - slot)) - 1;
    if (kept < slot || alive !== ALL_LANES) {
      const shuffle = v128.load(SHUFFLES + alive * 16);
      const back = (slot - kept) * 4;
      // All four lanes are stored. The spare ones land on slots that have been read.
      for (let at = first + slot * 4; at < end; at += stride)
        v128.store(at - back, i8x16.swizzle(v128.load(at), shuffle));
    }
    kept += popcnt(alive);
  }
  return kept;
}
