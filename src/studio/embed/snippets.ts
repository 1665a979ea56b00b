/** Code that shows an effect elsewhere. Whatever text the effect holds stays text in all of it. */
import { emitsWhenMoved } from '../../effect/emits.ts';
import { answersClicks, usesPointer } from '../../effect/pointer.ts';
import type { Effect } from '../../effect/schema/document.ts';
import { writeEffect } from '../../effect/write.ts';
import { leadingLayer } from '../../element/gestures.ts';
import { endOf } from '../shared/document/activity.ts';
import { missedOrigin } from '../shared/document/origin.ts';
import { writeLink } from '../shared/files/share-link.ts';
import { cssBackground } from '../shared/stage/background.ts';
import { writeAddressInputs } from './address-inputs.ts';

export interface Embedding {
  effect: Effect;
  /** As the stage's setting. Anything that is not a colour leaves it transparent. */
  background: string;
  interactive: boolean;
  controls: boolean;
  /** It fills the window, under the page's own content. */
  isBehindPage: boolean;
  /** The address of the site's folder, where the script and the preview page are published. */
  site: string;
}

export const SCRIPT_FILE = 'flurry-element.js';

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
const indent = (text: string, by: string): string => text.replaceAll('\n', `\n${by}`);

/** In ASCII and without "<", so that no page's encoding changes it and nothing in it can end a script element. */
function escapeJson(text: string, marks = /[<\u007f-\uffff]/g): string {
  return text.replace(marks, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const json = (effect: Effect): string => escapeJson(writeEffect(effect).trimEnd());

/** The inputs' values as they stand, for the user to change. It means the same in HTML and in JSX. */
function inputsAttribute({ inputs }: Effect): string {
  const values = Object.entries(inputs).map(([name, { value }]) => `${JSON.stringify(name)}: ${JSON.stringify(value)}`);
  return values.length > 0 ? ` inputs='{${escapeJson(values.join(', '), /[<&'\u007f-\uffff]/g)}}'` : '';
}

/** In an object literal, this one key would set the prototype. */
const literal = (effect: Effect): string => json(effect).replace(/(?<=[{,]\s+)"__proto__":/g, '["__proto__"]:');

/** `loop` makes a one-shot effect repeat, and means nothing to an endless one. */
function flags({ interactive, controls }: Embedding): string[] {
  return ['loop', ...(interactive ? ['interactive'] : []), ...(controls ? ['controls'] : [])];
}

/** They mean the same in HTML and in JSX. The background is drawn into the picture, so that layers blend with it. */
function attributes(embedding: Embedding): string {
  const { effect, background, isBehindPage } = embedding;
  const color = cssBackground(background);
  const own = flags(embedding).map((flag) => (flag === 'interactive' && isBehindPage ? `${flag}="window"` : flag));
  return [...own, ...(color ? [`background="${color}"`] : [])].join(' ') + inputsAttribute(effect);
}

function tag(embedding: Embedding, style: string | undefined): string {
  return `<flurry-effect ${attributes(embedding)}${style ? ` style="${style}"` : ''}>
  <script type="application/json">
    ${indent(json(embedding.effect), '    ')}
  </script>
</flurry-effect>`;
}

export function tagSnippet(embedding: Embedding): string {
  return `<script src="${escapeHtml(new URL(SCRIPT_FILE, embedding.site).href)}" defer></script>
${tag(embedding, embedding.isBehindPage ? 'position: fixed; inset: 0; z-index: -1' : undefined)}\n`;
}

/** Rejects if the effect is too large for a link. */
export async function iframeSnippet(embedding: Embedding): Promise<string> {
  const { effect, background, site } = embedding;
  const color = cssBackground(background);
  const link = await writeLink({ effect, stage: { background: 'dark', follow: false } });
  const query = [
    ...flags(embedding),
    ...writeAddressInputs(effect),
    ...(color ? [`background=${encodeURIComponent(color)}`] : []),
    link,
  ];
  const address = new URL(`embed.html#${query.join('&')}`, site).href;
  const [width, height] = effect.size.map(Math.ceil);
  // A frame whose colour scheme differs from its page's is painted opaque.
  return `<iframe
  title="${escapeHtml(effect.name || 'Particle effect')}"
  width="${width}" height="${height}"
  style="border: 0; max-width: 100%; height: auto; aspect-ratio: ${width} / ${height}; color-scheme: light"
  src="${escapeHtml(address).replaceAll('&#38;', '&amp;')}"
></iframe>\n`;
}

function pixiInputs({ inputs }: Effect): string {
  const calls = Object.entries(inputs).map(([name, input]) => {
    const range = input.type === 'number' ? `${input.min} to ${input.max}` : 'any CSS colour';
    return `\nview.setInput(${escapeJson(JSON.stringify(name))}, ${JSON.stringify(input.value)}); // ${range}`;
  });
  return calls.length > 0 ? `\n// Its inputs can be turned at any time, even in every frame.${calls.join('')}` : '';
}

/** As the element's `interactive` does. */
function pixiPointer({ layers }: Effect): string {
  const on = (type: string, call: string, event = '{ offsetX: x, offsetY: y }'): string =>
    `\napp.canvas.addEventListener('${type}', (${event}) => view.simulation.${call});`;
  const [x, y] = leadingLayer(layers)?.emit.position ?? [];
  return [
    x === undefined
      ? ''
      : on('pointerenter', `jumpTo(x - ${x}, y - ${y})`) + on('pointermove', `moveTo(x - ${x}, y - ${y})`),
    layers.some(usesPointer)
      ? on('pointermove', 'setPointer({ x, y })') + on('pointerleave', 'setPointer(null)', '')
      : '',
    layers.some(answersClicks) ? on('pointerdown', 'click(x, y)') : '',
  ].join('');
}

/** An effect that ends is something that a game fires, so the code shows how. */
function pixiUse({ effect, interactive }: Embedding): string {
  const inputs = pixiInputs(effect);
  const needsMoving = interactive && effect.layers.some(emitsWhenMoved);
  if (endOf(effect) === Infinity || needsMoving) {
    const uses = inputs + (interactive ? pixiPointer(effect) : '');
    return `${uses && 'const view = '}app.stage.addChild(new EffectContainer(effect));${uses}`;
  }
  const [x, y] = effect.origin;
  const emitter = missedOrigin(effect);
  const place = ['offsetX', 'offsetY'].map((key, axis) => `event.${key}${emitter ? ` - ${emitter[axis]}` : ''}`);
  return `// One container plays the effect any number of times.
const view = new EffectContainer(effect, { autoPlay: false });
app.stage.addChild(view);${inputs}
view.play({ x: ${x}, y: ${y} });
app.canvas.addEventListener('pointerdown', (event) => {
  // play also takes angle, scale, tint and intensity.
  view.play({ x: ${place[0]}, y: ${place[1]} });
});`;
}

export function pixiSnippet(embedding: Embedding): string {
  const { effect, background } = embedding;
  const color = cssBackground(background);
  const [width, height] = effect.size.map(Math.ceil);
  return `import { Application } from 'pixi.js';
import { EffectContainer, parseEffect } from 'pixi-flurry';

async function start(effect) {
  const app = new Application();
  await app.init({ width: ${width}, height: ${height}, ${color ? `background: '${color}'` : 'backgroundAlpha: 0'} });
  document.body.append(app.canvas);
  ${indent(pixiUse(embedding), '  ')}
}

start(parseEffect(${literal(effect)}));\n`;
}

/** The effect is the tag's text, which needs no property and so works in every React, and on a server. */
export function reactSnippet(embedding: Embedding): string {
  const style = embedding.isBehindPage ? " style={{ position: 'fixed', inset: 0, zIndex: -1 }}" : '';
  return `import 'pixi-flurry/element';

export default function Particles() {
  return (
    <flurry-effect ${attributes(embedding)}${style}>
      {effect}
    </flurry-effect>
  );
}

const effect = JSON.stringify(${literal(embedding.effect)});\n`;
}

/** A page that needs no other file. `script` is the text of the self-contained script. */
export function offlinePage(embedding: Embedding, script: string): string {
  // Both can only stand in the script's strings and patterns, where the escape means the same.
  const inline = script.replace(/<(?=\/script|!--)/gi, '\\x3c');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(embedding.effect.name || 'Particle effect')}</title>
<link rel="icon" href="data:,">
<body style="margin: 0; background: ${cssBackground(embedding.background) ?? 'none'}">
${tag(embedding, 'position: fixed; inset: 0')}
<script>${inline}</script>
</body>
</html>\n`;
}
