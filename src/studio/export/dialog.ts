import './export.css';
import { Color, type Renderer } from 'pixi.js';
import { megabytes } from '../../effect/bytes.ts';
import { messageOf } from '../../effect/error-message.ts';
import { formatCount } from '../../effect/messages.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { fileStem } from '../../effect/write.ts';
import { element } from '../dom.ts';
import { saveFile } from '../shared/files/save-file.ts';
import { STUDIO_LIMITS } from '../shared/limits.ts';
import { backgroundColor } from '../shared/stage/background.ts';
import type { StageSettings } from '../shared/stage/stage-settings.ts';
import { textButton } from '../shared/ui/buttons.ts';
import { askToClose, openDialog } from '../shared/ui/dialog.ts';
import { createRows } from './form.ts';
import { FrameRenderer } from './frame-renderer.ts';
import { checkFeasibility, type Feasibility, makeFile } from './job.ts';
import {
  defaultSettings,
  type ExportSettings,
  FORMATS,
  type Format,
  fitSize,
  frameCount,
  isAllowed,
  numbersOf,
  sheetLayout,
} from './settings.ts';

export interface ExportSource {
  effect: Effect;
  stage: StageSettings;
  /** The seconds that the stage is at. */
  time: number;
  /** Settings are remembered for as long as this stays the same. */
  key: string;
}

/** Pixels on the longer side. */
const PREVIEW_SIDE = 640;
/** How far into a clip its preview is. A burst is at its best early. */
const PREVIEW_SHARE = 0.25;

let lastFormat: Format = 'png';
let remembered: { key: string; settings: Partial<Record<Format, ExportSettings>> } = { key: '', settings: {} };

function describe(settings: ExportSettings): string {
  const count = frameCount(settings);
  const frames = `${formatCount(count)} ${count === 1 ? 'frame' : 'frames'}`;
  if (settings.format === 'sheet') return `${frames}, on a sheet of ${sheetLayout(settings).size.join(' × ')}`;
  return settings.format === 'png' ? '' : frames;
}

const sizeOf = ({ size }: File): string => (size < 1024 ** 2 ? `${Math.ceil(size / 1024)} kB` : megabytes(size));

export class ExportDialog {
  private readonly source: ExportSource;
  private readonly frameRenderer: FrameRenderer;
  private readonly canvas = element('canvas', { role: 'img', ariaLabel: 'Preview' });
  private readonly formats = element('div', { className: 'formats', role: 'group', ariaLabel: 'Format' });
  private readonly rows = element('div', { className: 'rows' });
  private readonly form = element('fieldset', {}, this.formats, this.rows);
  private readonly warning = element('div', { className: 'caution', role: 'alert' });
  private readonly status = element('p', { role: 'status' });
  private readonly progress = element('progress', { ariaLabel: 'Export progress', hidden: true });
  private readonly action = element('button', { type: 'button', className: 'button primary' });
  /** A button of its own, so that a second press on Export cannot land on it. */
  private readonly cancelButton = textButton('Cancel', () => this.cancel());
  private settings: ExportSettings;
  /** The preview or the export that has the frame renderer. */
  private task = new AbortController();
  private exported: Promise<void> = Promise.resolve();

  constructor(host: HTMLElement, renderer: Renderer, source: ExportSource, signal: AbortSignal) {
    this.source = source;
    this.frameRenderer = new FrameRenderer(renderer, source.effect, source.stage.picture);
    if (remembered.key !== source.key) remembered = { key: source.key, settings: {} };
    this.settingsFor('png').start = Math.min(source.time, STUDIO_LIMITS.timelineSeconds);
    this.settings = this.settingsFor(lastFormat);
    for (const format of Object.keys(FORMATS) as Format[])
      this.formats.append(
        Object.assign(
          textButton(FORMATS[format].title, () => this.choose(format)),
          { value: format },
        ),
      );

    const dialog = openDialog(
      host,
      'Export',
      'export',
      element('div', { className: 'preview' }, this.canvas),
      this.form,
      this.warning,
      element('footer', {}, element('div', {}, this.status, this.progress), this.cancelButton, this.action),
    );
    this.action.addEventListener('click', ({ detail }) => {
      // A small file may be saved before a double click is over.
      if (!this.isExporting && detail < 2) this.exported = this.export();
    });
    this.guardExport(dialog, signal);
    this.setExporting(false);
    this.choose(lastFormat);
    // On a short screen it lies below the formats, which come first.
    this.action.focus({ preventScroll: true });
  }

  private get isExporting(): boolean {
    return this.form.disabled;
  }

  /** Only Cancel throws away what may be minutes of work. If the dialog goes all the same, the file is still saved. */
  private guardExport(dialog: HTMLDialogElement, signal: AbortSignal): void {
    const [shown, alive] = [new AbortController(), new AbortController()];
    dialog.addEventListener('cancel', (event) => {
      if (!this.isExporting) return;
      event.preventDefault();
      this.warning.replaceChildren(element('p', {}, 'An export is running. Wait for it, or press Cancel to stop it.'));
      this.cancelButton.scrollIntoView({ block: 'nearest' });
    });
    // Browsers close a dialog at the second Escape, whatever it answers to `cancel`.
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || !this.isExporting) return;
      event.preventDefault();
      askToClose(dialog);
    };
    addEventListener('keydown', onKey, { signal: shown.signal });
    addEventListener('beforeunload', (event) => this.isExporting && event.preventDefault(), { signal: alive.signal });
    const end = (): void => {
      shown.abort();
      void this.exported.then(() => {
        alive.abort();
        this.task.abort();
        this.frameRenderer.destroy();
      });
    };
    dialog.addEventListener('close', end, { signal: shown.signal });
    signal.addEventListener('abort', end, { signal: shown.signal });
  }

  private settingsFor(format: Format): ExportSettings {
    const { effect, stage } = this.source;
    const color = new Color(backgroundColor(stage.background)).toHex();
    remembered.settings[format] ??= defaultSettings(format, effect, stage, color);
    return remembered.settings[format];
  }

  private choose(format: Format): void {
    lastFormat = format;
    this.settings = this.settingsFor(format);
    for (const button of this.formats.querySelectorAll('button')) button.ariaPressed = String(button.value === format);
    const rows = createRows(this.settings, this.source.stage, () => void this.review());
    this.rows.replaceChildren(element('p', {}, FORMATS[format].summary), ...rows);
    this.setExporting(false);
    void this.review();
  }

  /** Says whether the settings can be met, and shows a frame. */
  private review(): Promise<void> {
    const { settings } = this;
    const { format, size, start, length } = settings;
    const hasNumbers = [...numbersOf(settings).values()].every(isAllowed);
    this.status.textContent = hasNumbers ? describe(settings) : '';
    return this.attempt('There is no preview.', async (signal) => {
      const verdict = await checkFeasibility(settings);
      signal.throwIfAborted();
      this.showFeasibility(verdict);
      if (!hasNumbers) return;
      const time = format === 'png' ? start : start + length * PREVIEW_SHARE;
      this.show(
        await this.frameRenderer.renderAt(time, { ...settings, size: fitSize(size, format, PREVIEW_SIDE) }, signal),
      );
    });
  }

  private async export(): Promise<void> {
    const { settings } = this;
    await this.attempt('The export failed.', async (signal) => {
      this.setExporting(true);
      const verdict = await checkFeasibility(settings);
      signal.throwIfAborted();
      this.showFeasibility(verdict);
      if (!verdict.isPossible) return;
      const file = await makeFile(
        this.frameRenderer,
        settings,
        fileStem(this.source.effect),
        signal,
        (text, share, frame) => {
          this.status.textContent = text;
          this.progress.value = share;
          if (frame) this.show(frame);
        },
      );
      saveFile(file.name, file);
      this.showFeasibility(verdict);
      this.status.textContent = `Saved ${file.name}, ${sizeOf(file)}.`;
    });
  }

  private cancel(): void {
    this.task.abort();
    this.setExporting(false);
    this.warning.replaceChildren();
    this.status.textContent = 'Cancelled. Nothing was saved.';
  }

  /** Takes the frame renderer from whatever had it. */
  private async attempt(failure: string, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.task.abort();
    this.task = new AbortController();
    const { signal } = this.task;
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      this.status.textContent = '';
      this.showFeasibility({ isPossible: true, note: `${failure} ${messageOf(error)}`, others: [] });
    }
    if (!signal.aborted) this.setExporting(false);
  }

  private setExporting(isExporting: boolean): void {
    this.form.disabled = isExporting;
    this.progress.hidden = !isExporting;
    this.progress.value = 0;
    // A screen reader would otherwise read out every frame.
    this.status.ariaBusy = String(isExporting);
    const { format } = this.settings;
    this.action.textContent = isExporting
      ? 'Exporting…'
      : `Export ${format === 'sheet' ? 'sheet' : FORMATS[format].title}`;
    // Unlike `disabled`, this leaves it the focus.
    this.action.ariaDisabled = String(isExporting);
    if (!isExporting && document.activeElement === this.cancelButton) this.action.focus();
    this.cancelButton.hidden = !isExporting;
  }

  private showFeasibility({ isPossible, note, others }: Feasibility): void {
    this.action.disabled = !isPossible;
    const offers = others.map((format) => textButton(`Use ${FORMATS[format].title}`, () => this.choose(format)));
    this.warning.replaceChildren(...(note ? [element('p', {}, note), ...offers] : []));
  }

  private show(frame: ImageData): void {
    const { canvas } = this;
    [canvas.width, canvas.height] = [frame.width, frame.height];
    canvas.style.setProperty('--shape', String(frame.width / frame.height));
    canvas.getContext('2d')?.putImageData(frame, 0, 0);
  }
}
