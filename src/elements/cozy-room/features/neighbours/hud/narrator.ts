/** Puts a neighbour's wishes into words, and why they are not met. */
import type { Color } from '../../../content/colors.js';
import type { Neighbour } from '../rules/request.js';
import type { Ask, Condition, Fault, Names } from '../rules/verdict.js';
import { THOUSANDTHS, type Item } from '../../../rules/room.js';
import type { RoomContext } from '../../../spec.js';
import { colorName, itemName, nameOf } from '../../../hud/narrator.js';

type Context = RoomContext<'t' | 'text' | 'locale' | 'session'>;

const anyOf = ({ locale }: Context, words: string[]): string =>
  new Intl.ListFormat(locale(), { type: 'disjunction' }).format(words);

/** A catalogue's label as it stands within a sentence. German nouns and "TV" keep their capitals. */
function inSentence({ locale }: Context, label: string): string {
  if (locale().startsWith('de')) return label;
  return label.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLocaleLowerCase(locale()));
}

export const asSentence = ({ locale }: Context, words: string): string =>
  words.replace(/^\p{Ll}/u, (first) => first.toLocaleUpperCase(locale()));

/** A product's name stays as its shop writes it. */
export function mention(context: Context, item: Item): string {
  const name = itemName(context, item);
  return item.product ? name : inSentence(context, name);
}

const namesOf = (context: Context, names: Names): string[] =>
  names.map((name) => inSentence(context, nameOf(context, name)));

const paints = (context: Context, colors: readonly Color[]): string =>
  anyOf(
    context,
    colors.map((color) => inSentence(context, colorName(context, color))),
  );

const counted = (context: Context, names: Names, count: number): string =>
  anyOf(context, namesOf(context, names)) + (count > 1 ? ` × ${count}` : '');

export function moneyOf({ t, locale, session }: Context, thousandths: number): string {
  const { shop } = session.level;
  return shop?.money(thousandths, locale()) ?? t('coins', { count: thousandths / THOUSANDTHS });
}

export function wordsOf(
  { t, text }: Context,
  neighbour: Neighbour,
  part: 'name' | 'says' | 'thanks',
): string {
  if (neighbour.isBuiltIn) return t(`neighbour.${neighbour.portrait}.${part}`);
  return text(neighbour[part] ?? { name: t('neighbour'), says: '', thanks: t('thanks') }[part]);
}

function describeCondition(context: Context, condition: Condition): string {
  return context.t(`wish.${condition.type}`, {
    ...('other' in condition && { other: counted(context, condition.other, 1) }),
    ...('distance' in condition && { count: condition.distance }),
    ...('colors' in condition && { colors: paints(context, condition.colors) }),
  });
}

export function describeAsk(context: Context, ask: Ask): string {
  const { t } = context;
  if (ask.type === 'budget') return t('wish.budget', { amount: moneyOf(context, ask.most) });
  if (ask.type === 'scheme') return t('wish.scheme', { colors: paints(context, ask.colors) });
  if (ask.type !== 'things') return t(`wish.${ask.type}`, { other: namesOf(context, ask.what) });
  const conditions = ask.conditions.map((condition) => describeCondition(context, condition));
  return asSentence(context, [counted(context, ask.what, ask.count), ...conditions].join(' · '));
}

export function describeFault(context: Context, fault: Fault): string {
  const { t } = context;
  if (fault.why === 'missing')
    return t('why.missing', { things: counted(context, fault.what, fault.count) });
  const [item = inSentence(context, t('walls')), other = ''] = fault.concerned.map((solid) =>
    mention(context, solid.item),
  );
  const amount = fault.why === 'budget' ? moneyOf(context, fault.excess) : '';
  return asSentence(context, t(`why.${fault.why}`, { item, other, amount }));
}
