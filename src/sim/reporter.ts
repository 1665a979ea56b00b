import { DEATH_CAUSES, EVENT_SIZE, Event } from './events.ts';
import type { LayerState } from './layer.ts';

/** A hit on a wall, an obstacle or another body. */
export interface Impact {
  /** The layer's index. */
  layer: number;
  /** The particle's centre. */
  x: number;
  y: number;
  /** The closing speed, in pixels a second. */
  speed: number;
  /** The unit vector from the surface to the particle. */
  normalX: number;
  normalY: number;
}

/** The end of one particle. */
export interface Death {
  /** The layer's index. */
  layer: number;
  x: number;
  y: number;
  cause: (typeof DEATH_CAUSES)[number];
}

interface Listeners {
  onImpact: ((impact: Impact) => void) | undefined;
  onDeath: ((death: Death) => void) | undefined;
}

/** @internal Tells a program of a tick's events. A listener may do anything, even take itself off, or restart. */
export class Reporter {
  private readonly listeners: Listeners;
  private readonly impact: Impact = { layer: 0, x: 0, y: 0, speed: 0, normalX: 0, normalY: 0 };
  private readonly death: Death = { layer: 0, x: 0, y: 0, cause: 'age' };

  constructor(listeners: Listeners) {
    this.listeners = listeners;
  }

  report(layers: LayerState[]): void {
    const { listeners, impact, death } = this;
    for (let index = 0; index < layers.length; index++) {
      const { impacts, deaths, plan } = layers[index];
      for (let at = 0; listeners.onImpact && at < impacts.count * EVENT_SIZE; at += EVENT_SIZE) {
        impact.layer = index;
        impact.x = impacts.data[at + Event.x];
        impact.y = impacts.data[at + Event.y];
        impact.speed = impacts.data[at + Event.speed] * plan.tickRate;
        impact.normalX = impacts.data[at + Event.normalX];
        impact.normalY = impacts.data[at + Event.normalY];
        listeners.onImpact(impact);
      }
      impacts.endTick();
      for (let at = 0; listeners.onDeath && at < deaths.count * EVENT_SIZE; at += EVENT_SIZE) {
        death.layer = index;
        death.x = deaths.data[at + Event.x];
        death.y = deaths.data[at + Event.y];
        death.cause = DEATH_CAUSES[deaths.data[at + Event.cause]];
        listeners.onDeath(death);
      }
      deaths.endTick();
    }
  }
}
