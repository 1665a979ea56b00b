/** The panel that the `controls` attribute loads. */

import { GUI } from 'lil-gui';
// By its path, since the package does not export it.
import guiStyle from '../../node_modules/lil-gui/dist/lil-gui.css?raw';
import { messageOf } from '../effect/error-message.ts';
import type { Simulation } from '../sim/simulation.ts';
import { adoptStyle } from './shadow.ts';
import { NEUTRAL, tune } from './tuning.ts';

const STYLE = `
.lil-gui.lil-root {
  --width: min(230px, 100% - 16px); --name-width: 38%; --background-color: #10152be6; --title-background-color: #0000;
  --widget-color: #2b3354; --hover-color: #39436b; --focus-color: #46527f; --number-color: #9fd0ff;
  position: absolute; top: 8px; right: 8px; max-height: calc(100% - 16px);
  --padding: 8px; box-shadow: 0 0 0 1px #a0beff24; border-radius: 8px; overflow: hidden; pointer-events: auto;
}
.lil-gui.lil-root.lil-closed { --width: 90px }
.lil-gui .lil-controller:not(.lil-function) > .lil-name { width: var(--name-width); overflow: hidden; text-overflow: ellipsis }
.refusal { margin: 0; padding: 0 var(--padding) var(--padding); color: #ffb4a8; line-height: 1.3 }
.refusal:empty { display: none }`;
/** CSS pixels. In a smaller element the open panel would hide the effect. */
const OPEN_PANEL_FROM = 420;

/** Positions on an input's slider. */
const NOTCHES = 100;

export interface Controlled {
  simulation: Simulation;
  setInput(name: string, value: unknown): void;
  /** A visitor has changed something. */
  changed(): void;
}

/** Makes a change, and says in the panel why it was refused. */
type Attempt = (change: () => void) => void;

function addTuning(gui: GUI, { simulation }: Controlled, attempt: Attempt): void {
  const { effect } = simulation;
  const tuning = { ...NEUTRAL };
  const mostDrag = Math.max(0, ...effect.layers.map(({ drag }) => drag));
  gui.add(tuning, 'count', 0.1, 10, 0.1).name('Count ×');
  gui.add(tuning, 'gravity', -1000, 1000, 10).name('Gravity +');
  gui.add(tuning, 'friction', -Math.min(5, Math.ceil(mostDrag)), 5, 0.1).name('Friction +');
  gui.add(tuning, 'lifetime', 0.1, 4, 0.1).name('Lifetime ×');
  gui.onChange(() => attempt(() => simulation.setEffect(tune(effect, tuning))));
}

function addInputs(gui: GUI, { simulation, setInput }: Controlled, attempt: Attempt): void {
  for (const [name, input] of Object.entries(simulation.document.inputs)) {
    const present = (): number | string => simulation.inputs.get(name) ?? input.value;
    // The picker knows no alpha, so a colour keeps its own.
    const holder = {
      get value(): number | string {
        return input.type === 'color' ? String(present()).slice(0, 7) : present();
      },
      set value(value: number | string) {
        attempt(() => setInput(name, input.type === 'color' ? `${value}${String(present()).slice(7)}` : value));
      },
    };
    const step = input.type === 'number' ? 10 ** Math.floor(Math.log10((input.max - input.min) / NOTCHES)) : 0;
    const row =
      input.type === 'color' ? gui.addColor(holder, 'value') : gui.add(holder, 'value', input.min, input.max, step);
    row.name(name).$name.title = name;
  }
}

/** lil-gui turns a slider under the wheel or a swipe, where a visitor means to scroll the page. */
function leaveScrollingToPage(gui: GUI, host: Element): void {
  // In a panel that scrolls, a slider waits to see which way a finger goes. Here there is always the page.
  for (const row of gui.controllers) Object.defineProperty(row, '_hasScrollBar', { value: true });
  const passOver = (event: WheelEvent): void => {
    event.stopPropagation();
    // A page may do its own scrolling.
    if (!host.dispatchEvent(new WheelEvent('wheel', event))) event.preventDefault();
  };
  gui.domElement.addEventListener('wheel', passOver, { capture: true, passive: false });
}

/** The effect's inputs or, if it has none, four sliders that suit any. Returns what makes it show the present values. */
export function addControls(root: ShadowRoot, controlled: Controlled, signal: AbortSignal): () => void {
  // A shadow root ignores the icon font, and a strict page would report it.
  const sheet = adoptStyle(root, guiStyle.replace(/@font-face\s*{[^}]*}/, '') + STYLE);
  const gui = new GUI({ autoPlace: false, injectStyles: false });
  const refusal = Object.assign(document.createElement('p'), { className: 'refusal', role: 'status' });
  const { simulation } = controlled;
  (simulation.inputs.size > 0 ? addInputs : addTuning)(gui, controlled, (change) => {
    try {
      change();
      refusal.textContent = '';
      controlled.changed();
    } catch (error) {
      refusal.textContent = messageOf(error);
    }
  });
  gui.add({ reset: () => gui.reset() }, 'reset').name('Reset');
  leaveScrollingToPage(gui, root.host);
  if (root.host.clientWidth < OPEN_PANEL_FROM) gui.close();
  gui.$children.append(refusal);
  root.append(gui.domElement);
  signal.addEventListener('abort', () => {
    gui.destroy();
    // It only takes itself off a parent that is an element.
    gui.domElement.remove();
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  });
  let shown = simulation.inputs;
  return () => {
    if (shown !== simulation.inputs) for (const row of gui.controllers) row.updateDisplay();
    shown = simulation.inputs;
  };
}
