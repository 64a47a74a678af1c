import { localise, type Strings, type Text } from '../model/index.js';

type Blanks = Readonly<Record<string, string | number>>;

/** Gives a wording in the current language. */
export type Translate<Name extends string> = (name: Name, blanks?: Blanks) => string;

const SHELL_STRINGS = {
  play: { en: 'Play', th: 'เล่น' },
  loading: { en: 'Loading…', th: 'กำลังโหลด…' },
  cannotRun: { en: 'This game cannot run', th: 'ไม่สามารถเปิดเกมนี้ได้' },
  needsReload: { en: 'If Retry fails, reload the page.', th: 'หากยังไม่ได้ ให้โหลดหน้านี้ใหม่' },
  retry: { en: 'Retry', th: 'ลองใหม่' },
} satisfies Strings;

/** A tag's words in its current language. */
export class Wording {
  /** The game's built-in wording, once its code has loaded. */
  builtIn: Strings = {};
  /** The host's replacements. */
  custom: Strings = {};

  constructor(
    private readonly card: Strings,
    private readonly languageTag: () => string,
  ) {}

  get language(): string {
    return this.languageTag().trim().toLowerCase().split(/[-_]/)[0] ?? '';
  }

  /** The tag's language with its region, such as `es-MX`, which decides how numbers are written. */
  get locale(): string {
    return this.languageTag();
  }

  /** The language that is really on screen, for the `lang` attribute. */
  get shownLanguage(): string {
    const { language } = this;
    const isTranslated = language === 'th' || Object.keys(this.custom).length > 0;
    return isTranslated && language ? language : 'en';
  }

  get names(): string[] {
    return Object.keys({ ...SHELL_STRINGS, ...this.card, ...this.builtIn });
  }

  readonly text = (text: Text): string => localise(text, this.language);

  readonly t = (name: string, blanks?: Blanks): string => {
    const standard =
      this.builtIn[name] ?? this.card[name] ?? (SHELL_STRINGS as Strings)[name] ?? name;
    const custom = this.custom[name] ?? {};
    // A replacement for one language leaves the others as they were.
    const isWhole = typeof custom === 'string';
    const versions = typeof standard === 'string' ? { en: standard } : standard;
    return fillBlanks(this.text(isWhole ? custom : { ...versions, ...custom }), blanks);
  };
}

/** Fills each `{name}` in a wording. */
function fillBlanks(wording: string, blanks: Blanks = {}): string {
  return wording.replace(/\{(\w+)\}/g, (blank, name: string) =>
    Object.hasOwn(blanks, name) ? String(blanks[name]) : blank,
  );
}
