/** MathML, as equation editors put it into a question, as TeX. */
import { bareText, tagsIn, type Tag } from './html-tree.js';

const escaped = (text: string): string =>
  text.replace(/[{}%#&$_]/g, '\\$&').replace(/\p{Cf}/gu, '');

const ACCENTS: Readonly<Partial<Record<string, string>>> = {
  '→': '\\vec',
  '¯': '\\overline',
  '^': '\\hat',
};

export function texOf(tag: Tag): string {
  const tags = tagsIn(tag);
  const source = tags.find(({ attributes }) => /tex$/i.test(attributes.encoding ?? ''));
  if (source) return bareText(source).trim();
  const parts = tags.map(texOf);
  const [base = '', second = '', third = ''] = parts;
  const { open = '(', close = ')', separators = ',' } = tag.attributes;
  switch (tag.name) {
    case 'mi':
    case 'mn':
    case 'mo':
      return escaped(bareText(tag).trim());
    case 'mtext':
      return `\\text{${escaped(bareText(tag))}}`;
    case 'mfrac':
      return `\\frac{${base}}{${second}}`;
    case 'msqrt':
      return `\\sqrt{${parts.join('')}}`;
    case 'mroot':
      return `\\sqrt[${second}]{${base}}`;
    case 'msup':
      return `{${base}}^{${second}}`;
    case 'mover':
      return `${ACCENTS[second] ?? `\\overset{${second}}`}{${base}}`;
    case 'msub':
    case 'munder':
      return `{${base}}_{${second}}`;
    case 'msubsup':
    case 'munderover':
      return `{${base}}_{${second}}^{${third}}`;
    case 'mfenced':
      return `\\left${escaped(open) || '.'}${parts.join(separators.charAt(0))}\\right${escaped(close) || '.'}`;
    case 'mtable':
      return `\\begin{matrix}${parts.join('\\\\')}\\end{matrix}`;
    case 'mtr':
      return parts.join('&');
    case 'annotation':
    case 'annotation-xml':
      return '';
    default:
      return parts.join('');
  }
}
