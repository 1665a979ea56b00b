// @pixi/particle-emitter on Pixi 7, drawn by that version's ParticleContainer.
import { Renderer, Texture } from '@pixi/core';
import { Container } from '@pixi/display';
import { ParticleContainer } from '@pixi/particle-container';
import { Emitter } from '@pixi/particle-emitter';
import { HEIGHT, KINDS, paintTexture, WIDTH } from '../page/scene.ts';
import { createEmitters } from './emitters.ts';

const DYNAMIC = { vertices: true, position: true, rotation: true, tint: true, uvs: false };

export function create(scene) {
  const renderer = new Renderer({
    width: WIDTH,
    height: HEIGHT,
    antialias: false,
    powerPreference: 'high-performance',
  });
  const stage = new Container();
  const emitters = createEmitters(Emitter, scene, Texture.from(paintTexture(scene)), (count) => {
    // A batch is uploaded whole, so it is only as large as the count's swings need.
    const room = Math.ceil(count * (KINDS[scene.kind].hasBirths ? 1.06 : 1));
    return stage.addChild(new ParticleContainer(room, DYNAMIC, room, true));
  });
  return { gl: renderer.gl, draw: () => renderer.render(stage), ...emitters };
}
