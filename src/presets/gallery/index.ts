import { byName } from '../table.ts';
import { bubbles } from './bubbles.ts';
import { cascade } from './cascade.ts';
import { chrysanthemums } from './chrysanthemums.ts';
import { coins } from './coins.ts';
import { comet } from './comet.ts';
import { confetti } from './confetti.ts';
import { constellation } from './constellation.ts';
import { dissolve } from './dissolve.ts';
import { emojiRain } from './emoji-rain.ts';
import { explosion } from './explosion.ts';
import { fire } from './fire.ts';
import { fireflies } from './fireflies.ts';
import { fireworks } from './fireworks.ts';
import { fountain } from './fountain.ts';
import { galaxy } from './galaxy.ts';
import { leaves } from './leaves.ts';
import { lightning } from './lightning.ts';
import { logo } from './logo.ts';
import { magicRibbons } from './magic-ribbons.ts';
import { magicTrail } from './magic-trail.ts';
import { mandala } from './mandala.ts';
import { marbleRun } from './marble-run.ts';
import { neon } from './neon.ts';
import { portal } from './portal.ts';
import { rain } from './rain.ts';
import { slash } from './slash.ts';
import { smoke } from './smoke.ts';
import { sparks } from './sparks.ts';
import { swarm } from './swarm.ts';
import { toonSmoke } from './toon-smoke.ts';
import { torch } from './torch.ts';

export const galleryPresets = /* @__PURE__ */ byName({
  bubbles,
  cascade,
  coins,
  chrysanthemums,
  comet,
  confetti,
  constellation,
  dissolve,
  'emoji-rain': emojiRain,
  explosion,
  fire,
  fireflies,
  fireworks,
  fountain,
  galaxy,
  leaves,
  lightning,
  logo,
  'magic-ribbons': magicRibbons,
  'magic-trail': magicTrail,
  mandala,
  'marble-run': marbleRun,
  neon,
  portal,
  rain,
  slash,
  smoke,
  sparks,
  swarm,
  'toon-smoke': toonSmoke,
  torch,
});
