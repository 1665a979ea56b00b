import { element } from '../../dom.ts';
import { ICONS, iconButton } from '../../icons.ts';
import { textButton } from './buttons.ts';

export interface NoticeOptions {
  /** Plain news goes away by itself. Warnings and errors stay until they are dismissed. */
  tone?: 'news' | 'warning' | 'error';
  /** A notice replaces the last one on its topic. */
  topic?: string;
  details?: string[];
  action?: [label: string, run: () => void];
}

const NEWS_MILLISECONDS = 6000;
const MOST_SHOWN = 4;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Messages over the stage. None takes the focus or stops the work. */
export class Notices {
  readonly element = element('div', { className: 'notices', ariaLive: 'polite' });
  private readonly byTopic = new Map<string, HTMLElement>();

  show(text: string, { tone = 'news', topic = text, details = [], action }: NoticeOptions = {}): void {
    this.dismiss(topic);
    const body = element('div', {}, element('p', {}, text));
    const notice = element('div', { className: `notice ${tone}`, role: tone === 'news' ? 'status' : 'alert' }, body);
    if (details.length > 0)
      body.append(element('ul', { tabIndex: 0 }, ...details.map((line) => element('li', {}, line))));
    if (action) {
      const button = textButton(action[0], action[1]);
      button.addEventListener('click', () => notice.remove());
      body.append(button);
    }
    notice.append(iconButton(ICONS.close, 'Dismiss', () => notice.remove()));
    this.byTopic.set(topic, notice);
    this.element.append(notice);
    if (this.element.childElementCount > MOST_SHOWN) this.element.firstElementChild?.remove();
    if (tone === 'news') setTimeout(() => notice.remove(), NEWS_MILLISECONDS);
  }

  /** Says what failed, and why. */
  fail(what: string, error: unknown, topic?: string): void {
    this.show(`${what} ${messageOf(error)}`, { tone: 'error', topic });
  }

  dismiss(topic: string): void {
    this.byTopic.get(topic)?.remove();
    this.byTopic.delete(topic);
  }
}
