import { element, setText } from '../../dom.ts';
import { ICONS } from '../../icons.ts';
import { titleOf } from '../../shared/document/title.ts';
import { saveFile } from '../../shared/files/save-file.ts';
import { warnOfLength } from '../../shared/files/share-link.ts';
import { labelledButton } from '../../shared/ui/buttons.ts';
import type { Notices } from '../../shared/ui/notices.ts';
import { PATHS } from '../paths.ts';
import { formatLimit } from '../report/format.ts';
import { describeChecks } from '../report/live-check.ts';
import { describeRange } from '../report/range.ts';
import { toCsv, toJson } from '../report/results.ts';
import { resultLog } from '../result-log.ts';
import type { Session } from '../session.ts';
import { Bars } from './bars.ts';
import { createGlossary } from './glossary.ts';
import { card, fact } from './parts.ts';

const FORMATS = { json: [toJson, 'application/json'], csv: [toCsv, 'text/csv'] } as const;
const SOFTWARE =
  'This browser is drawing in software, so these figures are far below what a graphics card can do. Check that hardware acceleration is on.';
const FAIRNESS =
  'Sprites and ParticleContainer have no motion of their own, so Flurry’s SIMD path moves their particles. Filling their objects counts as upload.';

/** The limits that have been found, the device, and the ways to keep them. */
export class ResultsPanel {
  readonly element: HTMLElement;
  private readonly session: Session;
  private readonly notices: Notices;
  private readonly figure = element('strong');
  private readonly caption = element('span');
  private readonly range = element('p', { className: 'lab-fine lab-range' });
  private readonly checks = element('p', { className: 'lab-fine lab-checks' });
  private readonly bars = new Bars();
  private readonly conditions = element('p', { className: 'lab-fine' });
  private readonly canvas = element('span');
  private readonly linkField = element('input', {
    type: 'text',
    readOnly: true,
    ariaLabel: 'Link to this run',
    hidden: true,
  });

  private wasSearching = false;

  constructor(session: Session, notices: Notices) {
    this.session = session;
    this.notices = notices;
    const { gpu, browser, cores, software, fineTimers } = session.device;
    const timers = [fineTimers ? 'Fine' : 'Coarse', session.rig.gpuTimer.isAvailable ? 'with GPU time' : 'no GPU time'];
    this.element = card(
      'lab-results',
      'Results',
      element('h2', { className: 'lab-label' }, 'Your limit'),
      element('p', { className: 'lab-limit', role: 'status' }, this.figure, this.caption),
      this.range,
      this.checks,
      element('p', { className: 'lab-software', hidden: !software }, SOFTWARE),
      this.bars.element,
      this.conditions,
      element(
        'div',
        { className: 'lab-actions' },
        labelledButton(ICONS.link, 'Copy link', 'Copy a link that repeats this run', () => void this.copyLink()),
        labelledButton(ICONS.save, 'JSON', 'Save the results as JSON', () => this.save('json')),
        labelledButton(ICONS.save, 'CSV', 'Save the results as CSV', () => this.save('csv')),
      ),
      this.linkField,
      element('h2', { className: 'lab-label' }, 'This device'),
      element(
        'dl',
        { className: 'lab-device' },
        fact('Graphics', gpu),
        fact('Browser', `${browser}, ${cores} logical cores`),
        fact('Canvas', this.canvas),
        fact('Timers', timers.join(', ')),
      ),
      element('p', { className: 'lab-fine' }, FAIRNESS),
      createGlossary(),
    );
  }

  show(): void {
    const { settings, goal, choice, canvas, displayHz, activity, conditions } = this.session;
    const results = resultLog.under(conditions);
    const isSearching = activity.kind === 'searching';
    const [best] = [...results.values()].sort((a, b) => b.particles - a.particles);
    // Where the cards share a column, the answer would be out of sight.
    if (this.wasSearching && !isSearching && best) this.element.scrollIntoView({ block: 'nearest' });
    this.wasSearching = isSearching;
    this.bars.show(results, isSearching ? activity.path : undefined, canvas);
    this.linkField.hidden ||= this.linkField.value !== this.session.link(this.session.run);

    const rate = `${goal.rate} fps`;
    setText(this.figure, best?.holds ? `${formatLimit(best.particles)}${best.atCeiling ? '+' : ''} ` : '');
    setText(this.range, best ? describeRange(best) : '');
    setText(this.checks, best ? describeChecks(best) : '');
    this.checks.classList.toggle('missed', Boolean(best?.liveMisses));
    if (best?.holds) setText(this.caption, `particles at ${rate} with ${PATHS[best.path].title}`);
    else if (isSearching) setText(this.caption, 'Searching. Keep this tab in front.');
    else if (best)
      setText(this.caption, `Even ${best.asked} particles did not hold ${rate}. Try a lower rate or a smaller window.`);
    else
      setText(
        this.caption,
        `“Find my limit” takes about half a minute to find a count that holds ${rate} with room to spare. “Compare all” does it for every path.`,
      );

    const size = settings.size === 'own' ? 'its own sizes' : `${settings.size} px`;
    const capped = Number(settings.target) > goal.rate ? ', which is all that this display shows' : '';
    const others = resultLog.all.length - results.size;
    const kept = others > 0 ? ` The files also hold ${others} earlier ${others === 1 ? 'result' : 'results'}.` : '';
    setText(this.conditions, choice ? `${titleOf(choice.profile.effect)} at ${size} and ${rate}${capped}.${kept}` : '');
    setText(this.canvas, canvas ? `${canvas.width} × ${canvas.height} px${displayHz ? `, ${displayHz} Hz` : ''}` : '');
  }

  private save(format: keyof typeof FORMATS): void {
    const results = this.session.results();
    const [write, type] = FORMATS[format];
    if (results.length === 0) this.notices.show('Nothing has been measured yet.');
    else saveFile(`flurry-lab.${format}`, new Blob([write(this.session.device, results)], { type }));
  }

  private async copyLink(): Promise<void> {
    const { session, notices, linkField } = this;
    if (!session.choice) return;
    linkField.value = session.link(session.run);
    linkField.hidden = false;
    const isLocal = session.choice.portable.startsWith('draft=');
    const warning = isLocal
      ? 'The effect is too large for a link, so it works only in this browser.'
      : warnOfLength(linkField.value);
    const reach = warning ? ` ${warning}` : '';
    try {
      await navigator.clipboard.writeText(linkField.value);
      notices.show(`Copied a link that repeats this run.${reach}`, { topic: 'copy' });
    } catch {
      linkField.focus();
      linkField.select();
      notices.show(`The browser would not copy the link, so it is selected in its box.${reach}`, { topic: 'copy' });
    }
  }
}
