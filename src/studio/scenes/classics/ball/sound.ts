import { clamp } from '../../../../math/scalar.ts';
import type { Impact } from '../../../../sim/reporter.ts';

const MOST_VOICES = 8;
/** Of all the hits in one frame, only the hardest are played. */
const MOST_EACH_FRAME = 3;
const VOICE_SECONDS = 0.28;
/** The nth voice at once is n times quieter, so eight add up to 2.72 times this, which cannot clip. */
const LOUDEST = 0.36;
/** Pixels a second: the softest hit that sounds, and the one half-way up in volume and pitch. */
const SOFTEST_HIT = 15;
const MIDDLE_HIT = 1200;
const LOWEST_HERTZ = 196;
const OCTAVES = 2;
/** Strong first and fourth partials, as a marimba bar has. */
const PARTIALS = [0, 1, 0.12, 0, 0.16];

/** Synthesised hits. It is silent until `wake` is called in a gesture, as browsers require. */
export class HitSound {
  muted = false;
  private context: AudioContext | undefined;
  private hardest: { speed: number; pan: number }[] = [];
  /** When each sounding voice ends, on the context's clock. */
  private ends: number[] = [];

  wake(): void {
    // A finger going down, or Escape, is no gesture yet.
    if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) return;
    this.context ??= new AudioContext();
    if (this.context.state !== 'running') this.context.resume().catch(() => {});
  }

  /** Notes a hit in a world of this width. */
  add({ x, speed }: Impact, width: number): void {
    const { hardest } = this;
    if (speed <= (hardest[MOST_EACH_FRAME - 1]?.speed ?? SOFTEST_HIT)) return;
    hardest.push({ speed, pan: clamp((x - width / 2) / (width / 2), -1, 1) });
    hardest.sort((a, b) => b.speed - a.speed).splice(MOST_EACH_FRAME);
  }

  /** Plays the hits noted since the last call. */
  flush(): void {
    const { context } = this;
    const hits = this.hardest.splice(0);
    if (this.muted || context?.state !== 'running') return;
    this.ends = this.ends.filter((end) => end > context.currentTime);
    for (const { speed, pan } of hits.slice(0, MOST_VOICES - this.ends.length))
      this.play(context, speed / (speed + MIDDLE_HIT), pan);
  }

  close(): void {
    this.context?.close().catch(() => {});
  }

  /** `force` is from 0 to 1. */
  private play(context: AudioContext, force: number, pan: number): void {
    const now = context.currentTime;
    const voices = this.ends.push(now + VOICE_SECONDS);
    const tone = new OscillatorNode(context, {
      periodicWave: new PeriodicWave(context, { imag: PARTIALS }),
      frequency: LOWEST_HERTZ * 2 ** (OCTAVES * force),
    });
    const envelope = new GainNode(context, { gain: 0 });
    const peak = (LOUDEST * force) / voices;
    envelope.gain
      .setValueAtTime(0, now)
      .linearRampToValueAtTime(peak, now + 0.003)
      .exponentialRampToValueAtTime(peak / 1000, now + VOICE_SECONDS);
    const panner = new StereoPannerNode(context, { pan });
    tone.connect(envelope).connect(panner).connect(context.destination);
    tone.addEventListener('ended', () => panner.disconnect());
    tone.start(now);
    tone.stop(now + VOICE_SECONDS);
  }
}
