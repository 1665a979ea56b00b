import { Container } from 'pixi.js';
import { answersClicks, usesPointer } from '../../../effect/pointer.ts';
import type { Pair } from '../../../math/scalar.ts';
import { type Choices, createSelect } from '../../controls/plain.ts';
import { element, svgElement } from '../../dom.ts';
import { ICONS, iconButton } from '../../icons.ts';
import type { SceneContext } from '../../scene.ts';
import { backgroundColor } from '../../shared/stage/background.ts';
import { textButton } from '../../shared/ui/buttons.ts';
import type { Notices } from '../../shared/ui/notices.ts';
import type { EffectStore } from '../document/store.ts';
import { pickFile } from '../files/user-files.ts';
import { EDITOR_ICONS } from '../ui/editor-icons.ts';
import { StageBackdrop } from './backdrop.ts';
import { Camera } from './camera.ts';
import { FirePanel } from './fire-panel.ts';
import type { Firing } from './firing.ts';
import { watchGestures } from './gestures.ts';
import { Handles } from './handles.ts';
import { ObstaclePen } from './obstacle-pen.ts';
import { PathPen } from './path-pen.ts';
import type { Preview } from './preview.ts';

const ZOOM_STEP = 1.25;
const BACKGROUNDS: Choices = [
  ['dark', 'Dark'],
  ['light', 'Light'],
  ['checker', 'Checker'],
  ['color', 'Colour'],
  ['image', 'Image'],
  ['pick', 'Own image…'],
];

/** The middle of the studio: the world in its frame, its handles, and the tools for looking at it. */
export class StageView {
  readonly element = element('section', { className: 'viewport', ariaLabel: 'Stage' });
  private readonly camera = new Camera();
  private readonly backdrop: StageBackdrop;
  private readonly handles: Handles;
  private readonly preview: Preview;
  /** Dims what lies outside the world. */
  private readonly surround = svgElement('path');
  private readonly fitButton: HTMLButtonElement;
  private readonly firePanel = new FirePanel();
  /** Holds what is drawn in the world's pixels. */
  private readonly world = new Container();
  private isStale = true;

  constructor(
    context: SceneContext,
    store: EffectStore,
    preview: Preview,
    firing: Firing,
    notices: Notices,
    usePicture: (file: File) => void,
  ) {
    const { camera } = this;
    this.backdrop = new StageBackdrop(context.renderer, context.signal);
    this.handles = new Handles(store, camera);
    this.preview = preview;
    const handlesButton = iconButton(EDITOR_ICONS.handles, 'Show handles', () =>
      showHandles(Boolean(this.handles.element.hidden)),
    );
    const showHandles = (isShown: boolean): void => {
      this.handles.element.hidden = !isShown;
      handlesButton.ariaPressed = String(isShown);
      this.invalidate();
    };
    showHandles(true);
    const pen = new PathPen(store, () => showHandles(true));
    const obstaclePen = new ObstaclePen(store, camera);
    pen.button.addEventListener('click', () => obstaclePen.turn(false));
    obstaclePen.button.addEventListener('click', () => {
      pen.turn(false);
      showHandles(true);
    });
    this.element.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape') for (const each of [pen, obstaclePen]) each.turn(false);
    });
    this.world.addChild(preview.player.root, firing.shots.root);
    context.root.addChild(this.backdrop.root, this.world);

    const surface = element('div', { className: 'surface', tabIndex: 0, role: 'application' });
    surface.append(svgElement('svg', { 'aria-hidden': 'true' }, this.surround), obstaclePen.sheet);
    watchGestures(surface, camera, {
      onMove: () => this.invalidate(),
      onPoint: (point) => {
        preview.player.pointer = point;
      },
      onClick: (clicked = preview.player.pointer) => {
        if (pen.isOn) return pen.add(clicked);
        const point = clicked ?? store.effect.origin;
        if (store.driven.layers.some(answersClicks)) {
          preview.player.click(point);
          this.invalidate();
        } else if (firing.fire(point, this.firePanel.options)) this.markShot(surface, point);
      },
      wantsFinger: () => store.stage.follow || store.driven.layers.some(usesPointer),
    });
    const moveCamera = (move: () => void) => (): void => {
      move();
      this.invalidate();
    };
    this.fitButton = textButton(
      '',
      moveCamera(() => camera.fit()),
      'zoom-level',
    );
    this.fitButton.title = 'Fit the world to the stage';
    const zoom = [
      iconButton(
        EDITOR_ICONS.minus,
        'Zoom out',
        moveCamera(() => camera.zoomBy(1 / ZOOM_STEP)),
      ),
      this.fitButton,
      iconButton(
        ICONS.add,
        'Zoom in',
        moveCamera(() => camera.zoomBy(ZOOM_STEP)),
      ),
    ];
    const tools = element(
      'div',
      { className: 'stage-tools glass' },
      this.firePanel.button,
      ...backgroundTools(store, usePicture),
      handlesButton,
      pen.button,
      obstaclePen.button,
      followButton(store),
      ...zoom,
    );
    this.element.append(
      surface,
      this.handles.element,
      tools,
      pen.hint,
      obstaclePen.hint,
      this.firePanel.element,
      preview.holdCard,
      notices.element,
    );

    new ResizeObserver(() => {
      camera.covered = tools.offsetTop + tools.offsetHeight;
      this.invalidate();
    }).observe(tools);

    let opened = 0;
    store.subscribe(() => {
      if (opened !== store.opened) camera.fit();
      opened = store.opened;
      camera.world = store.effect.size;
      const isAnswered = store.driven.layers.some(answersClicks);
      const click = isAnswered ? 'to see the effect answer a click' : 'to fire the effect';
      surface.ariaLabel = `View. Drag or use the arrow keys to pan; scroll or pinch to zoom; click or press Enter ${click}.`;
      this.firePanel.offer(!isAnswered);
      this.backdrop
        .show(store.stage)
        .catch((error: unknown) => notices.fail('The background could not be shown.', error));
      this.invalidate();
    });
  }

  resize(size: Pair): void {
    this.camera.stage = size;
    this.invalidate();
  }

  draw(): void {
    const { camera } = this;
    this.backdrop.follow(camera);
    this.handles.follow(this.preview.player.time);
    if (!this.isStale) return;
    this.isStale = false;
    const [[left, top], [right, bottom]] = [camera.toStage([0, 0]), camera.toStage(camera.world)];
    this.world.position.set(left, top);
    this.world.scale.set(camera.scale);
    const [width, height] = camera.stage;
    this.surround.setAttribute('d', `M-2-2H${width + 2}V${height + 2}H-2ZM${left} ${top}H${right}V${bottom}H${left}Z`);
    this.fitButton.textContent = `${Math.round(camera.scale * 100)}%`;
    this.fitButton.ariaLabel = `Zoom ${this.fitButton.textContent}. Fit the world to the stage`;
    this.handles.draw();
  }

  private invalidate(): void {
    this.isStale = true;
  }

  private markShot(surface: HTMLElement, point: Pair): void {
    const [x, y] = this.camera.toStage(point);
    const mark = element('div', { className: 'shot-mark', onanimationend: () => mark.remove() });
    Object.assign(mark.style, { left: `${x}px`, top: `${y}px`, rotate: `${this.firePanel.options.angle}deg` });
    surface.append(mark);
  }
}

function followButton(store: EffectStore): HTMLElement {
  const button = iconButton(EDITOR_ICONS.pointer, 'Emitter follows the pointer', () =>
    store.setStage({ follow: !store.stage.follow }),
  );
  store.subscribe(() => {
    button.ariaPressed = String(store.stage.follow);
  });
  return button;
}

function backgroundTools(store: EffectStore, usePicture: (file: File) => void): HTMLElement[] {
  const swatch = element('input', { type: 'color', className: 'flurry-swatch', ariaLabel: 'Background colour' });
  swatch.addEventListener('change', () => store.setStage({ background: swatch.value }));
  const select = createSelect('Background', BACKGROUNDS, (choice) => {
    if (choice !== 'pick') return store.setStage({ background: choice === 'color' ? swatch.value : choice });
    show();
    pickFile('image/*', ([file]) => usePicture(file));
  });
  const show = (): void => {
    const { background, picture } = store.stage;
    swatch.hidden = !background.startsWith('#');
    swatch.value = backgroundColor(background).replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
    select.value = swatch.hidden ? background : 'color';
    for (const option of select.options) if (option.value === 'image') option.hidden = option.disabled = !picture;
  };
  store.subscribe(show);
  return [select, swatch];
}
