/** The way into the daily: a chunk of its own, which a plain game never fetches. */
import { PAR_STARS } from '../../hud/index.js';
import {
  messageOf,
  readDay,
  toText,
  type Content,
  type GameSave,
  type Level,
} from '../../model/index.js';
import type { DailyDefinition, GameContext, GameDefinition, GameSpec } from '../game.js';
import type { Host } from '../host.js';
import { Clock } from './clock.js';
import { Daily } from './daily.js';
import { levelIdOn } from './record.js';
import { scheduleFaults } from './schedule.js';
import { DAILY_STRINGS } from './strings.js';
import { dailyStyles } from './styles.js';

/** What outlasts a tag's change of day. */
interface Visit {
  /** The tag's attributes when the player chose. New ones overrule the choice. */
  attributes?: string;
  chosenDay?: string;
  /** Unfinished attempts by day, which storage may be unable to keep. */
  readonly attempts: Map<string, GameSave>;
}

const visits = new WeakMap<Host, Visit>();

/** A game as it is on one day: a course of one level, with the daily's wording and panels. */
export async function openDay(
  host: Host,
  game: GameDefinition<GameSpec>,
  { levelOn, starScores = PAR_STARS }: DailyDefinition<Level>,
  text: string | undefined,
  reading: Parameters<typeof game.read>[1],
): Promise<{ definition: GameDefinition<GameSpec>; content: Content<Level> }> {
  const visit: Visit = visits.get(host) ?? { attempts: new Map() };
  visits.set(host, visit);
  const attributes = JSON.stringify([host.attributes.date, host.attributes.timeZone]);
  const clock = clockOf(host);
  const asked = (visit.attributes === attributes ? visit.chosenDay : undefined) ?? dateOf(host);
  const day = asked ?? clock.dayAt();

  const own = text === undefined ? { levels: [] } : await game.read(text, reading);
  const level =
    own.levels.find(({ date }) => date === day) ?? (await reading.inSlices(await levelOn(day)));

  const startDaily = (context: GameContext): Daily => {
    takeUp(visit, day, context);
    return new Daily(context as GameContext & Daily['context'], {
      day,
      clock,
      starScores,
      followsToday: asked === undefined,
      openDay(chosenDay) {
        if (context.session.hasWork) visit.attempts.set(day, context.session.toSave());
        Object.assign(visit, { attributes, chosenDay });
        host.reload();
      },
    });
  };
  const { rules } = game;
  return {
    definition: {
      ...game,
      rules: { ...rules, fingerprint: (each) => levelIdOn(day, rules.fingerprint(each)) },
      strings: { ...DAILY_STRINGS, ...game.strings },
      styles: [...game.styles, ...dailyStyles],
      startDaily,
    },
    content: {
      ...own,
      levels: [level],
      warnings: [...(own.warnings ?? []), ...scheduleFaults(own.levels)],
    },
  };
}

function takeUp({ attempts }: Visit, day: string, { session }: GameContext): void {
  const left = attempts.get(day);
  attempts.delete(day);
  if (!left || session.hasWork || !session.offers(left.progress.level)) return;
  const { level } = left.progress;
  session.restore({ ...left, progress: { level, won: null, ...session.results } });
}

function clockOf({ attributes, read }: Host): Clock {
  const check = (isKnown: boolean): void =>
    read.check(
      'time-zone',
      attributes.timeZone,
      isKnown,
      'a zone such as Europe/London',
      "the reader's",
    );
  try {
    const clock = new Clock(toText(attributes.timeZone)?.replace(/ +/g, '_'));
    check(true);
    return clock;
  } catch {
    check(false);
    return new Clock();
  }
}

function dateOf({ attributes, warn }: Host): string | undefined {
  const date = toText(attributes.date);
  try {
    return date && readDay(date, []);
  } catch (error) {
    warn('attribute', `date=${messageOf(error)} Using today.`);
    return undefined;
  }
}
