import { byName } from '../table.ts';
import { bubbles } from './bubbles.ts';
import { cascade } from './cascade.ts';
import { coins } from './coins.ts';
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
import { logo } from './logo.ts';
import { magicTrail } from './magic-trail.ts';
import { mandala } from './mandala.ts';
import { marbleRun } from './marble-run.ts';
import { neon } from './neon.ts';
import { portal } from './portal.ts';
import { rain } from './rain.ts';
import { smoke } from './smoke.ts';
import { sparks } from './sparks.ts';
import { swarm } from './swarm.ts';
import { toonSmoke } from './toon-smoke.ts';
import { torch } from './torch.ts';

export const galleryPresets = /* @__PURE__ */ byName({
  bubbles,
  cascade,
  coins,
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
  logo,
  'magic-trail': magicTrail,
  mandala,
  'marble-run': marbleRun,
  neon,
  portal,
  rain,
  smoke,
  sparks,
  swarm,
  'toon-smoke': toonSmoke,
  torch,
});
