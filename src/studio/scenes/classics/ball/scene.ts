import { Container } from 'pixi.js';
import type { Effect } from '../../../../effect/schema/document.ts';
import { EffectContainer } from '../../../../pixi/effect-container.ts';
import { classicPresets } from '../../../../presets/classics.ts';
import type { ParticleLayer } from '../../../../sim/particle-layer.ts';
import { Knobs } from '../../../controls/knobs.ts';
import { SliderController } from '../../../controls/slider.ts';
import { element } from '../../../dom.ts';
import { icon } from '../../../icons.ts';
import type { SceneContext, Viewport } from '../../../scene.ts';
import { addReset, markChanged, worldKnobs } from '../controls.ts';
import { frameWorldFirst, placeElement } from '../framing.ts';
import { Painted } from '../painted.ts';
import { type ClassicScene, countLaterLayers } from '../sky-scene.ts';
import { PAD_SIZE, Steering, vectorOf } from '../steering.ts';
import { Arena, RIM } from './arena.ts';
import { ballKnobs, withLooks } from './effect.ts';
import { HitSound } from './sound.ts';

const preset = classicPresets.ball;
/** Pixels a second that a press adds: 10 a tick, and less for a crowd. */
const PUSH = 10 * preset.tickRate;
const PUSH_FOR_MANY = 500;
const SPEAKER = 'M2 6v4h2.5L8 13V3L4.5 6z';
const SOUND_ICONS = {
  on: `${SPEAKER}M10.5 6a3 3 0 0 1 0 4M12.5 4a6 6 0 0 1 0 8`,
  off: `${SPEAKER}M11 6l4 4M15 6l-4 4`,
};

/** Whoever has muted the ball finds it muted when they come back to it. */
let wasMuted = false;

function createMuteButton(sound: HitSound): HTMLButtonElement {
  const button = element('button', { type: 'button', className: 'glass', ariaLabel: 'Mute', title: 'Mute' });
  const mute = (muted: boolean): void => {
    wasMuted = sound.muted = muted;
    button.ariaPressed = String(muted);
    button.replaceChildren(icon(muted ? SOUND_ICONS.off : SOUND_ICONS.on));
  };
  button.addEventListener('click', () => mute(!sound.muted));
  mute(wasMuted);
  return button;
}

/** Adds a speed, in pixels a tick, towards a point. */
function pushTowards({ count, x, y, vx, vy }: ParticleLayer, point: { x: number; y: number }, speed: number): void {
  for (let i = 0; i < count; i++) {
    const angle = Math.atan2(point.y - y[i], point.x - x[i]);
    vx[i] += Math.cos(angle) * speed;
    vy[i] += Math.sin(angle) * speed;
  }
}

function createBackdrop(): Painted {
  return new Painted().repaint({ x: 0, y: 0, width: 1, height: 1 }, 256, (painter) => {
    const light = painter.createRadialGradient(0.4, 0.45, 0, 0.4, 0.45, 0.75);
    light.addColorStop(0, '#232b66');
    light.addColorStop(1, '#070b1c');
    painter.fillStyle = light;
    painter.fillRect(0, 0, 1, 1);
  });
}

export async function start({
  root,
  gui,
  overlay,
  canvas,
  signal,
}: SceneContext): Promise<ClassicScene & { world: Container }> {
  let viewport: Viewport | undefined;
  const knobs = new Knobs(preset, (effect) => {
    const isResized = effect.size[0] !== simulation.width || effect.size[1] !== simulation.height;
    simulation.resize(...effect.size);
    simulation.setEffect(withLooks(effect));
    showBallsOnTop();
    if (isResized) layOut();
  });
  const view = new EffectContainer(withLooks(knobs.effect), { autoUpdate: false });
  const { simulation } = view;
  // The effect's layers stay in their order, the balls first, but their trails belong under them.
  const showBallsOnTop = (): void => {
    for (const layer of view.children) layer.zIndex = layer.label === 'trails' ? -1 : 0;
  };
  showBallsOnTop();
  const room = createBackdrop();
  const arena = new Arena();
  const world = new Container({ children: [arena, view] });
  root.addChild(room, world);
  await view.ready;
  signal.throwIfAborted();

  const sound = new HitSound();
  signal.addEventListener('abort', () => sound.close());
  for (const type of ['keydown', 'pointerdown', 'pointerup'])
    addEventListener(type, () => sound.wake(), { signal, capture: true });
  simulation.onImpact = (impact): void => {
    // Sparks bounce too, but silently.
    if (impact.layer !== 0) return;
    sound.add(impact, simulation.width);
    arena.flash(impact);
  };

  const push = { value: PUSH };
  const steering = new Steering(signal, (direction) => {
    const [x, y] = vectorOf(direction);
    simulation.impulse(x * push.value, y * push.value);
  });
  const pushToPointer = ({ offsetX, offsetY }: PointerEvent): void => {
    pushTowards(simulation.layers[0], world.toLocal({ x: offsetX, y: offsetY }), push.value / preset.tickRate);
    markChanged(simulation);
  };
  canvas.addEventListener('pointerdown', pushToPointer, { signal });
  const dock = element('div', { className: 'classic-dock' }, steering.pad, createMuteButton(sound));
  overlay.append(dock);

  const mode = gui.add({ many: false }, 'many').name('Many balls');
  const sliders = ballKnobs.map((knob) => ({ slider: knobs.add(gui, knob), many: knob.many }));
  const pushSlider = new SliderController(gui, push, {
    label: 'Push',
    description: 'The speed that a key press or a tap adds.',
    unit: 'px/s',
    slider: [0, 5000],
    limits: [0, 20_000],
    resetTo: PUSH,
  });
  sliders.push({ slider: pushSlider, many: PUSH_FOR_MANY });
  mode.onChange((isMany: boolean) => {
    for (const { slider, many } of sliders)
      if (many !== undefined) slider.setValue(isMany ? many : slider.initialValue);
    simulation.seek(0);
  });
  const worldFolder = gui.addFolder('World').close();
  for (const knob of worldKnobs(preset)) knobs.add(worldFolder, knob);
  addReset(gui, () => simulation.seek(0));

  function layOut(): void {
    if (!viewport) return;
    const { width, height } = simulation;
    const padded = { width: width + 4 * RIM, height: height + 3 * RIM };
    const framing = frameWorldFirst(viewport, padded, { ...PAD_SIZE, width: PAD_SIZE.width + 72 });
    const { room: box, scale } = framing;
    world.scale.set(scale);
    world.position.set(box.x + (box.width - width * scale) / 2, box.y + (box.height - height * scale) / 2);
    arena.build(width, height, scale * viewport.pixelRatio);
    room.setSize(viewport.width, viewport.height);
    placeElement(dock, framing.dock);
  }

  return {
    simulation,
    tunedEffect: (): Effect => withLooks(knobs.effect, false),
    world,
    noun: ['ball', 'balls'],
    get count(): number {
      return simulation.layers[0].count;
    },
    get others(): Record<string, number> {
      return countLaterLayers(simulation);
    },
    resize(next): void {
      viewport = next;
      layOut();
    },
    update(seconds): void {
      arena.fade(seconds);
      view.update(seconds);
      sound.flush();
    },
    step(): void {
      arena.fade(1 / preset.tickRate);
      simulation.step();
      sound.flush();
    },
    restart: (): void => simulation.seek(0),
  };
}
