/** Takes out of a shader the branches that only some unused feature would reach. */

/** Whether a condition is false whenever the features are off, whatever else is defined. */
function isNeverMet(condition: string, isOff: (name: string) => boolean): boolean {
  // Each term that might be true counts as true. Negations are such terms.
  if (/!\s*\(/.test(condition)) return false;
  let terms = condition.replace(/[^&|()]*defined\s*\(?\s*\w+\s*\)?|[^&|()\s][^&|()]*/g, (term) => {
    const [, name] =
      /^\s*defined\s*\(?\s*(\w+)/.exec(term) ?? /^(\w+)\s*>\s*0\s*$/.exec(term) ?? [];
    const unmatched = term.includes(')') && !term.includes('(') ? ')' : '';
    return (name && isOff(name) ? '0' : '1') + unmatched;
  });
  const valueOf = (flat: string): string =>
    flat.split('||').some((all) => !all.includes('0')) ? '1' : '0';
  while (terms.includes('('))
    terms = terms.replace(/\(([^()]*)\)/, (_, flat: string) => valueOf(flat));
  return valueOf(terms) === '0';
}

export function pruneShader(source: string, isOff: (name: string) => boolean): string {
  let depth = 0;
  /** The depth of the branch that is being left out. */
  let skipping: number | undefined;
  const lines = source.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '').split('\n');
  const kept = lines.filter((line) => {
    const [, word = '', rest = ''] =
      /^\s*#\s*(ifdef|ifndef|if|elif|else|endif)\b(.*)/.exec(line) ?? [];
    if (word.startsWith('if')) depth++;
    if (word && skipping === depth) skipping = undefined;
    const isKept = skipping === undefined;
    const condition = { if: rest, elif: rest, ifdef: `defined(${rest})` }[word];
    if (isKept && condition && isNeverMet(condition, isOff)) skipping = depth;
    if (word === 'endif') depth--;
    return isKept;
  });
  return kept.join('\n');
}
