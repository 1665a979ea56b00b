import './notices.css';
import { messageOf } from '../../../effect/error-message.ts';
import { element } from '../../dom.ts';
import { ICONS, iconButton } from '../../icons.ts';
import { textButton } from './buttons.ts';

export interface NoticeOptions {
  /** Plain news goes away by itself. Warnings, errors and offers stay until they are dismissed. */
  tone?: 'news' | 'warning' | 'error';
  /** A notice replaces the last one on its topic. */
  topic?: string;
  details?: string[];
  /** With this heading the details can be folded, and in a small window they start so. */
  summary?: string;
  action?: [label: string, run: () => void];
  /** The action can be repeated or called off, so the notice stays. */
  outlastsAction?: boolean;
}

const NEWS_MILLISECONDS = 6000;
const MOST_SHOWN = 4;
/** CSS pixels of the window's height. */
const ROOM_FOR_DETAILS = 800;

/** Messages at the foot of the panel. None takes the focus, stops the work or covers anything. */
export class Notices {
  readonly element = element('div', { className: 'notices', ariaLive: 'polite' });
  private readonly byTopic = new Map<string, HTMLElement>();

  constructor() {
    new ResizeObserver(() => {
      if (!this.element.isConnected) return;
      const { offsetHeight } = this.element;
      document.body.style.setProperty('--notices', offsetHeight > 0 ? `calc(${offsetHeight}px + var(--gap))` : '0px');
    }).observe(this.element);
  }

  show(text: string, options: NoticeOptions = {}): void {
    const { tone = 'news', topic = text, details = [], summary, action, outlastsAction } = options;
    this.dismiss(topic);
    const body = element('div', {}, element('p', {}, text));
    const notice = element('div', { className: `notice ${tone}`, role: tone === 'news' ? 'status' : 'alert' }, body);
    if (details.length > 0) {
      const list = element('ul', { tabIndex: 0 }, ...details.map((line) => element('li', {}, line)));
      const open = innerHeight >= ROOM_FOR_DETAILS;
      body.append(summary ? element('details', { open }, element('summary', {}, summary), list) : list);
    }
    if (action) {
      const button = textButton(action[0], action[1]);
      if (!outlastsAction) button.addEventListener('click', () => notice.remove());
      body.append(button);
    }
    notice.append(iconButton(ICONS.close, 'Dismiss', () => notice.remove()));
    this.byTopic.set(topic, notice);
    this.element.append(notice);
    if (this.element.childElementCount > MOST_SHOWN) this.element.firstElementChild?.remove();
    this.element.scrollTop = notice.offsetTop;
    if (tone === 'news' && !action) setTimeout(() => notice.remove(), NEWS_MILLISECONDS);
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
