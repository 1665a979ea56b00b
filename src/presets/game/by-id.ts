import { byName } from '../table.ts';
import * as game from './index.ts';

export const gamePresets = /* @__PURE__ */ byName({
  'muzzle-flash': game.muzzleFlash,
  'hit-sparks': game.hitSparks,
  'sword-slash': game.swordSlash,
  zap: game.zap,
  'small-explosion': game.smallExplosion,
  'large-explosion': game.largeExplosion,
  thruster: game.thruster,
  'dust-puff': game.dustPuff,
  pickup: game.pickup,
  'coin-burst': game.coinBurst,
  'tile-pop': game.tilePop,
  heal: game.heal,
  hearts: game.hearts,
  splash: game.splash,
  'level-up': game.levelUp,
});
