// tsParticles drawing links, with only the plugins that the scene needs.
import { tsParticles } from '@tsparticles/engine';
import { loadParticlesLinksInteraction } from '@tsparticles/interaction-particles-links';
import { loadHslColorPlugin } from '@tsparticles/plugin-hsl-color';
import { loadInteractivityPlugin } from '@tsparticles/plugin-interactivity';
import { loadMovePlugin } from '@tsparticles/plugin-move';
import { loadCircleShape } from '@tsparticles/shape-circle';
import { loadOutModesUpdater } from '@tsparticles/updater-out-modes';
import { loadPaintUpdater } from '@tsparticles/updater-paint';
import { LINKED, worldFor } from '../../page/linked-scene.ts';
import { BARE_OPTIONS, driveByHand, MOVE_SPEED, WHITE } from '../tsparticles-common.ts';

const PLUGINS = [
  loadHslColorPlugin,
  loadMovePlugin,
  loadCircleShape,
  loadPaintUpdater,
  loadOutModesUpdater,
  loadInteractivityPlugin,
  loadParticlesLinksInteraction,
];
let hasPlugins = false;

/** `dots` gives the places and velocities to start from. */
export async function create({ count, dots = [] }) {
  for (const load of hasPlugins ? [] : PLUGINS) await load(tsParticles);
  hasPlugins = true;
  const { distance, width, opacity, dotSize } = LINKED;
  const container = await tsParticles.load({
    element: new OffscreenCanvas(...worldFor(count)),
    options: {
      ...BARE_OPTIONS,
      particles: {
        number: { value: count },
        shape: { type: 'circle' },
        size: { value: dotSize / 2 },
        paint: { fill: { enable: true, color: WHITE } },
        move: { enable: true, speed: MOVE_SPEED, outModes: 'bounce' },
        links: { enable: true, distance, width, opacity, color: WHITE },
      },
    },
  });
  const { particles } = container;
  for (const [index, { x, y, vx, vy }] of dots.entries()) {
    Object.assign(particles.get(index).position, { x, y });
    Object.assign(particles.get(index).velocity, { x: vx, y: vy });
  }
  return {
    ...driveByHand(container),
    count: () => particles.filter(() => true).reduce((sum, { links }) => sum + links.length, 0),
  };
}
