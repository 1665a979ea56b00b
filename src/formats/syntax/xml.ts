import { Parser } from 'htmlparser2';
import { EffectError } from '../../effect/error.ts';
import { quote } from '../../effect/messages.ts';
import { checkNesting, checkParts } from '../limits.ts';
import { lineAt } from '../report.ts';

/** Names are in lower case, since tools disagree on the case of the same tag. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  children: XmlElement[];
  text: string;
}

const createElement = (name: string, attributes = {}): XmlElement => ({ name, attributes, children: [], text: '' });

/** The outermost elements. Stray text around them is let through, as the runtimes do; an unclosed element is not. */
export function readXml(text: string): XmlElement[] {
  if (/<!ENTITY\s/i.test(text))
    throw new EffectError(
      '',
      'The file declares XML entities (<!ENTITY), which are never expanded. Write their values out.',
    );
  const top = createElement('');
  const open = [{ element: top, start: 0 }];
  let count = 0;
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        checkNesting(open.length);
        checkParts(++count);
        const element = createElement(name, attributes);
        open[open.length - 1].element.children.push(element);
        open.push({ element, start: parser.startIndex });
      },
      ontext(part) {
        open[open.length - 1].element.text += part;
      },
      onclosetag(name, isImplied) {
        const { start } = open.pop() ?? { start: 0 };
        const closesItself = parser.startIndex === start && text[parser.endIndex] === '>';
        if (!isImplied || closesItself) return;
        throw new EffectError(
          '',
          `The XML is damaged or cut off: the element ${quote(name)} on line ${lineAt(text, start)} is never closed.`,
        );
      },
    },
    { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true },
  );
  parser.end(text);
  return top.children;
}
