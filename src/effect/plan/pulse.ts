/** The parts of a look that follow the clock or the pointer, rather than a particle's life. */
import type { Int } from '../../math/kernel-language.ts';
import type { Look } from '../schema/document.ts';
import { type Pulse, STEADY } from '../schema/look-options.ts';
import { type Span, toSpan } from './span.ts';

export interface PulsePlan {
  to: number;
  /** Pulses in a tick, and the share of one that has passed at birth. */
  rate: Span;
  start: Span;
}

export interface SwellPlan {
  /** 1 or 0. */
  onClick: Int;
  radius: number;
  /** In ticks. */
  duration: number;
  /** Negative where that stays as it is. */
  scale: number;
  alpha: number;
}

export interface LivePlan {
  pulses: boolean;
  sizePulse: PulsePlan;
  alphaPulse: PulsePlan;
  swells: boolean;
  swell: SwellPlan;
}

const NO_SWELL = { on: 'hover', radius: 0, duration: 0, scale: 'same', alpha: 'same' } as const;

export function planLive({ pulse, swell }: Look, tickRate: number): LivePlan {
  const [sizePulse, alphaPulse] = (pulse === 'none' ? [STEADY, STEADY] : [pulse.size, pulse.alpha]).map(
    ({ to, frequency, start }: Pulse) => ({ to, rate: toSpan(frequency, 1 / tickRate), start: toSpan(start) }),
  );
  const { on, radius, duration, scale, alpha } = swell === 'none' ? NO_SWELL : swell;
  return {
    pulses: pulse !== 'none',
    sizePulse,
    alphaPulse,
    swells: swell !== 'none',
    swell: {
      onClick: Number(on === 'click'),
      radius,
      duration: Math.max(1, duration * tickRate),
      scale: scale === 'same' ? -1 : scale,
      alpha: alpha === 'same' ? -1 : alpha,
    },
  };
}
