import type { Controller, GUI } from 'lil-gui';
import { SliderController } from '../controls/slider.ts';
import type { Scene, SceneContext } from '../scene.ts';
import { Notices } from '../shared/ui/notices.ts';
import { pointStudioLink } from './studio-link.ts';
import { type Dial, readTuning, type TunedValue, writeTuning } from './tuning.ts';

const TOPIC = 'address';

/** By scene: its tuning as it was left, and every one that the user has had in this visit. */
const lastQueries = new Map<string, string>();
const knownAddresses = new Set<string>();

const addressOf = (id: string, query = ''): string => `#/${id}${query && '?'}${query}`;
const queryOf = (hash: string): string => hash.replace(/^[^?]*\??/, '');

/** The address of a scene as it was last tuned in this visit. */
export const lastAddressOf = (id: string): string => addressOf(id, lastQueries.get(id));

function dialOf(controller: Controller): Dial {
  return {
    label: controller._name,
    folder: controller.parent._title,
    initial: controller.initialValue as TunedValue,
    quantity: controller instanceof SliderController ? controller.quantity : undefined,
  };
}

const tunablesOf = (gui: GUI): Controller[] =>
  gui.controllersRecursive().filter((each) => each instanceof SliderController || typeof each.getValue() === 'boolean');

/** Keeps a scene's sliders and switches and its address in step, both ways. A scene with none has its address to itself. */
export function keepTuningInAddress(id: string, scene: Scene, { gui, overlay, address, signal }: SceneContext): void {
  const controllers = tunablesOf(gui);
  if (controllers.length === 0) return;
  const dials = controllers.map(dialOf);
  const notices = new Notices();
  overlay.append(notices.element);
  const currentQuery = (): string =>
    writeTuning(
      dials,
      controllers.map((each) => each.getValue() as TunedValue),
    );

  function write(): void {
    if (signal.aborted) return;
    const query = currentQuery();
    lastQueries.set(id, query);
    knownAddresses.add(addressOf(id, query));
    if (query !== queryOf(location.hash)) address.rewrite(addressOf(id, query));
    pointStudioLink(id, query ? scene.tunedEffect?.() : undefined);
  }

  function apply(values: TunedValue[]): void {
    const before = currentQuery();
    // In the panel's order, since a switch may set the sliders below it.
    for (const [at, controller] of controllers.entries())
      if (controller.getValue() !== values[at]) controller.load(values[at]);
    if (currentQuery() !== before) scene.restart();
    write();
  }

  function follow(hash: string): void {
    const query = queryOf(hash);
    const { values, problems, heavy } = readTuning(dials, query);
    for (const topic of [TOPIC, 'heavy']) notices.dismiss(topic);
    if (problems.length > 0)
      notices.show('Part of this link could not be used.', { tone: 'warning', topic: TOPIC, details: problems });
    if (heavy.length === 0 || knownAddresses.has(addressOf(id, query))) return apply(values);
    notices.show(`This link asks for ${heavy.join(' and ')}, which may freeze this tab.`, {
      tone: 'warning',
      topic: 'heavy',
      action: ['Run it anyway', () => apply(values)],
    });
  }

  // A reset finishes every control, and browsers limit how often the address may be set.
  let isDue = false;
  gui.onFinishChange(() => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      write();
    });
  });
  address.follow(follow);
}
