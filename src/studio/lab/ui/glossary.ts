import { element } from '../../dom.ts';
import { fact } from './parts.ts';

/** What each live figure means. */
export const MEANINGS = {
  Late: 'A frame is late if it misses a refresh of the display that the target needs. A count holds if no more than 1 frame in 20 is late.',
  p50: 'Half of the frames take no longer than this.',
  p95: '19 frames in 20 take no longer than this.',
  p99: '99 frames in 100 take no longer than this.',
  Overdraw: 'About how often each pixel is painted in a frame, if every particle is on the canvas.',
  'Particle data': 'The memory that is set aside for the particles’ state, on the CPU or the GPU.',
  'JS heap': 'Everything in this page’s JavaScript. Only Chromium reports it, and may round it.',
  Frame: 'The mean time from one frame to the next. It cannot go below the display’s refresh.',
  Simulate: 'The main thread’s time to move the particles.',
  Upload: 'Its time to send them to the GPU, or to write them into Pixi’s objects.',
  Draw: 'Its time for the rest of Pixi’s render.',
  GPU: 'The graphics card’s own time, where the browser tells it.',
};

/** For those who cannot hover over a figure. */
export function createGlossary(): HTMLElement {
  return element(
    'details',
    { className: 'lab-glossary' },
    element('summary', {}, 'What the figures mean'),
    element('dl', {}, ...Object.entries(MEANINGS).map(([term, meaning]) => fact(term, meaning))),
  );
}
