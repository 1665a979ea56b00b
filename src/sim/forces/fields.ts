import type { LayerState } from '../layer.ts';

/** Attractors, repulsors and vortices: a = strength × (1 - distance / radius), which stays finite at the centre. */
export function applyFields({ store, plan, world }: LayerState, from: number, to: number): void {
  const { x, y, vx, vy } = store;
  const { fields } = plan.motion;
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index];
    const { outward, around, falloff } = field;
    const atPointer = field.followPointer && world.hasPointer;
    const centreX = atPointer ? world.pointerX : field.x;
    const centreY = atPointer ? world.pointerY : field.y;
    for (let i = from; i < to; i++) {
      const dx = x[i] - centreX;
      const dy = y[i] - centreY;
      const distance = Math.sqrt(dx * dx + dy * dy);
      const reach = 1 - distance * falloff;
      if (reach <= 0 || distance === 0) continue;
      const share = reach / distance;
      vx[i] += (dx * outward - dy * around) * share;
      vy[i] += (dy * outward + dx * around) * share;
    }
  }
}
