import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { importQuestions, isRight } from '../../elements/mystery-room/authoring.js';

const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==';
const IMAGE = `data:image/png;base64,${PNG}`;
const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, data]) => [
        name,
        typeof data === 'string' ? strToU8(data) : data,
      ]),
    ),
  );
const picture = new Uint8Array(Buffer.from(PNG, 'base64'));

const CLEAN = [
  { kind: 'choice', question: 'A metal?', choices: ['Neon', 'Zinc'], answer: 'Zinc' },
  { kind: 'choice', question: 'A gas?', choices: ['Argon', 'Iron'], answer: 'Argon' },
];

describe('a typed paper gives the same questions', () => {
  const BODY = '1. A metal?\nA) Neon\nB) Zinc\n\n2. A gas?\nA) Argon\nB) Iron\n\n';
  const PAPERS = [
    `${BODY}Answer key\n1. B\n2. A`,
    `Unit 3\nName: ____\n\n${BODY}ANSWERS:\n\n2) a (Argon)\n1) b (Zinc)`,
    `${BODY}Answers: B, A`,
    `${BODY}Key: 1-B, 2-A`.replaceAll('\n\n', '\n'),
    '1) A metal?\n(a) Neon\t(b) Zinc\n2) A gas?\n(a) Argon\t(b) Iron\nAnswers\n1. b  2. a',
    '# Quiz\n\n### 1. A metal?\n\n- **A)** Neon\n- **B)** Zinc\n\n> **Correct Answer:** B (Zinc)\n\n---\n\n**2. A gas?**\n\nA. Argon\nB. Iron\n\n**Answer: A**',
    '## Question 1\nA metal?\n- [ ] Neon\n- [x] Zinc\n\n## Question 2\nA gas?\n- [x] Argon\n- [ ] Iron',
    `# Quiz\n\n${BODY}## Answer key\n\n| Question | Answer |\n|---|---|\n| 1 | B |\n| 2 | **A** |`,
  ];
  for (const paper of PAPERS)
    it(JSON.stringify(paper.slice(-50)), async () => {
      expect(await importQuestions(paper)).to.deep.include({ puzzles: CLEAN, skipped: [] });
    });

  it('and keeps code and typed answers', async () => {
    const { puzzles } = await importQuestions(
      '1. What is **printed**?\n```\nif x:\n    print(2)\n```\n2. Peru’s capital?\n\nAnswers\n1. 2\n2. Lima',
    );
    expect(puzzles.map(({ question, answer }) => [question, answer])).to.eql([
      ['What is <b>printed</b>?\n<pre>if x:\n    print(2)</pre>', '2'],
      ['Peru’s capital?', 'Lima'],
    ]);
  });
});

describe('a note beside an answer in a key is not for the pupil to type', () => {
  const paperWith = (key) =>
    importQuestions(`1. Peru’s capital?\n2. Which?\n\nAnswers\n1. Lima\n2. ${key}`);

  it.each([
    ['Mars (1 mark)', 'Mars', 1],
    ['6 [2 marks]', '6', 2],
    ['6 [3]', '6', 3],
    ['gray (accept grey)', ['gray', 'grey'], 1],
    ['neon, accept argon or xenon (2 pts)', ['neon', 'argon', 'xenon'], 2],
    ['2 (x + 1)', '2 (x + 1)', 1],
  ])('%s', async (key, answer, points) => {
    const [, second] = (await paperWith(key)).puzzles;
    expect([second.answer, second.points ?? 1]).toEqual([answer, points]);
  });

  it.each([
    '6 (take four from ten)',
    'neon or argon',
    'Mars - the red one',
    'big (accept similar)',
  ])('and the teacher is asked about %s', async (key) => {
    const { puzzles, skipped } = await paperWith(key);
    expect(puzzles).toHaveLength(1);
    expect(skipped[0].reason).toContain('a note or a second answer');
  });
});

describe('a Word file', () => {
  const run = (text, style = '') => `<w:r><w:rPr>${style}</w:rPr><w:t>${text}</w:t></w:r>`;
  const line = (...runs) => `<w:p>${runs.join('')}</w:p>`;
  const item = (level, ...runs) =>
    line(
      `<w:pPr><w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr></w:pPr>`,
      ...runs,
    );
  const docx = (...lines) =>
    zipOf({
      'word/document.xml': `<w:document><w:body>${lines.join('')}</w:body></w:document>`,
      'word/numbering.xml':
        '<w:numbering><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl><w:lvl w:ilvl="1"><w:numFmt w:val="lowerLetter"/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>',
      'word/_rels/document.xml.rels':
        '<Relationships><Relationship Id="p" Target="media/a.png"/></Relationships>',
      'word/media/a.png': picture,
    });
  const choices = (...texts) => texts.map((text) => item(1, run(text))).join('');

  it('has its lists counted, and keeps its underlining and pictures', async () => {
    const { puzzles, skipped } = await importQuestions(
      docx(
        line(run('Unit 3', '<w:b/>')),
        item(0, run('A metal?', '<w:b/>')),
        item(1, run('Neon')),
        item(1, run('Zinc', '<w:b/>')),
        item(
          0,
          run('A '),
          run('g', '<w:u w:val="single"/>'),
          run('as', '<w:u w:val="single"/>'),
          run('?'),
        ),
        line('<w:r><w:drawing><a:blip r:embed="p"/></w:drawing></w:r>'),
        choices('Argon', 'Iron'),
        item(0, run('Solve '), '<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath>'),
        choices('1', '2'),
        line(run('Answer key', '<w:b/>')),
        line(run('1. B  2. A  3. A')),
      ),
    );
    expect(puzzles).to.eql([
      CLEAN[0],
      { ...CLEAN[1], question: 'A <u>gas</u>?', format: 'html', image: IMAGE, alt: '' },
    ]);
    expect(skipped[0].reason).to.match(/equation/);
  });

  it('is refused when it unpacks to more than 20 MB', async () => {
    const file = zipSync({ 'word/document.xml': [new Uint8Array(21 * 2 ** 20), { level: 1 }] });
    await expect(importQuestions(file)).rejects.toThrow(/Unpacked.*20 MB/);
  });
});

describe('Anki’s export', () => {
  it('is read by its header lines', async () => {
    const { puzzles, skipped } = await importQuestions(
      '#separator:tab\n#html:true\n#notetype column:1\n#deck column:2\n#tags column:5\nBasic\tFrench\tcat\t<b>chat</b>&nbsp;\tpets\nCloze\tFrench\tLe {{c1::chien::dog}} dort.\t\t\nBasic\tFrench\t"<img src=""a.jpg"">Which?"\tloup\t',
    );
    expect(puzzles).to.deep.equal([
      { kind: 'typed', question: 'cat', answer: 'chat' },
      { kind: 'gaps', text: 'Le ___ (dog) dort.', gaps: [{ answer: 'chien' }] },
    ]);
    expect(skipped[0].reason).to.match(/"a.jpg" is not in the file/);
  });
});

describe('QTI 1.2', () => {
  const material = (text) =>
    `<material><mattext texttype="text/html"><![CDATA[${text}]]></mattext></material>`;
  const field = (label, entry) =>
    `<qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield>`;
  const list = (ident, texts, { left = '', how = 'Single' } = {}) =>
    `<response_lid ident="${ident}" rcardinality="${how}">${left && material(left)}<render_choice>${texts.map((text, at) => `<response_label ident="${at}">${material(text)}</response_label>`).join('')}</render_choice></response_lid>`;
  const is = (value, ident = 'r') => `<varequal respident="${ident}">${value}</varequal>`;
  const scores = (test, score = 100) =>
    `<respcondition><conditionvar>${test}</conditionvar><setvar>${score}</setvar></respcondition>`;
  const qti = (type, text, responses, conditions) =>
    `<?xml version="1.0"?><questestinterop><assessment><section><item title="Q"><itemmetadata>${field('question_type', `${type}_question`)}${field('points_possible', '2.0')}</itemmetadata><presentation>${material(text)}${responses}</presentation><resprocessing>${conditions}</resprocessing></item></section></assessment></questestinterop>`;
  const box = '<response_str ident="r"><render_fib/></response_str>';
  const sides = ['chat', 'chien', 'loup'];
  const KINDS = [
    ['multiple_choice', list('r', ['Neon', 'Zinc']), scores(is(1)), 'Zinc', 'Neon'],
    [
      'multiple_answers',
      list('r', ['a', 'b', 'c'], { how: 'Multiple' }),
      scores(`<and>${is(0)}<not>${is(1)}</not>${is(2)}</and>`),
      ['a', 'c'],
      ['a', 'b', 'c'],
    ],
    ['short_answer', box, scores(is('a*b') + is('ab')), 'A*B', 'axb'],
    [
      'numerical',
      box,
      scores(`<or>${is(5)}<and><vargte>4.5</vargte><varlte>5.5</varlte></and></or>`),
      '5.4',
      '5.6',
    ],
    [
      'matching',
      list('a', sides, { left: 'cat' }) + list('b', sides, { left: 'dog' }),
      scores(is(0, 'a'), 50) + scores(is(1, 'b'), 50),
      ['chat', 'chien'],
      ['chat', 'loup'],
    ],
    [
      'fill_in_multiple_blanks',
      list('response_x', ['red', 'pink'], { left: 'x' }),
      scores(is(0, 'response_x')),
      ['pink'],
      ['blue'],
    ],
    [
      'multiple_dropdowns',
      list('response_x', ['red', 'pink'], { left: 'x' }),
      scores(is(0, 'response_x')),
      ['red'],
      ['pink'],
    ],
  ];
  for (const [type, responses, conditions, right, wrong] of KINDS)
    it(`marks ${type}`, async () => {
      const [puzzle] = (await importQuestions(qti(type, 'It is [x].', responses, conditions)))
        .puzzles;
      expect([puzzle.points, isRight(puzzle, right), isRight(puzzle, wrong)]).to.eql([
        2,
        true,
        false,
      ]);
    });

  it('is read from a package, with its pictures and formulas', async () => {
    const text =
      '<img class="equation_image" data-equation-content="x^2" src="/e"><img src="$IMS-CC-FILEBASE$/Uploaded%20Media/a.png?canvas_download=1" alt="Dot">';
    const { puzzles } = await importQuestions(
      zipOf({
        'imsmanifest.xml': '<manifest/>',
        'q/q.xml': qti('short_answer', text, box, scores(is('a'))),
        'web_resources/Uploaded Media/a.png': picture,
      }),
    );
    expect(puzzles[0]).to.include({ question: '\\(x^2\\)', image: IMAGE, alt: 'Dot' });
  });
});
