import { printParseErrorCode, visit } from 'jsonc-parser';
import { ContentError, quote } from './content-error.js';
import type { Json } from './json.js';

const DEEPEST = 100;
const MOST_FIELDS = 20_000;
const CURLY_QUOTE = /[“”„‘’]/;
const CURLY_PROBLEM = 'curly quotes (“ ”) stand where it needs straight ones (").';

/** `JSON.parse`, with a message that gives the line, the column and the likely cause. */
export function parseJson(text: string): Json {
  checkBulk(text);
  try {
    return JSON.parse(text) as Json;
  } catch (error) {
    // Engines word their own errors differently, and some give no position.
    throwFirstFault(text);
    throw error;
  }
}

/** No content comes near these limits, and what is far past them would hold the page. */
function checkBulk(text: string): void {
  let [depth, fields, isQuoted] = [0, 0, false];
  const marks = /["\\\n[\]{}:]/g;
  while (marks.test(text)) {
    const character = text.charAt(marks.lastIndex - 1);
    if (character === '"') isQuoted = !isQuoted;
    else if (character === '\\') marks.lastIndex++;
    else if (character === '\n') isQuoted = false;
    else if (isQuoted) continue;
    else if (character === ']' || character === '}') depth--;
    else if (character === ':' && ++fields > MOST_FIELDS)
      throw new ContentError(`The JSON has more fields than the limit of ${MOST_FIELDS}.`);
    else if ((character === '[' || character === '{') && ++depth > DEEPEST)
      throw new ContentError(`The JSON is nested past the limit of ${DEEPEST}.`);
  }
}

function throwFirstFault(text: string): void {
  /** What the text so far calls for. */
  let wanted = 'a value';
  const closers: string[] = [];
  const open = (closer: string): void => {
    closers.push(closer);
    wanted = closer === '}' ? 'a name in double quotes' : 'a value';
  };
  const endValue = (): void => {
    wanted = closers.length > 0 ? `"," or "${closers.at(-1)}"` : 'nothing more';
  };
  const close = (): void => (closers.pop(), endValue());
  visit(
    text,
    {
      onObjectBegin: () => open('}'),
      onArrayBegin: () => open(']'),
      onObjectEnd: (offset) => text[offset] === '}' && close(),
      onArrayEnd: (offset) => text[offset] === ']' && close(),
      onObjectProperty: () => (wanted = '":"'),
      onLiteralValue: endValue,
      onSeparator: (sign) => (sign === ',' ? open(closers.pop() ?? '') : (wanted = 'a value')),
      onError(code, offset, length, line, column) {
        const token = text.slice(offset, offset + length);
        const [skipped, problem] = /String|Escape|Unicode|Character/.test(printParseErrorCode(code))
          ? faultInText(token)
          : [0, explain(text, offset, wanted)];
        const place = [`line ${line + 1}`, `column ${column + skipped + 1}`];
        throw new ContentError(`the JSON is broken: ${problem}`, place);
      },
    },
    { disallowComments: true },
  );
}

function faultInText(token: string): [at: number, problem: string] {
  const plain = token.replace(/\\(["\\/bfnrt]|u[\da-f]{4})/gi, (escape) =>
    ' '.repeat(escape.length),
  );
  if (plain.includes('\\')) return [plain.indexOf('\\'), 'write a backslash twice (\\\\).'];
  if (CURLY_QUOTE.test(plain)) return [plain.search(CURLY_QUOTE), CURLY_PROBLEM];
  return [plain.search(/[^ -\uFFFF]|$/), 'this text has no closing quote.'];
}

function explain(text: string, offset: number, wanted: string): string {
  const found = text[offset];
  if (found === undefined) return `it ends where ${wanted} should follow.`;
  if (CURLY_QUOTE.test(found)) return CURLY_PROBLEM;
  const before = text.slice(0, offset).trimEnd();
  if (/[\]}]/.test(found) && before.endsWith(',')) return `remove the comma before "${found}".`;
  // A curly closing quote lets a text run on to the next straight one.
  if (/[”’][\s,:[\]{}]*"$/.test(before.slice(-40))) return CURLY_PROBLEM;
  return `expected ${wanted}, but found ${quote(found)}.`;
}
