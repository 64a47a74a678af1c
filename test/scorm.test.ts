import { Scorm12API, Scorm2004API } from 'scorm-again';
import { describe, expect, test } from 'vitest';
import { DIALECTS } from '../integrations/scorm/launcher/dialects.js';
import { answered, levelWon, skipped } from '../integrations/scorm/launcher/interactions.js';
import { findApi, Platform } from '../integrations/scorm/launcher/platform.js';
import { Recorder } from '../integrations/scorm/launcher/recorder.js';
import wording from '../integrations/scorm/launcher/wording.json';
import { TRANSLATED } from '../src/core/language/index.js';
import { blankSave } from '../src/core/model/index.js';
import { gradebook, launch } from './support/moodle.js';

const saveOf = (moves) => ({ ...blankSave('road-blocks'), moves });
const answer = (more) =>
  answered({
    id: '1',
    number: 1,
    question: 'What is 6 × 7?',
    given: ['41'],
    right: false,
    ...more,
  });

describe.each(['1.2', '2004'])('SCORM %s', (version) => {
  function course() {
    const server = { stored: {}, isUp: true };
    const send = (values) => server.isUp && Boolean(Object.assign(server.stored, values));
    const open = (mode) => {
      const Api = version === '1.2' ? Scorm12API : Scorm2004API;
      const { api, log } = launch(Api, { version, stored: { ...server.stored }, send, mode });
      const platform = new Platform(api, DIALECTS[version]);
      expect(platform.initialize()).toBe(true);
      const recorder = new Recorder(platform, () => 3665.249);
      recorder.commit();
      const play = (moves, mark) => (recorder.note(saveOf(moves), mark), recorder.commit());
      return { recorder, log, play };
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
    recorder.add(answer(), '1');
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

  test('each question is one interaction, over any number of sessions', () => {
    const { open, marks } = course();
    const first = open();
    first.recorder.add(answer(), '1');
    first.play('L', 0);
    first.recorder.finish();
    const { recorder, play, log } = open();
    recorder.add(answer({ given: ['42'], right: true }), '1');
    recorder.add(
      answer({ id: 'ข้อสอง', number: 2, question: 'แมว', given: ['a', 'b'], right: true }),
      'ข้อสอง',
    );
    recorder.add(skipped('riddle', 3), 'riddle');
    recorder.add(levelWon(4, 85));
    play('LU', 50);
    expect(marks().interactions).toMatchObject([
      { id: 'Q1_What_is_6_7', response: '41', result: version === '1.2' ? 'wrong' : 'incorrect' },
      { id: 'Q2', response: 'a; b', result: 'correct' },
      { id: 'riddle', result: 'neutral' },
      { id: 'Level_4', response: '85', result: 'correct' },
    ]);
    expect([...first.log.faults, ...log.faults]).toEqual([]);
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
    recorder.add(answer({ question: words, given: [words] }), '1');
    play('L', 0);
    expect(log.faults).toEqual([]);
    expect(marks().interactions[0].response).not.toBe('');
  });

  test('what was played while the server was away arrives when it is back', () => {
    const { open, marks, server } = course();
    const { recorder, play, log } = open();
    play('L', 30);
    server.isUp = false;
    recorder.add(answer(), '1');
    recorder.isComplete = true;
    play('LU', 90);
    recorder.commit();
    expect([recorder.condition, marks().score]).toEqual(['notRecorded', '30']);
    server.isUp = true;
    recorder.commit();
    expect(marks()).toMatchObject({
      status: 'completed',
      score: '90',
      interactions: [{ response: '41' }],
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
      const { recorder, play, log } = open();
      log.refuses = refuses;
      play('L', 30);
      expect(recorder.condition).toBe('notRecorded');
      log.refuses = undefined;
      recorder.commit();
      expect([recorder.condition, marks().score]).toEqual(['recorded', '30']);
    },
  );

  test('a platform that has no interactions still records the mark', () => {
    const { open, marks } = course();
    const { recorder, play, log } = open();
    log.refuses = /interactions/;
    recorder.add(answer(), '1');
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
  expect(findApi(framed(foreign), 'API')).toBe(API);
  expect(findApi(framed(topmost({ opener: foreign })), 'API')).toBe(API);
  expect(findApi(framed(foreign), 'API_1484_11')).toBeUndefined();
});

test('an API that throws only refuses', () => {
  const api = new Proxy({}, { get: () => () => JSON.parse('') });
  const recorder = new Recorder(new Platform(api, DIALECTS['1.2']), () => 0);
  recorder.finish();
  expect(recorder.condition).toBe('notRecorded');
});

test('the notices are in every language', () => {
  expect(Object.keys(wording)).toEqual(['en', ...TRANSLATED]);
  for (const words of Object.values(wording)) {
    expect(Object.keys(words)).toEqual(Object.keys(wording.en));
    expect(words.mark).toContain('{mark}');
  }
});
