/** The built-in textures that are drawn for the game presets. */
import { BUILT_IN_TEXTURES } from '../../effect/schema/look.ts';
import { random } from '../../math/random.ts';
import { TAU } from '../../math/scalar.ts';
import type { Painter } from './canvas.ts';

function fillPath(painter: Painter, color: string | CanvasGradient, path: string): void {
  painter.fillStyle = color;
  painter.fill(new Path2D(path));
}

function fillDisc(
  painter: Painter,
  color: string | CanvasGradient,
  x: number,
  y: number,
  radius: number,
  squash = 1,
): void {
  painter.fillStyle = color;
  painter.beginPath();
  painter.ellipse(x, y, radius * squash, radius, 0, 0, TAU);
  painter.fill();
}

/** A crescent that bulges to the right. It is a clockwise swing, so its tail is at the top. */
export function paintSlash(painter: Painter): void {
  const fade = painter.createLinearGradient(0, -1, 0, 0);
  fade.addColorStop(0, '#fff0');
  fade.addColorStop(1, '#fff');
  for (const [alpha, inner] of [
    [0.2, 0.62],
    [0.4, 0.84],
    [1, 1.02],
  ]) {
    painter.globalAlpha = alpha;
    fillPath(painter, fade, `M-.3-.9A.95.95 0 1 1-.3.9C${inner} 1.05 ${inner + 0.2}-.95-.3-.9`);
  }
}

/** Forked lightning from left to right. */
export function paintBolt(painter: Painter, variant: number): void {
  let [trunk, forks] = ['M-.9 0', ''];
  for (let bend = 1; bend < 9; bend++) {
    const side = (bend + variant) % 2 ? 1 : -1;
    const [x, y] = [bend * 0.2 - 0.95 + random(variant, bend) * 0.12, side * random(variant, bend + 9) * 0.34];
    trunk += `L${x} ${y}`;
    if (bend % 3 === variant % 3 && bend < 7)
      forks += `M${x} ${y}l.1 ${side * 0.3} .12 ${side * -0.06} .14 ${side * 0.22}`;
  }
  painter.shadowColor = '#fff';
  painter.shadowBlur = 7;
  painter.lineWidth = 0.03;
  painter.stroke(new Path2D(forks));
  painter.lineWidth = 0.075;
  painter.stroke(new Path2D(`${trunk}L.9 0`));
}

/** The corners of each shard, from its point on the right. */
const SHARDS = [
  '.95 0,-.3.6,-.95 0,-.4-.6',
  '.95 0,-.6.8,-.85-.1,-.2-.7',
  '.95 0,.1.75,-.9.3,-.5-.8',
  '.95 0,-.1.5,-.95.2,-.7-.65',
];
const FACETS = ['#b4b4b4', '#808080', '#d8d8d8', '#fff'];

export function paintShard(painter: Painter, variant: number): void {
  const corners = SHARDS[variant].split(',');
  // The whole lies under the facets, so that no seam shows between them.
  fillPath(painter, FACETS[0], `M${corners.join()}`);
  for (const [index, color] of FACETS.entries())
    fillPath(painter, color, `M-.25 0,${corners[index]},${corners[(index + 1) % 4]}`);
}

export function paintHeart(painter: Painter): void {
  const outline = 'M0-.46C.3-1.1.95-.85.95-.28C.95.2.35.58 0 .9C-.35.58-.95.2-.95-.28C-.95-.85-.3-1.1 0-.46';
  fillPath(painter, '#b0b0b0', outline);
  painter.transform(0.86, 0, 0, 0.84, -0.04, -0.07);
  fillPath(painter, '#e4e4e4', outline);
  fillDisc(painter, '#fff', -0.5, -0.38, 0.2);
}

/** Half a turn about the upright axis, from face on. Its shadows are warm, as grey would turn gold green. */
export function paintCoin(painter: Painter, frame: number): void {
  const angle = (frame / BUILT_IN_TEXTURES.coin) * Math.PI;
  const squash = Math.max(0.06, Math.abs(Math.cos(angle)));
  const depth = Math.sin(angle) * Math.sign(Math.cos(angle)) * 0.14;
  for (let slice = -4; slice <= 4; slice++) fillDisc(painter, '#c09070', (depth * slice) / 4, 0, 0.94, squash);
  painter.transform(squash, 0, 0, 1, depth, 0);
  fillDisc(painter, '#fff', 0, 0, 0.84);
  fillDisc(painter, '#d0a888', 0, 0, 0.66);
  fillDisc(painter, '#f0d8c0', 0.04, 0.05, 0.6);
  fillPath(painter, '#fff', 'M0-.46L.28 0 0 .46-.28 0');
}

const LOBES = 11;

/** A ball of smoke whose lobes roll outwards, blur and thin away. */
export function paintPuff(painter: Painter, frame: number): void {
  const time = frame / BUILT_IN_TEXTURES.puff;
  for (let lobe = 0; lobe < LOBES; lobe++) {
    // By the golden angle from the rim inwards, so that the middle lies on top.
    const angle = lobe * 2.4 + time * (random(1, lobe) - 0.3);
    const distance = Math.sqrt(1 - lobe / LOBES) * (0.54 + 0.08 * time);
    const [x, y] = [Math.cos(angle) * distance, Math.sin(angle) * distance];
    const left = 1 - time ** (2 + 3 * random(3, lobe));
    const radius = (0.32 + 0.12 * random(2, lobe) + lobe * 0.012) * (0.75 + 0.25 * left);
    const shade = painter.createRadialGradient(x, y - radius * 0.4, 0, x, y, radius);
    shade.addColorStop(0.2, '#fff');
    shade.addColorStop(0.88 - 0.62 * time, '#ddd2d2');
    shade.addColorStop(1, '#c8b8b800');
    painter.globalAlpha = left * left;
    fillDisc(painter, shade, x, y, radius);
  }
}
