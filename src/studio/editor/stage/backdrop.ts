import { CanvasSource, Container, ImageSource, type Renderer, Sprite, Texture } from 'pixi.js';
import { createPainter } from '../../../draw/textures/canvas.ts';
import { loadImage } from '../../../draw/textures/images.ts';
import { backgroundColor } from '../../shared/stage/background.ts';
import type { StageSettings } from '../../shared/stage/stage-settings.ts';
import type { Camera } from './camera.ts';

const CHECKER = { color: '#454a59', cell: 16, cells: 256 };

/** One texel to a square. */
function paintChecker(): Texture {
  const { color, cells } = CHECKER;
  const painter = createPainter(cells, cells);
  painter.fillStyle = color;
  for (let y = 0; y < cells; y++) for (let x = y % 2; x < cells; x += 2) painter.fillRect(x, y, 1, 1);
  return new Texture({ source: new CanvasSource({ resource: painter.canvas, scaleMode: 'nearest' }) });
}

/** What lies behind the particles. It is on the canvas, so that blend modes mix with it. */
export class StageBackdrop {
  readonly root = new Container();
  private readonly checker = new Sprite({ scale: CHECKER.cell, visible: false });
  private readonly picture = new Sprite({ anchor: 0.5, visible: false });
  private readonly renderer: Renderer;
  private address: string | undefined;

  constructor(renderer: Renderer, signal: AbortSignal) {
    this.renderer = renderer;
    this.root.addChild(this.checker, this.picture);
    const pageColor = renderer.background.color.toHex();
    signal.addEventListener('abort', () => {
      renderer.background.color = pageColor;
      this.address = undefined;
      for (const sprite of [this.checker, this.picture]) setTexture(sprite, Texture.EMPTY);
    });
  }

  /** Rejects if the picture is damaged. */
  async show({ background, picture }: StageSettings): Promise<void> {
    this.renderer.background.color = backgroundColor(background);
    this.checker.visible = background === 'checker';
    this.picture.visible = background === 'image';
    if (this.checker.visible && this.checker.texture === Texture.EMPTY) setTexture(this.checker, paintChecker());
    if (picture === undefined || picture === this.address) return;
    this.address = picture;
    const { image } = await loadImage('background', picture);
    if (picture !== this.address) return;
    setTexture(this.picture, new Texture({ source: new ImageSource({ resource: image as HTMLImageElement }) }));
  }

  /** The picture covers the world, and moves with it. */
  follow(camera: Camera): void {
    const { picture } = this;
    const [width, height] = camera.world;
    picture.position.set(...camera.toStage([width / 2, height / 2]));
    picture.scale.set(Math.max(width / picture.texture.width, height / picture.texture.height) * camera.scale);
  }
}

function setTexture(sprite: Sprite, texture: Texture): void {
  const old = sprite.texture;
  sprite.texture = texture;
  if (old !== Texture.EMPTY) old.destroy(true);
}
