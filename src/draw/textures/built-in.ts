/** The built-in textures. Each is painted in white or near it, on a canvas that runs from -1 to 1, so that any tint suits it. */

import { BUILT_IN_TEXTURES, type BuiltInTexture, POLYGONS } from '../../effect/schema/look.ts';
import { TAU } from '../../math/scalar.ts';
import { createPainter, type Painter, type Picture, paintSquare } from './canvas.ts';
import { paintFlake } from './flakes.ts';
import { paintBolt, paintCoin, paintHeart, paintPuff, paintShard, paintSlash } from './game-art.ts';
import { clouds, smooth } from './noise.ts';
import { beamAt, bladeAt, wispsAt } from './strip-art.ts';

/** Pixels on a side. As a power of two, it has mipmaps in WebGL1 too. */
const SIDE = 128;
const GRADIENT_STOPS = 24;

/** Fills a disc whose alpha is a function of the distance from its centre, from 0 to 1. */
function fillRadial(painter: Painter, alphaAt: (distance: number) => number, x = 0, y = 0, radius = 1): void {
  const gradient = painter.createRadialGradient(x, y, 0, x, y, radius);
  for (let stop = 0; stop <= GRADIENT_STOPS; stop++) {
    gradient.addColorStop(
      stop / GRADIENT_STOPS,
      `rgba(255,255,255,${stop === GRADIENT_STOPS ? 0 : alphaAt(stop / GRADIENT_STOPS).toFixed(4)})`,
    );
  }
  painter.fillStyle = gradient;
  painter.fillRect(-1, -1, 2, 2);
  painter.fillStyle = '#fff';
}

const bell = (distance: number): number => (1 - distance * distance) ** 2;

/** Sets each pixel from its place. */
function fillPixels(painter: Painter, pixelAt: (x: number, y: number) => [alpha: number, shade: number]): void {
  const image = painter.createImageData(SIDE, SIDE);
  for (let at = 0; at < SIDE * SIDE; at++) {
    const [alpha, shade] = pixelAt(((at % SIDE) * 2) / SIDE - 1, (Math.floor(at / SIDE) * 2) / SIDE - 1);
    image.data[at * 4] = image.data[at * 4 + 1] = image.data[at * 4 + 2] = shade * 255;
    image.data[at * 4 + 3] = alpha * 255;
  }
  painter.putImageData(image, 0, 0);
}

/** The same in white, from each pixel's centre, so that a strip's two edges are alike. */
function fillAlpha(painter: Painter, alphaAt: (x: number, y: number) => number): void {
  fillPixels(painter, (x, y) => [alphaAt(x + 1 / SIDE, y + 1 / SIDE), 1]);
}

function traceCircle(painter: Painter, radius: number): void {
  painter.beginPath();
  painter.arc(0, 0, radius, 0, TAU);
}

/** Its corners lie on the circle's rim, one at the top. */
function paintPolygon(painter: Painter, sides: number): void {
  for (let corner = 0; corner < sides; corner++)
    painter.lineTo(Math.sin((corner * TAU) / sides) * 0.98, -Math.cos((corner * TAU) / sides) * 0.98);
  painter.fill();
}

type Polygon = (typeof POLYGONS)[number];

const LEAVES = [
  'M-.8 0C-.5-.62.4-.6.95 0C.4.6-.5.62-.8 0Z',
  'M-.62 0C-.95-.55-.2-.95.3-.45Q.6-.14.95 0Q.6.14.3.45C-.2.95-.95.55-.62 0Z',
  'M-.55 0L-.7-.55-.3-.42-.05-.92.1-.62.5-.72.25-.24.6-.3.95 0 .6.3.25.24.5.72.1.62-.05.92-.3.42-.7.55Z',
];

const painters: Record<Exclude<BuiltInTexture, 'square' | Polygon>, (painter: Painter, variant: number) => void> = {
  circle(painter) {
    traceCircle(painter, 0.98);
    painter.fill();
  },
  soft: (painter) => fillRadial(painter, bell),
  glow: (painter) =>
    fillRadial(painter, (distance) => Math.min(1, (1.15 * (1 - distance) ** 1.5) / (1 + 9 * distance * distance))),
  ring(painter) {
    painter.lineWidth = 0.1;
    traceCircle(painter, 0.9);
    painter.stroke();
  },
  halo: (painter) => fillRadial(painter, (distance) => Math.min(1, (distance / 0.92) ** 8)),
  star(painter) {
    fillRadial(painter, (distance) => 0.3 * bell(distance));
    for (let corner = 0; corner < 10; corner++) {
      const radius = corner % 2 ? 0.36 : 0.84;
      painter.lineTo(Math.sin((corner * TAU) / 10) * radius, -Math.cos((corner * TAU) / 10) * radius);
    }
    painter.closePath();
    painter.lineWidth = 0.12;
    painter.fill();
    painter.stroke();
  },
  sparkle(painter) {
    fillRadial(painter, (distance) => (1 - distance) ** 3);
    painter.fill(new Path2D('M0-1C.04 0 0-.04 1 0C0 .04.04 0 0 1C-.04 0 0 .04-1 0C0-.04-.04 0 0-1Z'));
  },
  streak(painter) {
    // A bright head on the right, and a tail that thins and fades to the left.
    const tail = painter.createLinearGradient(-1, 0, 0.7, 0);
    tail.addColorStop(0, '#fff0');
    tail.addColorStop(1, '#fff');
    painter.fillStyle = tail;
    painter.fill(new Path2D('M-1 0Q.2-.8.75-.75C1.05-.6 1.05.6.75.75Q.2.8-1 0Z'));
  },
  bubble(painter) {
    fillRadial(painter, (distance) => 0.06 + 0.3 * distance ** 3 + 0.64 * distance ** 12, 0, 0, 0.98);
    // The film's colours lie under the white highlights.
    const film = painter.createLinearGradient(-0.8, -0.6, 0.8, 0.6);
    for (const [stop, color] of ['#7ef', '#aaf', '#f9d', '#fe9', '#8fd'].entries()) film.addColorStop(stop / 4, color);
    painter.fillStyle = film;
    painter.globalCompositeOperation = 'source-in';
    painter.fillRect(-1, -1, 2, 2);
    painter.globalCompositeOperation = 'source-over';
    fillRadial(painter, (distance) => Math.min(1, 1.4 * bell(distance)), -0.44, -0.48, 0.17);
    painter.lineWidth = 0.06;
    painter.globalAlpha = 0.5;
    painter.arc(0, 0, 0.72, 0.25, 1.3);
    painter.stroke();
  },
  flakes: paintFlake,
  smoke: (painter, variant) =>
    fillPixels(painter, (x, y) => {
      const depth = (dy: number): number => 1 - x * x - (y + dy) ** 2 - 0.95 * clouds(variant, x * 2, (y + dy) * 2);
      const here = depth(0);
      // It is lit from above: bright where it thickens downwards.
      return [smooth(here * 2), 0.78 + 0.85 * (depth(0.14) - here)];
    }),
  flame: (painter, variant) =>
    fillPixels(painter, (x, y) => {
      // A tongue that narrows upwards, and that noise bends more the higher it is.
      const height = (1 - y) / 2;
      const bent = x + height * 1.7 * (clouds(variant, x * 1.3, y * 1.4) - 0.5);
      const depth = 1 - y * y - (bent / (0.9 - 0.78 * height)) ** 2;
      return [smooth(depth * 1.5) * smooth(height * 3) * (0.4 + 0.8 * clouds(variant + 9, bent * 3, y)), 1];
    }),
  leaves(painter, variant) {
    const shade = painter.createLinearGradient(0, -0.1, 0, 0.1);
    shade.addColorStop(0, '#fff');
    shade.addColorStop(1, '#d4d4d4');
    painter.fillStyle = shade;
    painter.fill(new Path2D(LEAVES[variant]));
    painter.strokeStyle = '#a0a0a0';
    painter.lineWidth = 0.05;
    painter.stroke(new Path2D('M-.95 0H.7M-.4 0L-.05-.36M-.4 0L-.05.36M.05 0L.3-.2M.05 0L.3.2'));
  },
  slash: paintSlash,
  bolt: paintBolt,
  shard: paintShard,
  heart: paintHeart,
  coin: paintCoin,
  puff: paintPuff,
  beam: (painter) => fillAlpha(painter, beamAt),
  wisps: (painter) => fillAlpha(painter, wispsAt),
  blade: (painter) => fillAlpha(painter, bladeAt),
};

export function paintBuiltIn(name: BuiltInTexture): Picture[] {
  if (name === 'square') return [paintSquare()];
  return Array.from({ length: BUILT_IN_TEXTURES[name] }, (_, variant) => {
    const painter = createPainter(SIDE, SIDE);
    painter.setTransform(SIDE / 2, 0, 0, SIDE / 2, SIDE / 2, SIDE / 2);
    painter.fillStyle = painter.strokeStyle = '#fff';
    painter.lineCap = painter.lineJoin = 'round';
    const polygon = POLYGONS.indexOf(name as Polygon);
    if (polygon >= 0) paintPolygon(painter, polygon + 3);
    else painters[name as keyof typeof painters](painter, variant);
    return { image: painter.canvas, x: 0, y: 0, width: SIDE, height: SIDE };
  });
}
