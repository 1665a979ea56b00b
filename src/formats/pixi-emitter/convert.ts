/** A config for pixi-particles or `@pixi/particle-emitter` as a layer. Both use Flurry's units and axes. */
import type { Layer } from '../../effect/schema/document.ts';
import { blankLayer, type Draft, shift } from '../draft.ts';
import type { Warn } from '../report.ts';
import type { SettingsReader } from '../settings.ts';
import { applyArt } from './art.ts';
import { readBehaviors } from './behaviors.ts';
import { readEase } from './curves.ts';
import { convertEmission, readWaveSize } from './emission.ts';
import { readLegacy } from './legacy.ts';
import { applyMovement } from './movement.ts';
import { applySpawn } from './spawn.ts';
import type { Traits } from './traits.ts';

export function convertPixi(config: SettingsReader, spareImages: string[], suffix: string): Draft {
  const { warn } = config;
  const isLegacy = !config.has('behaviors');
  const traits = (isLegacy ? readLegacy : readBehaviors)(config, readEase(config));
  const layer = blankLayer();
  layer.emit.position = config.group('pos').pair('x', 'y');
  Object.assign(layer.look, traits.look);
  layer.look.onTop = config.flag('addAtBack') ? 'oldest' : 'newest';
  config.ignore('autoUpdate');

  applySpawn(layer, traits, readWaveSize(config), warn);
  convertEmission(layer, config);
  if (isLegacy && layer.emit.shape.type === 'fan' && layer.emit.bursts.some(({ chance }) => chance < 1))
    warn('With spawnChance, a burst now loses its last rays rather than random ones.');
  applyMovement(layer, traits.movement, isLegacy, warn);
  applyTurning(layer, traits, isLegacy, warn);
  return { layer, textures: applyArt(layer.look, traits.art, spareImages, suffix, warn) };
}

function applyTurning(layer: Layer, { facing, spin, spinAcceleration }: Traits, isLegacy: boolean, warn: Warn): void {
  const { look, life, speed } = layer;
  // By the end of a life of t seconds, an acceleration a has turned as far as a steady spin of a × t / 2.
  const meanLife = life === 'forever' ? 0 : (life[0] + life[1]) / 2;
  look.spin = shift(spin, (spinAcceleration * meanLife) / 2);
  if (spinAcceleration !== 0)
    warn('Spin cannot accelerate, so a steady spin that turns as far over a life takes its place.');

  if (typeof facing === 'number') {
    look.rotation = [facing, facing];
    return;
  }
  look.align = facing;
  // A sprite that flies backwards still faces its heading, except that version 4 turns one with no spin round.
  const fliesBackwards = speed[0] < 0 && speed[1] <= 0;
  if (facing === 'launch' && fliesBackwards && (!isLegacy || look.spin.some(Boolean))) look.rotation = [180, 180];
}
