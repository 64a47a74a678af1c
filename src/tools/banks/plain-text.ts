/** A bank's marked-up text as plain text and maths, with its pictures beside it. */
import { quote } from '../../core/model/index.js';
import type { Note } from './entry.js';
import { bareText, tagsIn, treeOf, type Markup, type Tag } from './html-tree.js';
import { texOf } from './mathml.js';
import { scripted } from './scripts.js';

/** `auto` is Moodle's own format: it may have HTML, and its line breaks count. */
export type TextFormat = 'html' | 'auto' | 'markdown' | 'plain';

export interface Rich {
  readonly text: string;
  readonly pictures: readonly { readonly image: string; readonly alt: string }[];
}

export interface Source {
  readonly format: TextFormat;
  readonly note: Note;
  /** The bank's own copy of the picture at an address. */
  readonly fileAt?: (address: string) => string | undefined;
}

/** The end of a block, which is one line break however many meet. */
const EDGE = '\uE000';
/** A space of preformatted text. */
const FIRM = '\uE001';
const BLOCKS =
  /^(p|div|h[1-6]|ul|ol|dl|dt|dd|table|caption|blockquote|section|figure|figcaption|hr|center)$/;
const UNSEEN = /^(style|script|head|xml|template)$/;
const MEDIA = /^(audio|video|iframe|object|embed|svg|canvas)$/;
/** Without one of these, "a <b and c> d" or a question about <p> is not HTML. */
const HAS_MARKUP = /<\/[a-z][\w:]*>|<br\s*\/?>|<img\s[^<>]*src|&#?\w+;/i;

export const plainly = (text: string): Rich => ({ text: text.trim(), pictures: [] });

class Writer {
  readonly pictures: Rich['pictures'][number][] = [];

  constructor(private readonly source: Source) {}

  all(markups: readonly Markup[], isPreformatted = false): string {
    return markups.map((markup) => this.#one(markup, isPreformatted)).join('');
  }

  #one(markup: Markup, isPreformatted: boolean): string {
    const { format, note } = this.source;
    if (typeof markup === 'string') {
      if (isPreformatted) return markup.replace(/\t/g, '  ').replace(/ /g, FIRM);
      return format === 'html' ? markup.replace(/[ \t\n]+/g, ' ') : markup.replace(/\n+/g, EDGE);
    }
    const { name, attributes, children } = markup;
    if (UNSEEN.test(name)) return '';
    if (MEDIA.test(name)) {
      note(`Its <${name}> is left out: a question can have text, maths and a picture.`);
      return '';
    }
    if (name === 'img') return this.#picture(markup);
    if (name === 'br') return '\n';
    if (name === 'math') return `\\(${texOf(markup)}\\)`;
    if (name === 'tex') return `\\(${bareText(markup)}\\)`;
    if (name === 'tr')
      return (
        EDGE +
        tagsIn(markup)
          .map((cell) => this.#inline(cell))
          .join(' | ') +
        EDGE
      );
    if (name === 'ol' || name === 'ul') return this.#list(markup);

    const inner = this.all(children, isPreformatted || name === 'pre');
    const { style = '', href = '' } = attributes;
    if (name === 'sup' || /vertical-align:\s*super/.test(style)) return scripted('sup', inner);
    if (name === 'sub' || /vertical-align:\s*sub/.test(style)) return scripted('sub', inner);
    if (inner.trim() && (name === 'u' || style.includes('underline')))
      note(`${quote(inner.trim())} is no longer underlined.`);
    if (name === 'a' && href.startsWith('@@'))
      note(`The file that ${quote(inner.trim())} links to is left out.`);
    if (name === 'a' && /^https?:/.test(href) && !href.includes(inner.trim()))
      return `${inner} (${href})`;
    return BLOCKS.test(name) || name === 'pre' || name === 'li' ? EDGE + inner + EDGE : inner;
  }

  #inline({ children }: Tag): string {
    return this.all(children)
      .replace(/[\uE000\s]+/g, ' ')
      .trim();
  }

  #list(list: Tag): string {
    const { type = '1', start = '1' } = list.attributes;
    const items = tagsIn(list).map(({ children }, at) => {
      const label = /^a$/i.test(type)
        ? String.fromCharCode(type.charCodeAt(0) + at)
        : (Number(start) || 1) + at;
      return `${list.name === 'ol' ? `${label}.` : '•'} ${this.all(children).replace(/^[\uE000\s]+/, '')}`;
    });
    return EDGE + items.join(EDGE) + EDGE;
  }

  #picture({ attributes: { src = '', alt = '', class: classes = '' } }: Tag): string {
    // Moodle's TeX filter draws a formula as a picture, which has the formula for its description.
    if (classes.includes('texrender') && alt) return `\\(${alt}\\)`;
    const image = /^(https?:|data:image\/)/i.test(src) ? src : this.source.fileAt?.(src);
    if (image) this.pictures.push({ image, alt: alt.trim() });
    else this.source.note(`Its picture ${quote(src.split('/').at(-1) ?? '')} is not in the file.`);
    if (/\/(pluginfile|draftfile)\.php/.test(src))
      this.source.note('Its picture is on a Moodle site, which may show it only after a login.');
    return image ? '' : alt;
  }
}

/** The little of Markdown that would otherwise be seen as stray signs. */
const fromMarkdown = (text: string): string =>
  text
    .replace(/^```\w*\n([^]*?)\n```$|`([^`\n]+)`/gm, (_, block?: string, code?: string) => {
      const safe = (block ?? code ?? '')
        .replaceAll('&', '&amp;')
        .replace(/[<*]/g, (sign) => `&#${sign.charCodeAt(0)};`);
      return block ? `<pre>${safe}</pre>` : safe;
    })
    .replace(/!\[([^[\]"\n]*)\]\(([^\s()"]+)\)/g, '<img alt="$1" src="$2">')
    .replace(/(?<![\w*\\])(\*{1,3})(?=[^\s*])([^*\n]+)(?<=\S)\1(?![\w*])/g, '$2');

/** Moodle's other ways of marking maths. */
const withUsualMaths = (text: string): string =>
  text
    .replace(/(?<!\\)\\\[((?:(?!\\\[)[^])+?)\\\]/g, (_, tex: string) => `$$${tex}$$`)
    .replace(/\[tex\]((?:(?!\[tex\])[^])+?)\[\/tex\]/g, '\\($1\\)');

const LANGUAGE_BLOCKS = [
  /\{mlang\s+([\w, -]+)\}((?:(?!\{mlang)[^])*)\{mlang\}/g,
  /<span(?=[^<>]*class="multilang")[^<>]*\slang="([\w-]+)"[^<>]*>((?:(?!<\/?span)[^])*)<\/span>/g,
];

function inOneLanguage(written: string, note: Note): string {
  let first: string | undefined;
  const choose = (_: string, lang: string, words: string): string => {
    if (lang === (first ??= lang)) return words;
    note(`Only its first language (${first}) came over.`);
    return '';
  };
  return LANGUAGE_BLOCKS.reduce((text, blocks) => text.replace(blocks, choose), written);
}

export function richOf(written: string, source: Source): Rich {
  const { format, note } = source;
  const marked = inOneLanguage(format === 'markdown' ? fromMarkdown(written) : written, note);
  const unmarked = (): Rich => {
    const text = marked.replace(
      /<(su[bp])>([^<>]*)<\/\1>/g,
      (_, kind: 'sub' | 'sup', inner: string) => scripted(kind, inner),
    );
    return plainly(withUsualMaths(text));
  };
  if (format === 'plain' || (format !== 'html' && !HAS_MARKUP.test(marked))) return unmarked();

  const writer = new Writer(source);
  const text = writer
    .all(treeOf(marked))
    .replace(/[ \u00A0]+/g, ' ')
    .replace(/[\uE000\n][\uE000\n ]*/g, (run) =>
      run.split('\n').length > 2 || /\uE000 ?\n ?\uE000/.test(run) ? '\n\n' : '\n',
    )
    .replace(/ \n/g, '\n')
    .replaceAll(FIRM, ' ')
    .trim();
  // A choice that is only a tag, in a quiz on HTML.
  const isTag = !text && writer.pictures.length === 0 && format !== 'html';
  return isTag ? unmarked() : { text: withUsualMaths(text), pictures: writer.pictures };
}
