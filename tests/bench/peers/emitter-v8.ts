// @spd789562/particle-emitter, the port of @pixi/particle-emitter to Pixi 8's ParticleContainer.
import { Emitter } from '@spd789562/particle-emitter';
import { CanvasSource, Container, ParticleContainer, Texture, WebGLRenderer } from 'pixi.js';
import { createStage } from '../page/pixi-stage.ts';
import { paintTexture } from '../page/scene.ts';
import { CONTAINER_SIZE, createEmitters } from './emitters.ts';

const dynamicProperties = { position: true, vertex: true, rotation: true, color: true, uvs: false };

/** With `shares`, small emitters fill a container together. That saves draw calls, and costs them their own transforms. */
export async function create(scene, shares) {
  const texture = new Texture({
    source: new CanvasSource({ resource: paintTexture(scene), autoGenerateMipmaps: true }),
  });
  const { stage, gl, draw } = await createStage(WebGLRenderer, Container);
  let room = 0;
  const emitters = createEmitters(Emitter, scene, texture, (count) => {
    if (!shares || room < count) {
      stage.addChild(new ParticleContainer({ texture, dynamicProperties }));
      room = CONTAINER_SIZE;
    }
    room -= count;
    return stage.children.at(-1);
  });
  return { gl, draw, ...emitters };
}
