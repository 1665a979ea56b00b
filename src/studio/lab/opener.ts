import type { PageAddress } from '../page-address.ts';
import type { Notices } from '../shared/ui/notices.ts';
import { FIRST_SOURCE, openSource, sourceIn } from './load/sources.ts';
import type { Session } from './session.ts';
import { readSettings, type SearchScope, writeSettings } from './settings.ts';

/** Every way that an effect and its settings come in, and the address that brings them back. */
export class Opener {
  private readonly session: Session;
  private readonly notices: Notices;
  private readonly address: PageAddress;
  private opening = new AbortController();

  constructor(session: Session, notices: Notices, address: PageAddress, signal: AbortSignal) {
    this.session = session;
    this.notices = notices;
    this.address = address;
    signal.addEventListener('abort', () => this.opening.abort());
  }

  /** Does what the address says. */
  async openAddress(hash: string): Promise<void> {
    const query = new URLSearchParams(hash.slice(hash.indexOf('?') + 1 || hash.length));
    const { settings, run, problems } = readSettings(query);
    this.notices.dismiss('link');
    if (problems.length > 0)
      this.notices.show('Part of this link could not be used.', { tone: 'warning', topic: 'link', details: problems });
    this.session.settings = settings;
    await this.open(sourceIn(query), run);
  }

  /** If the effect is refused, the one before it runs on. */
  async open(source: string, run?: SearchScope): Promise<void> {
    const { session, notices } = this;
    this.opening.abort();
    this.opening = new AbortController();
    const { signal } = this.opening;
    notices.dismiss('effect');
    session.isOpening = true;
    session.halt();
    const choice = await openSource(source, signal).catch((error: unknown) => {
      if (!signal.aborted) notices.fail('That effect cannot be measured.', error, 'effect');
    });
    const next =
      choice && !choice.hasUntrustedSvg
        ? choice
        : (session.choice ?? (await openSource(FIRST_SOURCE, signal).catch(() => {})));
    if (signal.aborted || !next) return;
    session.isOpening = false;

    const begin = (chosen: typeof next): void => {
      session.choice = chosen;
      if (run && chosen === choice) session.search(run);
      else session.change({});
    };
    begin(next);
    if (choice?.hasUntrustedSvg)
      notices.show('The link’s effect has an SVG image, whose cost cannot be told before it is drawn.', {
        tone: 'warning',
        topic: 'effect',
        action: ['Run it anyway', () => begin(choice)],
      });
  }

  /** A search is left out, so that a reload does not start one. */
  showAddress(): void {
    const { settings, choice, activity } = this.session;
    if (!choice || activity.kind === 'idle') return;
    this.address.rewrite(`#/lab?${writeSettings(settings, choice.source)}`);
  }
}
