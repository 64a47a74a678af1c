/** What each column of a sheet holds, told from its header. */
import { withoutFormatting } from '../../../elements/mystery-room/content/formatting.js';
import { withoutAccents } from '../../../elements/mystery-room/content/marking/spelling.js';
import type { Row, Sheet } from '../../sheets/index.js';

const QUESTION =
  'questions?|q|prompt|stem|preguntas?|enunciado|perguntas?|questao|fragen?|domanda|pytanie|вопрос|soru|soal|pertanyaan|คำถาม|问题|题目|問題|문제|السوال';
const ANSWER =
  'answers?|ans|respuestas?|respostas?|reponses?|antwort(?:en)?|risposta|odpowiedz|ответ|cevap|jawaban|คำตอบ|答案|答え|정답|الاجابة';
const CHOICE =
  'options?|opt|choices?|alternatives?|opcion(?:es)?|opcao|alternativa|choix|proposition|opzione|вариант|secenek|pilihan|ตัวเลือก|选项|選択肢';
const RIGHT =
  'correcte?|right|correcta|correta|bonne|richtige?|corretta|esatta|poprawna|правильныи|dogru|benar';
const WRONG =
  'incorrecte?|wrong|false answer|distract[oe]rs?|incorrecta|incorreta|errada|mauvaise|falsche?|errata|неправильныи';
const LABEL = '(?:\\d{1,2}|[a-l])';

/** A heading is one of these words, and perhaps a remark after it. The first that fits holds. */
const HEADINGS = {
  points: '(?:points?|marks?|score|weight|puntos|pontos|punkte|punti)$',
  unused: `(?:(?:${QUESTION}) ?)?(?:#|no|nr|n|num|number|id)$|(?:time|points?|marks?|score|category|topic|tags?|difficulty|level|tiempo|temps|zeit)(?: |$)`,
  type: `(?:(?:${QUESTION}) )?(?:type|kind|tipo|typ)$`,
  image: `(?:(?:${QUESTION}) )?(?:image|picture|imagen|imagem|bild)(?: url| link)?$`,
  explanation: `(?:(?:${ANSWER}|general) )?(?:explanation|feedback|rationale|explicacion|explicacao|explication|erklarung)$`,
  hint: `(?:hints?|clue|pista|dica|indice|hinweis|tipp)(?: ?${LABEL})?$`,
  tolerance: 'tolerance$|margin$',
  unit: 'units?$',
  wrong: `(?:(?:${ANSWER}|${CHOICE}) )?(?:${WRONG})(?: (?:${ANSWER}|${CHOICE}))?(?: ?${LABEL})?$`,
  right: `(?:(?:${ANSWER}|${CHOICE}) )?(?:${RIGHT}|key|solution|solucion|losung|gabarito|เฉลย|kunci)(?: (?:${ANSWER}|${CHOICE}))?(?: (?:#|no|number|index|letter|position|text))?$`,
  answer: `(?:${ANSWER})(?: (?:#|no|number|index|letter|text))?$`,
  choice: `(?:${ANSWER}|${CHOICE}|answer (?:${CHOICE})) ?${LABEL}$|(?:answer )?(?:${CHOICE})$|[a-l]$`,
  question: `(?:${QUESTION})(?: text| title)?$`,
  term: '(?:terms?|words?|vocabulary|keyword|concept|front|termino|palabra|terme|mot|begriff|wort|termo|คำศัพท์)$',
  meaning:
    '(?:meanings?|definitions?|translation|description|back|definicion|significado|traduccion|traduction|bedeutung|definicao|ความหมาย)$',
};

export type Role = keyof typeof HEADINGS;

const PATTERNS = Object.entries(HEADINGS).map(
  ([role, words]) => [role as Role, new RegExp(`^(?:${words.normalize('NFKC')})`)] as const,
);
/** Rows of instructions may stand above a header. */
const LOWEST_HEADER = 30;

export interface Layout {
  /** By column. Undefined for one that is not understood. */
  readonly roles: readonly (Role | undefined)[];
  readonly header?: Row;
  /** In the order of their headings' letters or numbers. */
  readonly choiceColumns?: readonly number[];
  /** The header says that right answers are given by their position, as Kahoot's and Blooket's do. */
  readonly isByPosition?: boolean;
  readonly maker?: 'Kahoot' | 'Blooket';
}

/** A heading without its remark, in small letters. */
function wordsOf(heading: string): string {
  const spaced = withoutFormatting(heading)
    .slice(0, 200)
    .normalize('NFKC')
    .replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ');
  const [name = ''] = withoutAccents(spaced.toLowerCase())
    .replace('(s)', '')
    .split(/\s[-–]\s|[([:*]/);
  return name.replace(/[\s.)°º-]+/g, ' ').trim();
}

function roleOf(heading: string): Role | undefined {
  const words = wordsOf(heading);
  return PATTERNS.find(([, pattern]) => pattern.test(words))?.[0];
}

/** A right answer of "A" means the column headed A, wherever that stands. */
function choiceColumnsOf(header: Row, roles: Layout['roles']): number[] {
  const columns = roles.flatMap((role, at) => (role === 'choice' ? at : []));
  const labelOf = (at: number): string =>
    /\d+$|\b[a-l]$/.exec(wordsOf(header.cells[at] ?? ''))?.[0].padStart(2, '0') ?? '';
  const labels = columns.map(labelOf);
  const areLabelled = labels.every(Boolean) && new Set(labels).size === labels.length;
  return areLabelled ? columns.sort((a, b) => (labelOf(a) < labelOf(b) ? -1 : 1)) : columns;
}

/** "Question" may head the questions' numbers, with their words in the next column. */
function withoutNumbering(header: Row, below: readonly Row[]): (Role | undefined)[] {
  const roles = header.cells.map(roleOf);
  const at = roles.indexOf('question');
  const words = header.cells.findIndex(
    (heading, column) => column > at && heading && (roles[column] ?? 'question') === 'question',
  );
  const cells = below.map((row) => row.cells[at]).filter(Boolean);
  const isNumbering =
    cells.length > 0 && cells.every((cell = '') => /^(q ?)?\d+[a-z]?[.)]?$/i.test(cell));
  if (at >= 0 && isNumbering && (words === at + 1 || roles[words]))
    [roles[at], roles[words]] = ['unused', 'question'];
  return roles;
}

/** Beside "Correct answer", the columns "Answer 2" and "Answer 3" are the wrong ones. */
function startsAtSecond(header: Row, roles: Layout['roles']): boolean {
  const labels = choiceColumnsOf(header, roles).map((at) => wordsOf(header.cells[at] ?? ''));
  return roles.includes('right') && /(?:\D2|\bb)$/.test(labels[0] ?? '');
}

function layoutUnder(header: Row, below: readonly Row[]): Layout | undefined {
  let roles = withoutNumbering(header, below);
  const count = (role: Role): number => roles.filter((each) => each === role).length;
  const rename = (from: Role, to?: Role): void =>
    void (roles = roles.map((role) => (role === from ? to : role)));
  // "Q" and "A".
  if (count('choice') === 1 && count('right') + count('answer') === 0) rename('choice', 'answer');
  const hasChoices = count('choice') > 0;
  if (count('right') === 0 && count('answer') === 1) rename('answer', 'right');
  else rename('answer', hasChoices ? undefined : 'choice');

  if (startsAtSecond(header, roles)) rename('choice', 'wrong');

  const isList = count('term') > 0 && count('meaning') > 0 && count('question') === 0;
  const isKeyed = count('right') > 0 && count('choice') > 2;
  // Beside choices and their key, the column with a heading of its own has the questions.
  const unknown = header.cells.findIndex((heading, at) => heading && !roles[at]);
  if (isKeyed && count('question') === 0 && unknown >= 0) roles[unknown] = 'question';
  if (!isList && !isKeyed && (count('question') === 0 || count('right') + count('choice') === 0))
    return undefined;
  if (!isList) for (const role of ['term', 'meaning'] as const) rename(role);
  const key = header.cells[roles.indexOf('right')]?.normalize('NFKC') ?? '';
  const isTimed = header.cells.some((cell) => /^time\s+limit/i.test(cell));
  const isNumbered = header.cells.some((cell) => /^question\s*(#|number)/i.test(cell));
  const isTemplate = isTimed && /answer\(s\)/i.test(key);
  return {
    roles,
    header,
    choiceColumns: choiceColumnsOf(header, roles),
    isByPosition: isTemplate || /#|\b(number|position)/i.test(key),
    maker: isTemplate ? (isNumbered ? 'Blooket' : 'Kahoot') : undefined,
  };
}

export function headedLayout({ rows }: Sheet): Layout | undefined {
  for (const [at, row] of rows.slice(0, LOWEST_HEADER).entries()) {
    const layout = layoutUnder(row, rows.slice(at + 1, at + 6));
    if (layout) return layout;
  }
  return undefined;
}

export const cellsOf = ({ cells }: Row, { roles, choiceColumns }: Layout, role: Role): string[] =>
  role === 'choice' && choiceColumns
    ? choiceColumns.map((at) => cells[at] ?? '')
    : roles.flatMap((each, at) => (each === role ? (cells[at] ?? '') : []));
