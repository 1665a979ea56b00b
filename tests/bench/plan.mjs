// How many frames a contender of a race runs, and in which rounds.
import { CONTENDERS, CYCLE } from './contenders.mjs';

/** Few, because a turn's first frame finds the caches cold, and a mean counts it. */
export const ROUNDS = 8;
const TURN = CYCLE / ROUNDS;
/** With the other frames, this stays within the shortest life of a steady scene. */
const MOST_FRAMES = 11 * CYCLE;
/** In a frame this slow, cold caches no longer show. */
const SLOW_MS = 400;

const framesIn = (seconds, frameMs) => Math.min(MOST_FRAMES, (seconds * 1000) / frameMs);

function spread(frames, turns) {
  const rounds = Array.from({ length: turns }, (_, turn) => Math.floor(((turn + 0.5) * ROUNDS) / turns));
  return { framesPerTurn: Math.round(frames / turns), rounds };
}

/** As many frames as fit in the time. */
export function planByTime(frameMs, seconds) {
  const frames = Math.max(frameMs > 4000 ? 2 : 3, Math.round(framesIn(seconds, frameMs)));
  return spread(frames, Math.min(ROUNDS, frameMs < SLOW_MS ? Math.ceil(frames / TURN) : frames));
}

/**
 * The leads take the same turns, so that each has the same share of cold frames. Those make whole cycles, however long
 * that takes, since fewer frames could miss a heavier pass. Only a quick look, at an effort under 1, may stop short.
 */
export function planLead(name, frameMs, seconds, effort) {
  if (frameMs >= SLOW_MS && (effort < 1 || !CONTENDERS[name].hasCycles)) return planByTime(frameMs, seconds * effort);
  const frames = framesIn(seconds * effort, frameMs);
  const turns = Math.max(2, Math.round(frames / TURN));
  if (effort < 1 && turns < ROUNDS) return spread(turns * TURN, turns);
  return spread(CYCLE * Math.max(1, Math.round(frames / CYCLE)), ROUNDS);
}
