/** What every text box has in common: how typing in it ends, and how it is called off. */
import { type TextBox, wasFocusedByPointer } from './focus.ts';

/** Milliseconds after a finger lifts by which its click has come, if there is to be one. */
const CLICK_DELAY = 400;
const REFUSAL_MILLISECONDS = 1200;

/** A press that has ended typing, until it has had its own effect. */
let interruption: { target: Node; end: Promise<void> } | undefined;

/** What to wait for before rebuilding `area`, if typing was just ended by a press there. Otherwise that press is lost. */
export function interruptionIn(area: HTMLElement): Promise<void> | undefined {
  return interruption && area.contains(interruption.target) ? interruption.end : undefined;
}

function noteInterruption(target: Node): void {
  const press = new AbortController();
  const end = new Promise<void>((resolve) => press.signal.addEventListener('abort', () => resolve()));
  const endOn = (source: EventTarget, type: string, delay = 0): void =>
    source.addEventListener(type, () => setTimeout(() => press.abort(), delay), {
      signal: press.signal,
      capture: true,
    });
  endOn(window, 'pointercancel');
  // A list stays open after its click.
  if (target instanceof HTMLSelectElement) for (const type of ['change', 'blur']) endOn(target, type);
  else {
    for (const type of ['click', 'contextmenu']) endOn(window, type);
    endOn(window, 'pointerup', CLICK_DELAY);
  }
  interruption = { target, end };
  void end.then(() => {
    if (interruption?.end === end) interruption = undefined;
  });
}

/** After Enter or Escape, a box that was clicked gives the keys back to the page's shortcuts. */
function handBackKeys(box: HTMLElement): void {
  if (wasFocusedByPointer()) box.blur();
}

/** A box whose text counts only once it is finished: by Enter, by leaving it, or by a press on anything else. */
export class Typing {
  private readonly box: TextBox;
  private readonly take: () => boolean;
  private readonly showKept: () => void;
  private current: AbortController | undefined;

  /** `take` is false if the text cannot be used. `showKept` puts back the text of the value that holds. */
  constructor(box: TextBox, take: () => boolean, showKept: () => void) {
    this.box = box;
    this.take = take;
    this.showKept = showKept;
    const element: HTMLElement = box;
    element.addEventListener('input', () => this.begin());
    element.addEventListener('change', () => this.finish() || box.reportValidity());
    element.addEventListener('blur', () => this.finish() || this.giveUp());
    element.addEventListener('keydown', (event) => event.isComposing || this.pressKey(event));
  }

  /** Something is half typed, and must not be written over. */
  get isOn(): boolean {
    return this.current !== undefined;
  }

  begin(): void {
    if (this.current) return;
    this.current = new AbortController();
    // Before the press does anything, since it may choose another stop, key or layer for this box to stand for.
    const onPress = ({ target }: Event): void => {
      if (!this.box.isConnected) this.end();
      else if (target instanceof Node && target !== this.box) {
        noteInterruption(target);
        // A long text stays in hand, so that its box can say what is wrong with it.
        if (!this.finish() && this.box instanceof HTMLInputElement) this.giveUp();
      }
    };
    addEventListener('pointerdown', onPress, { signal: this.current.signal, capture: true });
  }

  private pressKey(event: KeyboardEvent): void {
    const { box } = this;
    // Before the focus moves, so that it moves on from whatever takes this box's place.
    if (event.key === 'Tab') this.finish();
    else if (event.key === 'Enter' && box instanceof HTMLInputElement) {
      if (this.finish()) handBackKeys(box);
      else box.reportValidity();
    } else if (event.key === 'Escape') {
      if (this.isOn) {
        // It is for the text, and not for a dialog or a tool around the box.
        event.preventDefault();
        event.stopPropagation();
      }
      this.cancel();
      handBackKeys(box);
    }
  }

  /** False if the text cannot be used, and then the typing goes on. */
  private finish(): boolean {
    if (!this.isOn) return true;
    this.end();
    const isTaken = this.take();
    if (isTaken) this.showKept();
    else this.begin();
    return isTaken;
  }

  /** A line that cannot be used goes back to its value, visibly. A longer text stays to be put right. */
  private giveUp(): void {
    const { box } = this;
    if (box instanceof HTMLInputElement) this.cancel();
    else this.end();
    box.animate([{ color: 'var(--danger)', outline: '2px solid var(--danger)' }, {}], REFUSAL_MILLISECONDS);
  }

  private cancel(): void {
    this.end();
    this.showKept();
  }

  private end(): void {
    this.current?.abort();
    this.current = undefined;
  }
}

/** For a box whose text counts at every key. All that is typed in one go is one step, which Escape takes back. */
export function watchLiveTyping(box: TextBox, take: (text: string) => void, finish: () => void): void {
  const element: HTMLElement = box;
  let before: string | undefined;
  const end = (): void => {
    if (before !== undefined) finish();
    before = undefined;
  };
  element.addEventListener('input', () => {
    // The default value is the text that held until now.
    before ??= box.defaultValue;
    take(box.value);
  });
  element.addEventListener('blur', end);
  element.addEventListener('keydown', ({ key, isComposing }) => {
    if (isComposing || !(key === 'Escape' || (key === 'Enter' && box instanceof HTMLInputElement))) return;
    if (key === 'Escape' && before !== undefined) take(before);
    end();
    handBackKeys(box);
  });
}
