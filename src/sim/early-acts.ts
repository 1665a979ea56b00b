/** The most that are kept, so that bursts do not pile up for ever if an image never loads. */
const MOST_EARLY_ACTS = 256;

/** Does again what a layer that was waiting has missed, or everything if the effect has been restarted. */
type EarlyAct = (isRestarted: boolean) => unknown;

interface Waiting {
  readonly layers: readonly { readonly isWaitingForMask: boolean }[];
}

/** What a program has done to the particles while some shape's pixels were loading. */
export class EarlyActs {
  private acts: EarlyAct[] = [];

  keepIfWaiting({ layers }: Waiting, act: EarlyAct): void {
    if (layers.some((layer) => layer.isWaitingForMask)) this.acts = [...this.acts, act].slice(-MOST_EARLY_ACTS);
  }

  /** Hands over those that it has kept, and forgets them. */
  take(): EarlyAct[] {
    return this.acts.splice(0);
  }
}
