/** MathML on one line of plain letters: x² + 1/2. */

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ⁿ°′';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₋₊ₙ';
const LEVEL = '0123456789−+n∘′';

const bracketed = (text: string): string => (/^[\p{L}\p{N}.,]*$/u.test(text) ? text : `(${text})`);

function script(text: string, letters: string, sign: string): string {
  const small = Array.from(text.replace(/ /g, ''), (letter) => letters[LEVEL.indexOf(letter)]);
  return small.includes(undefined) ? sign + bracketed(text) : small.join('');
}

export function lineOf(node: Element): string {
  const parts = Array.from(node.children, lineOf);
  const [base = '', second = '', third = ''] = parts.map((part) => part.trim());
  const own = node.textContent;
  switch (node.localName) {
    case 'mfrac':
      return ` ${bracketed(base)}/${bracketed(second)}`;
    case 'msup':
      return base + script(second, RAISED, '^');
    case 'msub':
    case 'munder':
      return base + script(second, LOWERED, '_');
    case 'msubsup':
    case 'munderover':
      return base + script(second, LOWERED, '_') + script(third, RAISED, '^');
    case 'msqrt':
      return `√${bracketed(parts.join('').trim())}`;
    case 'mroot':
      return `${script(second, RAISED, '')}√${bracketed(base)}`;
    case 'mtable':
      return parts.join('; ');
    case 'mtr':
      return parts.join(' ');
    case 'mspace':
      return ' ';
    case 'mphantom':
      return '';
    case 'mo':
      return /^[=<>≤≥≠≈+−×÷→]$/.test(own) && node.previousSibling
        ? ` ${own} `
        : own.replace(/\p{Cf}/gu, '');
    default:
      return parts.length > 0 ? parts.join('') : own;
  }
}
