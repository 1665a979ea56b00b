import 'uplot/dist/uPlot.min.css';
import './styles/index.css';
import type { WebGLRenderer } from 'pixi.js';
import { element } from '../dom.ts';
import type { Scene, SceneContext } from '../scene.ts';
import { Notices } from '../shared/ui/notices.ts';
import { Opener } from './opener.ts';
import { describeDevice } from './rig/device.ts';
import { Rig } from './rig/rig.ts';
import { Session } from './session.ts';
import { Monitor } from './ui/monitor.ts';
import { ResultsPanel } from './ui/results-panel.ts';
import { SetupPanel } from './ui/setup-panel.ts';
import { StatusBar } from './ui/status-bar.ts';

/** Milliseconds between redraws of the figures. Each takes some of a timed frame, so a search must have them as often. */
const REFRESH = 500;

/** Puts the lab's parts together. They meet only in the session. */
export function startLab({ root, overlay, canvas, renderer: lent, playback, address, signal }: SceneContext): Scene {
  signal.throwIfAborted();
  const renderer = lent as WebGLRenderer;
  // It would not even tell which device this is.
  if (renderer.context.isLost) throw new Error('The browser has taken the graphics context away.');
  const rig = new Rig(root, renderer, signal);
  const session = new Session(rig, describeDevice(renderer.gl as WebGL2RenderingContext), signal);
  const notices = new Notices();
  const opener = new Opener(session, notices, address, signal);
  const setup = new SetupPanel(session, playback, (source) => void opener.open(source));
  const status = new StatusBar(session, playback);
  const monitor = new Monitor(session, signal);
  const results = new ResultsPanel(session, notices);
  overlay.append(
    element(
      'div',
      { className: 'lab' },
      element('div', { className: 'lab-stage' }, status.element, notices.element),
      element('div', { className: 'lab-sheet' }, setup.element, results.element, monitor.element),
    ),
  );

  session.onWarning = (text): void =>
    text === undefined ? notices.dismiss('run') : notices.show(text, { tone: 'warning', topic: 'run' });
  session.onContradiction = (text): void =>
    notices.show(text, { tone: 'warning', topic: 'run', action: ['Search again', () => session.search('limit')] });
  session.onChange = (): void => {
    opener.showAddress();
    for (const part of [setup, status, results]) part.show();
  };

  const onRestored = (): void => {
    rig.gpuTimer.reset();
    notices.show('The graphics context was lost, and is back. Lower the count if that was the cause.', {
      tone: 'warning',
      topic: 'run',
      action: ['Run again', () => session.show()],
    });
  };
  canvas.addEventListener('webglcontextlost', () => session.loseContext(), { signal });
  canvas.addEventListener('webglcontextrestored', onRestored, { signal });
  address.follow((hash) => void opener.openAddress(hash));

  let refreshedAt = 0;
  const scene = {
    session,
    get count(): number {
      return rig.particles;
    },
    resize: ({ pixelRatio }): void => session.resize({ width: canvas.width, height: canvas.height, pixelRatio }),
    update: (seconds): void => rig.update(seconds),
    step: (): void => rig.drawing?.simulation.step(),
    restart: (): void => session.show(),
    beforeDraw(): void {
      const now = performance.now();
      if (now - refreshedAt > REFRESH) {
        refreshedAt = now;
        status.show();
        monitor.show();
        setup.showDetours();
      }
      rig.beforeDraw();
    },
  } satisfies Scene & { session: unknown };
  return scene;
}
