import './failure.css';
import { messageOf } from '../../effect/error-message.ts';
import { byId, element } from '../dom.ts';
import { textButton } from '../shared/ui/buttons.ts';

/** Says, in place of a scene, what went wrong, and offers to try again. */
export function showFailure(what: string, error: unknown): void {
  const text = element('span', {}, `${what} ${messageOf(error)}`);
  // Only a reload asks again for every script and style sheet that failed, and finds those of a newer site.
  const retry = textButton(
    'Try again',
    () => {
      if (navigator.onLine) location.reload();
      else text.textContent = `${what} This device is offline. Connect it, and try again.`;
    },
    'primary',
  );
  byId('failure').replaceChildren(text, retry);
  byId('failure').hidden = false;
}

export function hideFailure(): void {
  byId('failure').hidden = true;
}
