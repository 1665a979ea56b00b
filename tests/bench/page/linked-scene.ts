// Dots that drift, bounce at the edges, and are linked when near. A scene is { kind: 'links', count }, with `side` for a clump.
import { HEIGHT, WIDTH } from './scene.ts';

/** The distance is tsParticles' default, and gives each dot about 32 neighbours. */
export const LINKED = { distance: 100, width: 1, opacity: 0.4, dotSize: 4, speed: [20, 60] };
/** This many fill the canvas. More get a larger world, at the same density. */
const ON_CANVAS = 1000;

export const worldFor = (count) => [WIDTH, HEIGHT].map((side) => Math.round(side * Math.sqrt(count / ON_CANVAS)));
