import { element, setText } from '../../dom.ts';
import type { Box } from '../../scene.ts';
import { type Game, SHIELDS } from './game.ts';

/** The shields, the score and how much is playing. */
export class Hud {
  private readonly shields = Array.from({ length: SHIELDS }, () => element('i'));
  private readonly gauge = element('span', { className: 'ship-shields', role: 'img' }, ...this.shields);
  private readonly score = element('b');
  private readonly note = element('span', { className: 'ship-note' });
  readonly node = element('div', { className: 'classic-tag glass ship-hud' }, this.gauge, this.score, this.note);

  place(clear: Box): void {
    Object.assign(this.node.style, { left: `${clear.x + clear.width / 2}px`, top: `${clear.y}px` });
  }

  show({ shields, score }: Game, emitters: number, isAutopilot: boolean): void {
    for (const [index, pip] of this.shields.entries()) pip.classList.toggle('lost', index >= shields);
    this.gauge.ariaLabel = `${shields} of ${SHIELDS} shields`;
    setText(this.score, score.toLocaleString('en'));
    setText(this.note, `${isAutopilot ? 'Autopilot · ' : ''}${emitters.toLocaleString('en')} emitters`);
  }
}
