import type { WebGLRenderer } from 'pixi.js';
import type { LayerPlan } from '../../effect/plan.ts';
import { deviceName, isSoftware } from '../graphics-device.ts';

/** Whether particles can die other than of age, unseen by the ring's ledger. */
export function diesUnseen({ contacts }: LayerPlan): boolean {
  return contacts.modes.includes('kill') || contacts.obstacles.some(({ kills }) => kills);
}

/** Whether births go on, rather than come in a few bursts. */
export function keepsEmitting({ emission: { perTick, perPixel, period, bursts } }: LayerPlan): boolean {
  return perTick > 0 || perPixel > 0 || period < Infinity || bursts.some(({ times }) => times > 1);
}

/** Why a layer needs the CPU, or undefined if it does not. */
export function whyPlanNeedsCpu(plan: LayerPlan): string | undefined {
  const { contacts, parents, feedsOthers, emission, launch } = plan;
  if (contacts.collides) return 'Collisions between particles run on the CPU.';
  if (feedsOthers || parents.length > 0) return 'Sub-emitters and trails run on the CPU.';
  if (emission.refill > 0) return 'Repeating when empty needs an exact count, which only the CPU has.';
  const hasOtherBirths = emission.perTick > 0 || emission.perPixel > 0 || emission.bursts.length > 0;
  if (emission.population > 0 && (hasOtherBirths || emission.duration < Infinity)) {
    return 'A count with other births or a duration needs an exact tally, which only the CPU has.';
  }
  if (contacts.modes.includes('respawn') && keepsEmitting(plan) && (launch.life.min < Infinity || diesUnseen(plan))) {
    return 'Where particles are born, respawn and die, only the CPU can tell which slots are free.';
  }
  return undefined;
}

/** Why a device cannot, or unless `insists` should not, simulate. */
export function whyDeviceNeedsCpu({ gl }: WebGLRenderer, insists: boolean): string | undefined {
  if (!gl.getExtension('EXT_color_buffer_float'))
    return 'This device cannot draw to float textures (EXT_color_buffer_float).';
  if (insists) return undefined;
  return isSoftware(deviceName(gl)) ? 'Graphics run in software here, so the CPU is quicker.' : undefined;
}
