/** The map's drawings, seen from above, with the moon at the top left. */
import { type Pair, TAU } from '../../../math/scalar.ts';
import type { Dice } from './dice.ts';

type Painter = CanvasRenderingContext2D;
/** A shore's distance from its middle, in each direction. */
type Outline = (angle: number) => number;

function createOutline(dice: Dice, radius: number): Outline {
  const waves = [2, 3, 4, 5, 7, 11, 17].map((count) => [count, dice(0.12, 0.34) / count ** 1.1, dice(0, TAU)]);
  return (angle) =>
    radius * waves.reduce((sum, [count, size, phase]) => sum + size * Math.sin(count * angle + phase), 1);
}

function trace(painter: Painter, outline: Outline, [x, y]: Pair, corners: number): void {
  painter.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const angle = (corner * TAU) / corners;
    painter.lineTo(x + outline(angle) * Math.cos(angle), y + outline(angle) * Math.sin(angle));
  }
  painter.closePath();
}

function fill(painter: Painter, color: string, outline: Outline, at: Pair, corners = 120): void {
  trace(painter, outline, at, corners);
  painter.fillStyle = color;
  painter.fill();
}

/** A shelf of snow, with its shadow, its cliff and a lit rim. */
function paintShelf(painter: Painter, outline: Outline, [x, y]: Pair, color: string, corners = 120): void {
  fill(painter, '#0a143c40', outline, [x + 7, y + 11], corners);
  fill(painter, '#2c3f7c', outline, [x + 2, y + 5], corners);
  fill(painter, '#a9c4f0', outline, [x - 0.8, y - 1.2], corners);
  fill(painter, color, outline, [x, y], corners);
}

function paintPine(painter: Painter, [x, y]: Pair, size: number): void {
  const boughs = (radius: number): Outline => {
    return (angle) => radius * (0.84 + 0.16 * Math.cos(8 * angle));
  };
  fill(painter, '#101a4848', boughs(size), [x + size * 0.5, y + size * 0.7], 16);
  fill(painter, '#123650', boughs(size), [x, y], 16);
  fill(painter, '#205a6c', boughs(size * 0.7), [x - size * 0.1, y - size * 0.14], 16);
  fill(painter, '#8fb6dc', boughs(size * 0.32), [x - size * 0.2, y - size * 0.28], 16);
}

function paintCabin(painter: Painter, [x, y]: Pair, angle: number): void {
  const light = painter.createRadialGradient(x, y, 4, x, y, 38);
  light.addColorStop(0, '#ffcf80e0');
  light.addColorStop(0.45, '#ffb86858');
  light.addColorStop(1, '#ffb86800');
  painter.fillStyle = light;
  painter.fillRect(x - 38, y - 38, 76, 76);
  painter.save();
  painter.translate(x, y);
  painter.rotate(angle);
  for (const [color, ...box] of [
    ['#4a2a3c', -11, -8, 22, 16],
    ['#cfdcf8', -10, -7, 20, 7],
    ['#8a9cd0', -10, 0, 20, 7],
    ['#4a2a3c', 3, -5, 4, 4],
  ] satisfies [string, number, number, number, number][]) {
    painter.fillStyle = color;
    painter.fillRect(...box);
  }
  painter.restore();
}

/** It stays within twice its radius of (0, 0). */
export function paintIsland(painter: Painter, dice: Dice, radius: number): void {
  const shore = createOutline(dice, radius);
  for (const reach of [0.5, 0.32, 0.17]) fill(painter, '#2a86b422', (angle) => shore(angle) + radius * reach, [0, 0]);
  trace(painter, (angle) => shore(angle) + 11, [1, 3], 120);
  painter.setLineDash([46, 9, 14, 12, 80, 16]);
  Object.assign(painter, { strokeStyle: '#9fd8ff55', lineWidth: 1.6, lineCap: 'round' });
  painter.stroke();

  paintShelf(painter, shore, [0, 0], '#5873b4');
  const [hill, peak] = [createOutline(dice, radius * 0.12), createOutline(dice, radius * 0.27)];
  paintShelf(painter, (angle) => shore(angle) * 0.42 + hill(angle), [-4, -6], '#6a87c6');
  paintShelf(painter, peak, [-9, -13], '#819fd8');

  const inland = (angle: number, share: number): Pair => [
    shore(angle) * share * Math.cos(angle),
    shore(angle) * share * Math.sin(angle),
  ];
  // Each size has its village on another side.
  const village = radius;
  for (let cabin = 0; cabin < radius / 60; cabin++)
    paintCabin(painter, inland(village + (cabin * 42) / radius, dice(0.7, 0.82)), dice(-0.6, 0.6));
  const groves = [1.9, 2.6, 3.9, 5.2].map((offset) => village + offset);
  const pines = groves.flatMap((grove) =>
    Array.from({ length: radius ** 2 / 1500 }, () =>
      inland(grove + dice(-0.25, 0.25) + dice(-0.25, 0.25), dice(0.55, 0.92)),
    ),
  );
  for (const pine of pines.sort((a, b) => a[1] - b[1])) paintPine(painter, pine, dice(7, 13));
}

/** Ripples and perhaps a floe, within `reach` of (0, 0) on each axis. */
export function paintOpenWater(painter: Painter, dice: Dice, reach: number): void {
  const anywhere = (): Pair => [dice(30 - reach, reach - 30), dice(30 - reach, reach - 30)];
  Object.assign(painter, { strokeStyle: '#6ea8f02c', lineWidth: 1.6, lineCap: 'round' });
  for (let ripple = 0; ripple < 3; ripple++) {
    const [[x, y], size] = [anywhere(), dice(7, 14)];
    painter.beginPath();
    painter.moveTo(x - size * 2, y);
    for (const end of [x, x + size * 2]) painter.quadraticCurveTo(end - size, y + size * 0.5, end, y);
    painter.stroke();
  }
  if (dice(0, 1) < 0.6) {
    const [outline, [x, y]] = [createOutline(dice, dice(5, 15)), anywhere()];
    fill(painter, '#2a86b428', (angle) => outline(angle) + 6, [x + 1, y + 2], 7);
    fill(painter, '#263a78', outline, [x + 1, y + 3], 7);
    fill(painter, '#4c68aa', outline, [x, y], 7);
  }
}
