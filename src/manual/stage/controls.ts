/** What the manual's page can ask of the frame that runs an example. */
export interface StageControls {
  setPaused(isPaused: boolean): void;
  /** The studio's address for the effect that is running, from the site's root. */
  studioAddress(): Promise<string | undefined>;
}

/** The frame sends this to its own `<iframe>`, with its controls, once it has started. */
export const STARTED = 'example-started';
