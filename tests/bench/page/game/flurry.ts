import { Container, WebGLRenderer } from 'pixi.js';
import { EffectContainer } from '../../../../src/index.ts';
import { checkBackend, countParticles } from '../flurry.ts';
import { createStage } from '../pixi-stage.ts';
import { TICK_RATE } from '../scene.ts';
import { createFlight, createGunfire } from './action.ts';
import { describeGameEffect } from './effect.ts';

export async function addView(stage, kind) {
  const options = { autoPlay: false, autoUpdate: false, backend: 'cpu' };
  const view = stage.addChild(new EffectContainer(describeGameEffect(kind), options));
  await view.ready;
  return view;
}

export const fireHits = (view, perSecond) =>
  createGunfire(perSecond, (x, y, angle, tint) => view.play({ x, y, angle, tint }));

function launchShips(view, length) {
  const ships = Array.from({ length }, () => view.parent.addChild(new Container()));
  const fly = createFlight(ships);
  for (const ship of ships) view.play({ follow: ship });
  return fly;
}

export async function create({ kind, plays }) {
  const { stage, gl, draw } = await createStage(WebGLRenderer, Container);
  const view = await addView(stage, kind);
  const act = kind === 'hits' ? fireHits(view, plays) : launchShips(view, plays);
  return {
    gl,
    draw,
    update() {
      act();
      view.update(1 / TICK_RATE);
    },
    check: () => checkBackend(view, 'cpu'),
    count: () => countParticles(view),
  };
}
