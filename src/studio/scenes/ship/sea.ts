import { Container, Sprite, type Texture } from 'pixi.js';
import type { Box } from '../../scene.ts';
import { destroyOnLeave, type Paint, paintTexture } from '../classics/painted.ts';
import { createDice } from './dice.ts';
import { paintIsland, paintOpenWater } from './scenery.ts';

export const SEA_COLOR = '#0e1f4c';
/** The map repeats after this many pixels. */
const PERIOD = 2600;
const ISLAND_RADII = [170, 85, 135, 110, 150, 70, 95, 160, 120];
/** The most of the map that can be shown without an island appearing from nowhere. */
export const WIDEST_VIEW = PERIOD - 4 * Math.max(...ISLAND_RADII);

/** An endless map, from a few drawings that move round to wherever the camera is. */
export class Sea extends Container {
  constructor(signal: AbortSignal) {
    super();
    const dice = createDice(7);
    const draw = (reach: number, paint: Paint): Texture =>
      destroyOnLeave(paintTexture({ x: -reach, y: -reach, width: 2 * reach, height: 2 * reach }, 1.75, paint), signal);
    const waters = Array.from({ length: 7 }, () => draw(75, (painter) => paintOpenWater(painter, dice, 75)));
    const islands = ISLAND_RADII.map((size) => draw(2 * size, (painter) => paintIsland(painter, dice, size)));

    const scatter = (textures: Texture[], across: number, down: number): void => {
      for (let index = 0; index < across * down; index++) {
        const [column, row] = [index % across, Math.floor(index / across)];
        const x = ((column + (row % 2) / 2 + dice(-0.13, 0.13)) * PERIOD) / across;
        const y = ((row + 0.4 + dice(-0.13, 0.13)) * PERIOD) / down;
        this.addChild(new Sprite({ texture: textures[index % textures.length], x, y }));
      }
    };
    scatter(waters, 12, 12);
    scatter(islands, 3, 6);
  }

  /** Fills this part of the map. */
  cover({ x, y, width, height }: Box): void {
    for (const piece of this.children) {
      piece.x += PERIOD * Math.round((x + width / 2 - piece.x) / PERIOD);
      piece.y += PERIOD * Math.round((y + height / 2 - piece.y) / PERIOD);
    }
  }
}
