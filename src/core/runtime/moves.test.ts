import { afterEach, describe, expect, it } from 'vitest';
import { Session, toCourse } from '../model/index.js';
import { Tweens } from '../stage/tweens.js';
import { createCommands } from './commands.js';
import { Moves } from './moves.js';
import { Play } from './play.js';

/** A walk along a line: 0 is no move, 13 loses, reaching 100 wins, and `try` is a trial. */
const rules = {
  fingerprint: () => 'line',
  start: () => 0,
  play(_, at, move) {
    if (move === 'try') return { state: at, trial: true, loss: 'tried' };
    if (move === 13) return { state: 0, loss: 'unlucky' };
    return move === 0 ? null : { state: at + move, win: at + move >= 100 ? {} : undefined };
  },
  score: () => 100,
  save: (_, at) => ({ at }),
};

const plays = [];
afterEach(() => plays.splice(0).forEach((play) => play.send('end')));

function setUp(act = {}) {
  const log = [];
  const session = new Session('line', rules, toCourse(rules, [{}]));
  const tweens = new Tweens(() => undefined);
  const game = { session, log, hasDialog: false };
  const play = new Play({
    unfinished: () => (game.hasDialog ? 'asking' : moves.acting ? 'acting' : undefined),
    changed: () => undefined,
  });
  const actor = {
    act: () => ({ seconds: 1, show() {}, ended: (how) => log.push(how), ...act }),
    refuse: () => log.push('refused'),
  };
  const afterFrame = [];
  const moves = new Moves(
    session,
    play,
    tweens,
    (work) => afterFrame.push(work),
    () => actor,
    () => log.push('trial'),
  );
  session.onChange = () => moves.drop();
  plays.push(play);
  play.send('start');
  return Object.assign(game, {
    play,
    moves,
    commands: createCommands(session, play, { interrupt: () => moves.hurry() }),
    beginFrame: (seconds) => play.running && tweens.advance(seconds),
    endFrame: () => afterFrame.splice(0).forEach((work) => work()),
    pass(seconds) {
      game.beginFrame(seconds);
      game.endFrame();
    },
  });
}

describe('the state of play', () => {
  it('goes back to the dialog or the move that a pause left unfinished', () => {
    const game = setUp();
    const { play, moves } = game;
    const after = (move) => (play.send(move), play.state);
    moves.make(1);
    expect(['pause', 'resume'].map(after)).to.eql(['paused', 'acting']);
    game.hasDialog = true;
    expect(['ask', 'leave', 'pause', 'resume'].map(after)).to.eql([
      'asking',
      'away',
      'away',
      'asking',
    ]);
    game.hasDialog = false;
    expect(['answer', 'end', 'resume', 'start'].map(after)).to.eql([
      'acting',
      'ended',
      'ended',
      'ended',
    ]);
  });

  it('lets one game run at a time', () => {
    const [first, second] = [setUp().play, setUp().play];
    expect([first.state, second.state]).to.eql(['away', 'playing']);
    first.send('resume');
    expect([first.state, second.state]).to.eql(['playing', 'away']);
  });
});

describe('acting a move out', () => {
  it('commits it once it has been seen, and queues one more', () => {
    const { moves, session, play, pass } = setUp();
    for (const move of [1, 2, 4]) moves.make(move);
    pass(0.9);
    expect([session.state, play.state]).to.eql([0, 'acting']);
    pass(0.1);
    expect(session.state).to.equal(1);
    pass(1);
    pass(1);
    expect([session.state, play.state]).to.eql([3, 'playing']);
  });

  it('commits it after its last frame, but not behind a pause that comes between', () => {
    const { session, play, moves, beginFrame, endFrame, pass } = setUp();
    moves.make(1);
    beginFrame(1);
    play.send('pause');
    endFrame();
    expect(session.state).to.equal(0);
    play.send('resume');
    pass(0.01);
    expect(session.state).to.equal(1);
  });

  it('commits it once, when an undo comes between its last frame and its commit', () => {
    const { session, moves, commands, beginFrame, endFrame } = setUp();
    moves.make(1);
    beginFrame(1);
    commands.undo();
    endFrame();
    expect([session.state, session.canRedo]).to.eql([0, true]);
  });

  it('refuses a move that is not possible, and ignores one after the win', () => {
    const { moves, log, pass } = setUp();
    moves.make(0);
    moves.make(100);
    pass(1);
    moves.make(0);
    expect(log).to.eql(['refused', 'seen']);
  });

  it('forgets the queued move after a loss', () => {
    const { moves, session, pass } = setUp();
    session.play(5);
    moves.make(13);
    moves.make(1);
    pass(1);
    expect([session.state, moves.acting]).to.eql([0, false]);
  });

  it('commits it before an undo, which takes it back', () => {
    const { moves, session, commands } = setUp();
    moves.make(1);
    moves.make(2);
    expect(commands.undo()).to.equal(true);
    expect([session.state, moves.acting, commands.redo(), session.state]).to.eql([
      0,
      false,
      true,
      1,
    ]);
  });

  it('drops it on a restart, also in a pause', () => {
    const { moves, session, commands, play, log, pass } = setUp();
    moves.make(100);
    commands.pause();
    commands.restart();
    commands.resume();
    pass(2);
    expect([session.won, play.state, log]).to.eql([false, 'playing', ['dropped']]);
  });

  it('lets a trial go on until something changes', () => {
    const { moves, session, commands, log } = setUp();
    moves.make('try');
    expect([commands.undo(), moves.acting]).to.eql([false, true]);
    session.play(1);
    expect(log).to.eql(['trial', 'dropped']);
  });

  it('runs at the speed that the game asks for', () => {
    const { moves, session, pass } = setUp({ speed: () => 4 });
    moves.make(1);
    pass(0.25);
    expect(session.state).to.equal(1);
  });

  it('waits for an amended move, and does not commit it behind the pause menu', async () => {
    const amended = Promise.resolve(100);
    const { moves, session, commands, pass } = setUp({ amend: () => amended });
    moves.make(1);
    pass(1);
    commands.pause();
    await amended;
    expect(session.state).to.equal(0);
    commands.resume();
    pass(0.01);
    expect(session.won).to.equal(true);
  });
});
