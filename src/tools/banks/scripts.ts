/** Subscripts and superscripts in plain text. */

const table = (level: string, small: string): Map<string, string> =>
  new Map(Array.from(level, (letter, at) => [letter, small.charAt(at)]));

const SCRIPTS = {
  sup: {
    sign: '^',
    letters: table(
      '0123456789+-−–=()abcdefghijklmnoprstuvwxyz°º®™*′',
      '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ°º®™*′',
    ),
  },
  sub: {
    sign: '_',
    letters: table('0123456789+-−–=()aehijklmnoprstuvx', '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ'),
  },
};

/** In small letters where Unicode has them all, as H₂O, and otherwise as R_T or 10^(1/2). */
export function scripted(kind: keyof typeof SCRIPTS, written: string): string {
  const { sign, letters } = SCRIPTS[kind];
  const text = written.trim();
  const small = Array.from(text.replace(/\s/g, ''), (letter) => letters.get(letter));
  const plain = sign + (text.length > 1 ? `(${text})` : text);
  return written.replace(text, () => (small.includes(undefined) ? plain : small.join('')));
}
