const isPlain = (value: unknown): boolean => typeof value !== 'object' || value === null;

/** JSON for people to read: a line for each grid row, stroke or small object. */
export function tidyJson(value: unknown, indent = ''): string {
  if (isPlain(value)) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const entries = Object.entries(value as Record<string, unknown>).filter(
    ([, part]) => part !== undefined,
  );
  const isOneLine = isList
    ? entries.length === 0 || typeof value.slice(0, 1).flat()[0] === 'number'
    : entries.every(([, part]) => isPlain(part));
  if (isOneLine) return JSON.stringify(value);
  const inner = `${indent}  `;
  const lines = entries.map(
    ([key, part]) => `${inner}${isList ? '' : `${JSON.stringify(key)}: `}${tidyJson(part, inner)}`,
  );
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}
