const DAY_STYLES = {
  short: { weekday: 'short', day: 'numeric', month: 'short' },
  medium: { dateStyle: 'medium' },
  full: { dateStyle: 'full' },
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'narrow' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** Those of the boards and the read-outs. */
const DIGITS = { numberingSystem: 'latn' };

type DayStyle = keyof typeof DAY_STYLES;

/** Dates and numbers as a language writes them. */
export class Formats {
  readonly #numbers: Intl.NumberFormat;
  readonly #days: Partial<Record<DayStyle, Intl.DateTimeFormat>> = {};

  constructor(readonly locale: string) {
    this.#numbers = new Intl.NumberFormat(locale, DIGITS);
  }

  day(day: string, style: DayStyle): string {
    // Thai's calendar differs only in its years. Others' months would not fit the days shown.
    const calendar = this.locale.startsWith('th') ? undefined : 'gregory';
    const options = { ...DAY_STYLES[style], ...DIGITS, calendar, timeZone: 'UTC' };
    const format = (this.#days[style] ??= new Intl.DateTimeFormat(this.locale, options));
    return format.format(Date.parse(day));
  }

  number(value: number): string {
    return this.#numbers.format(value);
  }

  /** Such as `5:07:32`. */
  duration(seconds: number): string {
    const padded = (value: number): string => this.number(Math.floor(value) % 60).padStart(2, '0');
    return [this.number(Math.floor(seconds / 3600)), padded(seconds / 60), padded(seconds)].join(
      ':',
    );
  }
}
