/** Builds a layer's ribbons as triangles. */
import { LookRow } from '../../../effect/plan/look.ts';
import type { RibbonPlan } from '../../../effect/plan/ribbon.ts';
import { TABLE_SIZE } from '../../../math/curve.ts';
import { clamp, lerp } from '../../../math/scalar.ts';
import type { Frame } from '../../../sim/frame.ts';
import type { PoseSettings } from '../../../sim/kernels/pose.ts';
import { TOLERANCE, traceCurve } from './curve.ts';
import { NODE_SIZE, Node, Nodes, type StripStyle, type StripVisitor } from './nodes.ts';
import { Outline, RIB_SIZE, Rib } from './outline.ts';
import { ribbonPose } from './ribbon-pose.ts';
import { visitStrips } from './strip-nodes.ts';
import { visitTails } from './tail-nodes.ts';
import { packColor, Triangles } from './triangles.ts';

/** Pixels of the screen. A thinner strip would break up into dashes, so it is fainter instead. */
export const THINNEST = 1;
/** Past this many vertices, the remaining strips get no joints between their nodes, and past twice as many they are left out. */
const FINE_VERTICES = 1_000_000;
const MOST_CAP_RIBS = 8;

/** Scratch that every layer uses in turn. */
const triangles = new Triangles();
const joints = new Nodes();
const outline = new Outline();

export function visitRibbons(frame: Frame, pose: PoseSettings, visit: StripVisitor): void {
  const { ribbon } = pose.look;
  if (frame.tails) visitTails(frame, ribbonPose(pose), frame.tails, visit);
  else if (ribbon) visitStrips(frame, ribbonPose(pose), ribbon, visit);
}

/** `zoom` is the screen's pixels in one of the layer's. The result is good until the next call. */
export function buildRibbons(frame: Frame, pose: PoseSettings, zoom: number): Triangles {
  const { table } = pose.look;
  const ribbon = pose.look.ribbon as RibbonPlan;
  const options = { isSmooth: ribbon.isSmooth, isShaped: ribbon.isShaped, zoom };
  triangles.clear();
  triangles.tiles = ribbon.tile > 0;
  if (!(zoom > 0)) return triangles;
  visitRibbons(frame, pose, (nodes, from, to, style) => {
    if (triangles.vertexCount > 2 * FINE_VERTICES) return;
    if (triangles.vertexCount > FINE_VERTICES) options.isSmooth = options.isShaped = false;
    traceCurve(joints, nodes, from, to, options);
    if (ribbon.isShaped) shapeAlong(table);
    keepVisible(THINNEST / 2 / zoom);
    outline.trace(joints, options.isSmooth, TOLERANCE / zoom);
    addStrip(style, ribbon.hasCaps ? zoom : 0);
  });
  return triangles;
}

function shapeAlong(table: Float32Array): void {
  const { values, end } = joints;
  for (let at = 0; at < end; at += NODE_SIZE) {
    const place = clamp(values[at + Node.along], 0, 1) * (TABLE_SIZE - 1);
    const below = Math.min(Math.floor(place), TABLE_SIZE - 2);
    const color = (LookRow.alongColor * TABLE_SIZE + below) * 4;
    const width = (LookRow.scale * TABLE_SIZE + below) * 4 + 3;
    values[at + Node.half] *= lerp(table[width], table[width + 4], place - below);
    for (let channel = 0; channel < 4; channel++)
      values[at + Node.red + channel] *= lerp(table[color + channel], table[color + channel + 4], place - below);
  }
}

function keepVisible(least: number): void {
  const { values, end } = joints;
  for (let at = 0; at < end; at += NODE_SIZE) {
    if (values[at + Node.half] >= least) continue;
    values[at + Node.alpha] *= values[at + Node.half] / least;
    values[at + Node.half] = least;
  }
}

/** A rib has a vertex at its joint too, so that the middle of the picture follows the curve, wherever the edges end. */
function addStrip(style: StripStyle, capZoom: number): void {
  const { ribs, end } = outline;
  const count = end / RIB_SIZE + 2 * MOST_CAP_RIBS;
  const first = triangles.vertexCount;
  triangles.reserve(count * 3, count * 12);
  if (capZoom > 0) addCap(0, -1, style, capZoom);
  for (let at = 0; at < end; at += RIB_SIZE)
    addRib(
      ribs[at + Rib.joint],
      ribs[at + Rib.top],
      ribs[at + Rib.top + 1],
      ribs[at + Rib.bottom],
      ribs[at + Rib.bottom + 1],
      style,
    );
  if (capZoom > 0) addCap(end - RIB_SIZE, 1, style, capZoom);
  for (let top = first; top + 3 < triangles.vertexCount; top += 3) {
    triangles.addQuad(top + 1, top, top + 3, top + 4);
    triangles.addQuad(top + 1, top + 2, top + 5, top + 4);
  }
}

/** A round cap: ribs whose two halves turn towards each other until they meet. `way` is 1 at the head, and -1 at the other end. */
function addCap(rib: number, way: number, style: StripStyle, zoom: number): void {
  const { values } = joints;
  const joint = outline.ribs[rib + Rib.joint];
  const half = values[joint + Node.half];
  const aheadX = outline.ribs[rib + Rib.wayX] * half;
  const aheadY = outline.ribs[rib + Rib.wayY] * half;
  const count = Math.min(MOST_CAP_RIBS, Math.ceil((Math.PI / 2) * Math.sqrt((half * zoom) / (8 * TOLERANCE))));
  for (let index = 0; index < count; index++) {
    const angle = ((way > 0 ? index + 1 : index - count) / count) * (Math.PI / 2);
    const x = values[joint + Node.x] + aheadX * Math.sin(angle);
    const y = values[joint + Node.y] + aheadY * Math.sin(angle);
    const downX = -aheadY * Math.cos(angle);
    const downY = aheadX * Math.cos(angle);
    addRib(joint, x - downX, y - downY, x + downX, y + downY, style);
  }
}

function addRib(joint: number, topX: number, topY: number, bottomX: number, bottomY: number, style: StripStyle): void {
  const { values } = joints;
  const u = values[joint + Node.u];
  const half = values[joint + Node.half];
  const color = packColor(
    values[joint + Node.red],
    values[joint + Node.green],
    values[joint + Node.blue],
    values[joint + Node.alpha],
  );
  triangles.paintWith(style.picture, color, values[joint + Node.erosion], style.pattern, style.edgeColor);
  triangles.addVertex(topX, topY, u, 0, half);
  triangles.addVertex(values[joint + Node.x], values[joint + Node.y], u, 0.5, half);
  triangles.addVertex(bottomX, bottomY, u, 1, half);
}
