import type { GUI } from 'lil-gui';
import type { Effect } from '../../../../effect/schema/document.ts';
import { clamp } from '../../../../math/scalar.ts';
import { EffectContainer } from '../../../../pixi/effect-container.ts';
import { classicPresets } from '../../../../presets/classics.ts';
import { Knobs } from '../../../controls/knobs.ts';
import { SliderController } from '../../../controls/slider.ts';
import { addToggle, shrinkForCount } from '../controls.ts';
import { coverSky, ownWorld } from '../even-snow.ts';
import type { Size } from '../framing.ts';
import { snowKnobs } from '../snow-knobs.ts';

const preset = classicPresets['snow-walk'];
const FADE_SECONDS = 1.5;

/** The walk's snow and its options. Its world is the screen. */
export class Snowfall {
  readonly view = new EffectContainer(preset, { autoUpdate: false });
  private readonly knobs = new Knobs(preset, () => this.refresh());
  /** Seconds of snow, and then of calm. */
  private readonly phaseSeconds = { value: 120 };
  private isTimed = false;
  private belongsToMap = false;
  private seconds = 0;

  constructor(gui: GUI) {
    for (const knob of snowKnobs(preset, preset.layers[0].emit.count)) this.knobs.add(gui, knob);
    addToggle(gui, 'On the map', false, (on) => {
      this.belongsToMap = on;
    }).domElement.title = 'The snow belongs to the map, so you walk through it. Only the flakes in view exist.';
    const timer = addToggle(gui, 'On a timer', false, (on) => {
      this.isTimed = on;
      this.seconds = 0;
      this.fade(0);
    });
    const phaseSeconds = new SliderController(gui, this.phaseSeconds, {
      label: 'Every',
      description: 'How long the snow falls, and then stays away.',
      unit: 's',
      slider: [3, 600],
      limits: [3, 3600],
      log: true,
      resetTo: this.phaseSeconds.value,
    }).hide();
    timer.onFinishChange((on: boolean) => phaseSeconds.show(on));
  }

  get count(): number {
    return this.view.visible ? this.view.simulation.layers[0].count : 0;
  }

  /** When the timer next acts, or nothing where it is off. */
  get forecast(): string {
    if (!this.isTimed) return '';
    const left = Math.ceil(this.phaseSeconds.value - (this.seconds % this.phaseSeconds.value));
    const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`;
    return `Snow ${this.isSnowing ? 'stops' : 'returns'} in ${clock}`;
  }

  private get isSnowing(): boolean {
    return !this.isTimed || this.seconds % (2 * this.phaseSeconds.value) < this.phaseSeconds.value;
  }

  resize(width: number, height: number, scale: number): void {
    this.view.scale.set(scale);
    this.view.simulation.resize(width / scale, height / scale);
    this.refresh();
  }

  /** Runs the timer. */
  fade(seconds: number): void {
    this.seconds += seconds;
    const { view } = this;
    view.alpha = this.isTimed ? clamp(view.alpha + ((this.isSnowing ? 1 : -1) * seconds) / FADE_SECONDS, 0, 1) : 1;
    view.visible = view.alpha > 0;
  }

  /** Flakes that the view leaves behind wrap to its other side, so the map has snow wherever it is seen. */
  followView(moved: number): void {
    if (this.belongsToMap && moved !== 0 && this.view.visible) this.scrollTo(this.view.pivot.x + moved);
  }

  restart(): void {
    this.seconds = 0;
    this.view.alpha = 1;
    this.fade(0);
    this.scrollTo(0);
    this.view.simulation.seek(0);
  }

  private scrollTo(x: number): void {
    this.view.pivot.x = x;
    this.view.simulation.scrollTo(x, 0);
  }

  /** As the sliders have it, for a world of this size. */
  effectIn(world: Size = ownWorld(preset)): Effect {
    const { effect } = this.knobs;
    const [layer] = effect.layers;
    if (layer.capacity !== 'auto') layer.emit.count = layer.capacity;
    shrinkForCount(layer, layer.emit.count);
    coverSky(effect, world);
    return effect;
  }

  private refresh(): void {
    const { simulation } = this.view;
    simulation.setEffect(this.effectIn(simulation));
  }
}
