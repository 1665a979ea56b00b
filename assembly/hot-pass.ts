// The hot pass in WebAssembly SIMD, four particles at a time. `src/sim/hot-pass/twin.ts` states the same
// arithmetic for one particle, and a property test holds the two equal bit for bit.
import {
  AGE_STEP,
  BASE_COLUMNS,
  COLUMN_AGE,
  COLUMN_ID,
  COLUMN_LIFE,
  COLUMN_STEP,
  COLUMN_VX,
  COLUMN_VY,
  COLUMN_X,
  COLUMN_Y,
  DAMPING,
  DRIFT_X,
  DRIFT_Y,
  FLAGS,
  GLIDES,
  GRAVITY_X,
  GRAVITY_Y,
  GUARD,
  HAS_EDGES,
  HAS_JITTER,
  HAS_NUDGES,
  IMPLIED_STEP,
  JITTER_MIN,
  JITTER_SEED,
  JITTER_SIZE,
  KEEP_DEAD,
  KILL_BOX,
  NUDGE_X_AT,
  NUDGE_Y_AT,
  SHUFFLES_AT,
  STEADY_VX,
  STRAY_BOX,
  STRAY_COUNT,
  STRAYS_AT,
  WHOLE_JITTER,
  WORKSPACE_BYTES,
} from '../src/sim/hot-pass/layout';

const ALL_LANES = 0b1111;

function setting(word: i32): v128 {
  return v128.load32_splat(word * 4);
}

function hash(value: v128): v128 {
  let bits = i32x4.mul(v128.xor(value, i32x4.shr_u(value, 16)), i32x4.splat(0x7feb352d));
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 15)), i32x4.splat(0x846ca68b));
  return v128.xor(bits, i32x4.shr_u(bits, 16));
}

// The top 24 bits of the hash choose the length, and the lowest bit the side.
function jitter(id: v128, whole: bool): v128 {
  const bits = hash(i32x4.add(id, setting(JITTER_SEED)));
  const unit = f32x4.mul(f32x4.convert_i32x4_s(i32x4.shr_u(bits, 8)), f32x4.splat(1.0 / 0x1000000));
  const extra = f32x4.mul(unit, setting(JITTER_SIZE));
  const length = f32x4.add(setting(JITTER_MIN), whole ? f32x4.floor(extra) : extra);
  return v128.xor(length, i32x4.shl(bits, 31));
}

function accelerate(velocity: v128, damping: v128, gravity: v128, guard: v128): v128 {
  return f32x4.sub(f32x4.add(f32x4.add(f32x4.mul(velocity, damping), gravity), guard), guard);
}

// Lanes that are outside the kill box on one axis, and not heading back.
function leaving(place: v128, move: v128, axis: i32): v128 {
  const still = f32x4.splat(0);
  return v128.or(
    v128.and(f32x4.lt(place, setting(KILL_BOX + axis)), f32x4.le(move, still)),
    v128.and(f32x4.gt(place, setting(KILL_BOX + axis + 2)), f32x4.ge(move, still)),
  );
}

function straying(place: v128, low: v128, high: v128): v128 {
  return v128.or(f32x4.le(place, low), f32x4.le(high, place));
}

// Adds the lanes of a group that starts at `first` to the list. No inner loop: it would keep the outer one from being unrolled.
function listStrays(listed: i32, first: i32, to: i32, outside: v128): i32 {
  if (!v128.any_true(outside)) return listed;
  const indices = i32x4.add(i32x4.splat(first), i32x4(0, 1, 2, 3));
  const lanes = i32x4.bitmask(v128.and(outside, i32x4.lt_s(indices, i32x4.splat(to))));
  v128.store(STRAYS_AT + listed * 4, i8x16.swizzle(indices, v128.load(SHUFFLES_AT + lanes * 16)));
  return listed + popcnt(lanes);
}

// Moves the particles of [from, to) by one tick and packs the survivors, in order, from index `write` on.
// `from` is a multiple of 4, and `stride` is the bytes from one column to the next. Returns the next `write`.
export function move(from: i32, to: i32, write: i32, stride: i32, columns: i32): i32 {
  const flags = load<i32>(FLAGS * 4);
  // Each call is inlined with its constants, which gives the commonest passes loops without their branches.
  const options = flags & (HAS_JITTER | HAS_NUDGES);
  if (flags & GLIDES) {
    if (options) return inline.always(pass(from, to, write, stride, columns, flags, options, true));
    return inline.always(pass(from, to, write, stride, columns, flags, 0, true));
  }
  return inline.always(pass(from, to, write, stride, columns, flags, options, false));
}

function pass(from: i32, to: i32, write: i32, stride: i32, columns: i32, flags: i32, options: i32, glides: bool): i32 {
  const damping = setting(DAMPING);
  const gravityX = setting(GRAVITY_X);
  const gravityY = setting(GRAVITY_Y);
  const guard = setting(GUARD);
  const driftX = setting(DRIFT_X);
  const driftY = setting(DRIFT_Y);
  const left = setting(STRAY_BOX);
  const top = setting(STRAY_BOX + 1);
  const right = setting(STRAY_BOX + 2);
  const bottom = setting(STRAY_BOX + 3);
  const halfUnit = i32x4.splat(0x8000);
  const immortal = flags & KEEP_DEAD ? ALL_LANES : 0;
  let strays = 0;

  for (let i = from; i < to; i += 4) {
    const source = WORKSPACE_BYTES + i * 4;
    const vx = accelerate(v128.load(source + COLUMN_VX * stride), damping, gravityX, guard);
    const vy = accelerate(v128.load(source + COLUMN_VY * stride), damping, gravityY, guard);
    let dx = f32x4.add(vx, driftX);
    let dy = f32x4.add(vy, driftY);
    if (options & HAS_JITTER) {
      dx = f32x4.add(dx, jitter(v128.load(source + COLUMN_ID * stride), (flags & WHOLE_JITTER) !== 0));
    }
    if (options & HAS_NUDGES) {
      dx = f32x4.add(dx, v128.load(NUDGE_X_AT + (i - from) * 4));
      dy = f32x4.add(dy, v128.load(NUDGE_Y_AT + (i - from) * 4));
    }
    const x = f32x4.add(v128.load(source + COLUMN_X * stride), dx);
    const y = f32x4.add(v128.load(source + COLUMN_Y * stride), dy);

    // The rounded upper halves of dx and dy, side by side: see `src/sim/step-code.ts`.
    const step = i16x8.shuffle(i32x4.add(dx, halfUnit), i32x4.add(dy, halfUnit), 1, 9, 3, 11, 5, 13, 7, 15);

    if (glides) {
      v128.store(source + COLUMN_X * stride, x);
      v128.store(source + COLUMN_Y * stride, y);
      if (!(flags & STEADY_VX)) v128.store(source + COLUMN_VX * stride, vx);
      v128.store(source + COLUMN_VY * stride, vy);
      if (!(flags & IMPLIED_STEP)) v128.store(source + COLUMN_STEP * stride, step);
      if (flags & HAS_EDGES)
        strays = inline.always(listStrays(strays, i, to, v128.or(straying(x, left, right), straying(y, top, bottom))));
      continue;
    }

    const age = f32x4.add(v128.load(source + COLUMN_AGE * stride), setting(AGE_STEP));
    const life = v128.load(source + COLUMN_LIFE * stride);
    let alive = i32x4.bitmask(f32x4.lt(age, life)) | immortal;
    if (to - i < 4) alive &= (1 << (to - i)) - 1;
    if (flags & HAS_EDGES) {
      alive &= ~i32x4.bitmask(v128.or(leaving(x, dx, 0), leaving(y, dy, 1)));
      for (
        let lanes = i32x4.bitmask(v128.or(straying(x, left, right), straying(y, top, bottom))) & alive;
        lanes;
        lanes &= lanes - 1
      ) {
        const survivorsBefore = popcnt(alive & ((lanes & -lanes) - 1));
        store<i32>(STRAYS_AT + strays++ * 4, write + survivorsBefore);
      }
    }

    if (write === i && alive === ALL_LANES) {
      // Nothing has died yet, so the columns that never change stay where they are.
      v128.store(source + COLUMN_X * stride, x);
      v128.store(source + COLUMN_Y * stride, y);
      v128.store(source + COLUMN_VX * stride, vx);
      v128.store(source + COLUMN_VY * stride, vy);
      v128.store(source + COLUMN_AGE * stride, age);
      v128.store(source + COLUMN_STEP * stride, step);
      write += 4;
      continue;
    }
    // All four lanes are stored. The spare ones land on slots that have been read, since write <= i.
    const target = WORKSPACE_BYTES + write * 4;
    const survivors = v128.load(SHUFFLES_AT + alive * 16);
    v128.store(target + COLUMN_X * stride, i8x16.swizzle(x, survivors));
    v128.store(target + COLUMN_Y * stride, i8x16.swizzle(y, survivors));
    v128.store(target + COLUMN_VX * stride, i8x16.swizzle(vx, survivors));
    v128.store(target + COLUMN_VY * stride, i8x16.swizzle(vy, survivors));
    v128.store(target + COLUMN_AGE * stride, i8x16.swizzle(age, survivors));
    v128.store(target + COLUMN_LIFE * stride, i8x16.swizzle(life, survivors));
    v128.store(target + COLUMN_ID * stride, i8x16.swizzle(v128.load(source + COLUMN_ID * stride), survivors));
    v128.store(target + COLUMN_STEP * stride, i8x16.swizzle(step, survivors));
    for (let column = BASE_COLUMNS; column < columns; column++) {
      v128.store(target + column * stride, i8x16.swizzle(v128.load(source + column * stride), survivors));
    }
    write += popcnt(alive);
  }
  store<i32>(STRAY_COUNT * 4, strays);
  return glides ? to : write;
}
