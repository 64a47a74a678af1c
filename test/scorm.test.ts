import { readFileSync } from 'node:fs';
import { Scorm12API, Scorm2004API } from 'scorm-again';
import { describe, expect, test } from 'vitest';
import { DIALECTS } from '../integrations/scorm/launcher/dialects.js';
import { ofLevels, ofQuestions } from '../integrations/scorm/launcher/interactions.js';
import { findApi, Platform } from '../integrations/scorm/launcher/platform.js';
import { Recorder } from '../integrations/scorm/launcher/recorder.js';
import wording from '../integrations/scorm/launcher/wording.json';
import { TRANSLATED } from '../src/core/language/index.js';
import { blankSave } from '../src/core/model/index.js';
import { gradebook, launch } from './support/moodle.js';

const saveOf = (moves) => ({ ...blankSave('road-blocks'), moves });
const report = (more) => ({
  id: 'a1',
  number: 1,
  question: 'What is 6 × 7?',
  points: 2,
  rightAnswer: '42',
  first: { response: '41', share: 0 },
  ...more,
});

describe.each(['1.2', '2004'])('SCORM %s', (version) => {
  function course() {
    const server = { stored: {}, isUp: true };
    const send = (values) =>
      server.isUp && !server.isCutOff ? Object.assign(server.stored, values) : server.isUp;
    const open = (mode) => {
      const Api = version === '1.2' ? Scorm12API : Scorm2004API;
      const { api, log } = launch(Api, { version, stored: { ...server.stored }, send, mode });
      const platform = new Platform(api, DIALECTS[version]);
      expect(platform.initialize()).toBe(true);
      const recorder = new Recorder(platform, () => 3665.249);
      const commit = () => (
        recorder.commit(),
        server.isCutOff ? recorder.lose() : recorder.confirm()
      );
      commit();
      const play = (moves, mark) => (recorder.note(saveOf(moves), mark), commit());
      return { recorder, log, play, commit };
    };
    return { server, open, marks: () => gradebook(version, server.stored) };
  }

  test('leaving at once is incomplete, with the time and no mark', () => {
    const { open, marks } = course();
    const { recorder, log } = open();
    recorder.finish();
    recorder.finish();
    const time = version === '1.2' ? '01:01:05.25' : 'PT1H1M5.25S';
    expect(marks()).toEqual({ status: 'incomplete', score: undefined, time, interactions: [] });
    expect([log.finishes, log.faults]).toEqual([1, []]);
  });

  test('resumes, never lowers a mark, and completes', () => {
    const { open, marks, server } = course();
    const first = open();
    first.play('L', 30);
    first.recorder.finish();
    const { recorder, play, log } = open();
    expect(recorder.resumed.save).toEqual(saveOf('L'));
    play('LU', 10);
    expect(marks()).toMatchObject({ status: 'incomplete', score: '30' });
    recorder.isComplete = true;
    play('LUR', 57);
    expect(marks()).toMatchObject({ status: 'completed', score: '57' });
    expect(server.stored).toMatchObject(
      version === '1.2'
        ? { 'cmi.core.score.min': '0', 'cmi.core.score.max': '100' }
        : { 'cmi.score.max': '100', 'cmi.score.scaled': '0.57', 'cmi.success_status': 'passed' },
    );
    expect(log.faults).toEqual([]);
  });

  test('a win with no points has the mark 0', () => {
    const { open, marks } = course();
    const { recorder, play } = open();
    recorder.isComplete = true;
    play('L', 0);
    expect(marks()).toMatchObject({ status: 'completed', score: '0' });
  });

  test.each(['review', 'browse'])('a first launch to %s leaves no trace', (mode) => {
    const { open, server } = course();
    const { recorder, play, log } = open(mode);
    recorder.interactions = ofQuestions([report()]);
    play('L', 90);
    recorder.finish();
    expect([log.writes, server.stored, recorder.condition]).toEqual([[], {}, 'review']);
  });

  test('a review shows the finished game, and writes nothing', () => {
    const { open } = course();
    const first = open();
    first.recorder.isComplete = true;
    first.play('LUR', 80);
    first.recorder.finish();
    const { recorder, play, log } = open();
    play('', 100);
    recorder.finish();
    expect([recorder.resumed.save.moves, recorder.mark, log.writes]).toEqual(['LUR', 80, []]);
  });

  test('each question has its own index, weight and right answer, in whatever order it is answered', () => {
    const { open, marks } = course();
    const third = report({ number: 3, question: 'แมว', first: { response: 'a → b', share: 0.5 } });
    const first = open();
    first.recorder.interactions = ofQuestions([third, report({ first: undefined })]);
    first.play('L', 0);
    first.recorder.finish();
    const { recorder, play, log } = open();
    recorder.interactions = ofQuestions([third, report()]);
    play('LU', 50);
    const result = version === '1.2' ? 'wrong' : 'incorrect';
    expect(marks().interactions).toMatchObject([
      { id: 'Q1_What_is_6_7', weighting: '2', pattern: '42', response: '41', result },
      { id: 'Q2' },
      { id: 'Q3', response: 'a → b', result: '0.50' },
    ]);
    expect([...first.log.faults, ...log.faults]).toEqual([]);
  });

  test('a wrong first answer is a mark of 0, and moves with its question when one is added', () => {
    const { open, marks } = course();
    const first = open();
    first.recorder.interactions = ofQuestions([report()]);
    first.play('L', 0);
    first.recorder.finish();
    expect(marks().score).toBe('0');
    const { recorder, play } = open();
    recorder.interactions = ofQuestions([report({ first: undefined }), report({ number: 2 })]);
    play('LU', 0);
    expect(marks().interactions).toMatchObject([
      { response: '', result: 'neutral' },
      { response: '41' },
    ]);
  });

  test('each level has its own index', () => {
    const { open, marks } = course();
    const { recorder, play, log } = open();
    recorder.interactions = ofLevels([undefined, 85, undefined]);
    play('L', 28);
    expect(marks().interactions).toEqual([
      { id: 'Level_1', type: 'numeric' },
      { id: 'Level_2', type: 'numeric', response: '85', result: 'correct' },
    ]);
    expect(log.faults).toEqual([]);
  });

  test('the answers that version 0.1 reported are not written over', () => {
    const { open, marks, server } = course();
    Object.assign(server.stored, {
      [DIALECTS[version].names.exit]: 'suspend',
      'cmi.suspend_data': readFileSync('test/released/suspend-data.1.txt', 'utf8').trim(),
      'cmi.interactions.0.id': 'Q2_Earlier',
    });
    for (const moves of ['L', 'LU']) {
      const { recorder, play } = open();
      recorder.interactions = ofQuestions([report()]);
      play(moves, 0);
      recorder.finish();
    }
    expect(marks().interactions.map(({ id }) => id)).toEqual(['Q2_Earlier', 'Q1_What_is_6_7']);
  });

  test.each([
    '{lang=xx}a',
    '{1, 2}',
    'a[,]'.repeat(20),
    'a\nb\u2028c',
    `a${'😀'.repeat(200)}`,
    'é'.repeat(9000),
  ])('takes awkward words (%#)', (words) => {
    const { open, marks } = course();
    const { recorder, play, log } = open();
    recorder.interactions = ofQuestions([
      report({ question: words, rightAnswer: words, first: { response: words, share: 0 } }),
    ]);
    play('L', 0);
    expect(log.faults).toEqual([]);
    expect(marks().interactions[0].response).not.toBe('');
  });

  test.each([
    ['refuses', { isUp: false }, 'notRecorded'],
    ['is cut off, unknown to the platform', { isCutOff: true }, 'offline'],
  ])('what was played while the server %s arrives when it is back', (_, fault, condition) => {
    const { open, marks, server } = course();
    const { recorder, play, log, commit } = open();
    play('L', 30);
    Object.assign(server, fault);
    recorder.interactions = ofQuestions([report()]);
    recorder.isComplete = true;
    play('LU', 90);
    commit();
    expect([recorder.condition, recorder.confirmedMark, marks().score]).toEqual([
      condition,
      30,
      '30',
    ]);
    Object.assign(server, { isUp: true, isCutOff: false });
    commit();
    expect(marks()).toMatchObject({
      status: 'completed',
      score: '90',
      interactions: [{ id: 'Q1_What_is_6_7', weighting: '2', pattern: '42', response: '41' }],
    });
    expect([recorder.condition, log.faults]).toEqual(['recorded', []]);
    expect(open().recorder.resumed.save.moves).toBe('LU');
  });

  test('a server that is away from the start gets it all as the tab closes', () => {
    const { open, marks, server } = course();
    server.isUp = false;
    const { recorder, play } = open();
    play('L', 30);
    server.isUp = true;
    recorder.finish();
    expect(marks().score).toBe('30');
    expect(open().recorder.resumed.save.moves).toBe('L');
  });

  test.each([/score\.raw/, /suspend_data/])(
    'tells of a refused %s, and writes it again',
    (refuses) => {
      const { open, marks } = course();
      const { recorder, play, log, commit } = open();
      log.refuses = refuses;
      play('L', 30);
      expect(recorder.condition).toBe('notRecorded');
      log.refuses = undefined;
      commit();
      expect([recorder.condition, marks().score]).toEqual(['recorded', '30']);
    },
  );

  test('a platform that has no interactions still records the mark', () => {
    const { open, marks } = course();
    const { recorder, play, log } = open();
    log.refuses = /interactions/;
    recorder.interactions = ofQuestions([report()]);
    play('L', 30);
    expect([recorder.condition, marks().score]).toEqual(['recorded', '30']);
  });

  test('a state that was cut short is left alone until there is a new one, and the mark stays', () => {
    const { open, server, marks } = course();
    open().play('L', 30);
    const cut = (server.stored['cmi.suspend_data'] = server.stored['cmi.suspend_data'].slice(
      0,
      40,
    ));
    const { recorder } = open();
    recorder.finish();
    expect([recorder.isDamaged, server.stored['cmi.suspend_data'], marks().score]).toEqual([
      true,
      cut,
      '30',
    ]);
  });
});

test('the API is found past a frame of another origin, and above an opener', () => {
  const framed = (parent, more) => ({ parent, top: parent.top, ...more });
  const topmost = (more) => {
    const window = { ...more };
    return Object.assign(window, { parent: window, top: window });
  };
  const API = {};
  const foreign = Object.defineProperty(framed(topmost({ API })), 'API', {
    get() {
      throw new Error('Blocked');
    },
  });
  expect(findApi(framed(foreign), 'API').api).toBe(API);
  expect(findApi(framed(topmost({ opener: foreign })), 'API').api).toBe(API);
  expect(findApi(framed(foreign), 'API_1484_11')).toBeUndefined();
});

test('an API that throws only refuses', () => {
  const api = new Proxy({}, { get: () => () => JSON.parse('') });
  const recorder = new Recorder(new Platform(api, DIALECTS['1.2']), () => 0);
  recorder.commit();
  recorder.confirm();
  expect(recorder.condition).toBe('notRecorded');
});

test('the notices are in every language', () => {
  expect(Object.keys(wording)).toEqual(['en', ...TRANSLATED]);
  for (const words of Object.values(wording)) {
    expect(Object.keys(words)).toEqual(Object.keys(wording.en));
    expect(words.mark).toContain('{mark}');
  }
});
