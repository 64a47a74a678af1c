/**
 * scorm-again's API, with the limits that it does not enforce and the habits of Moodle that lose marks.
 * It runs in Node and in a page.
 */
const VERSIONS = {
  1.2: {
    calls: {
      initialize: 'LMSInitialize',
      set: 'LMSSetValue',
      commit: 'LMSCommit',
      finish: 'LMSFinish',
    },
    learner: 'cmi.core.student_id',
    mode: 'cmi.core.lesson_mode',
    status: 'cmi.core.lesson_status',
    score: 'cmi.core.score.raw',
    exit: 'cmi.core.exit',
    time: 'cmi.core.session_time',
    limit: 4096,
  },
  2004: {
    calls: { initialize: 'Initialize', set: 'SetValue', commit: 'Commit', finish: 'Terminate' },
    learner: 'cmi.learner_id',
    mode: 'cmi.mode',
    status: 'cmi.completion_status',
    score: 'cmi.score.raw',
    exit: 'cmi.exit',
    time: 'cmi.session_time',
    limit: 64_000,
  },
};

/** What a teacher sees of the values that a server has stored. */
export function gradebook(version, stored) {
  const { status, score, time } = VERSIONS[version];
  const interactions = [];
  for (const [name, value] of Object.entries(stored)) {
    const [, place, field] =
      /^cmi\.interactions\.(\d+)\.(?:student_|learner_|correct_responses\.0\.)?(\w+)$/.exec(name) ??
      [];
    if (field) (interactions[place] ??= {})[field] = value;
  }
  return { status: stored[status], score: stored[score], time: stored[time], interactions };
}

/**
 * One launch. `send(values)` stores values. It gives false for a server's error, but like a beacon it cannot
 * tell that the network is down. `log.refuses` may be set to a
 * pattern of names. `log.faults` lists what a sound package would never have written.
 */
export function launch(Api, { version, stored, send, learner = 'pupil-1', mode }) {
  const names = VERSIONS[version];
  const isDone = ['completed', 'passed'].includes(stored[names.status]);
  const known = Object.entries(stored).filter(
    ([name]) =>
      ![names.exit, names.time].includes(name) &&
      (name !== 'cmi.suspend_data' || stored[names.exit] === 'suspend'),
  );
  const api = new Api({ logLevel: 5, autocommit: false });
  api.loadFromFlattenedJSON({
    ...Object.fromEntries(known),
    [names.learner]: learner,
    [names.mode]: mode ?? (isDone ? 'review' : 'normal'),
  });

  const log = { faults: [], writes: [], begins: 0, finishes: 0, refuses: undefined };
  const values = {};
  const taken = { ...stored };
  const commit = () => {
    const changed = Object.entries(values).filter(([name, value]) => taken[name] !== value);
    // In 1.2 a value counts as sent whether or not it arrives.
    if (version === '1.2') Object.assign(taken, values);
    return String(
      false !== send(Object.fromEntries(version === '1.2' ? changed : Object.entries(values))),
    );
  };
  const overruled = {
    [names.calls.set](name, value) {
      log.writes.push([name, value]);
      if (log.refuses?.test(name)) return 'false';
      const isTooLong = name === 'cmi.suspend_data' && value.length > names.limit;
      const isTaken =
        !isTooLong && value.isWellFormed() && api[names.calls.set](name, value) === 'true';
      if (isTaken) values[name] = value;
      else log.faults.push(`${name} = ${value.slice(0, 80)}`);
      return String(isTaken);
    },
    // A second call is refused, and in 2004 also puts back the values of the launch.
    [names.calls.initialize]() {
      if (log.begins++ > 0) log.faults.push('initialized again');
      return api[names.calls.initialize]('');
    },
    [names.calls.commit]: commit,
    [names.calls.finish]() {
      log.finishes++;
      if (version === '1.2') values[names.status] ??= stored[names.status] ?? 'completed';
      api[names.calls.finish]('');
      return commit();
    },
  };
  return { log, api: new Proxy({}, { get: (_, call) => overruled[call] ?? api[call]?.bind(api) }) };
}
