/** Refuses CSS in Lit's `css` literals that the oldest browsers lack, except under `@supports`. */
import { parse, walk } from 'css-tree';
import { browsersWithout, css, MESSAGES, reportIfMissing } from './support.js';

/** A browser that ignores these loses polish, and nothing that play needs. */
const POLISH = /^(-webkit-|scrollbar-|text-wrap$|cursor$|(forced|print)-color-adjust$|zoom$)/;

const UNITS = css.types.length;
/** MDN files functions by the type that they give, as `color.color-mix`. */
const FUNCTIONS = Object.assign({}, ...Object.values(css.types), css.types);

function featuresOf(node, { declaration, rule, function: within }) {
  const { type, name } = node;
  if (type === 'Atrule') return [[`@${name}`, css['at-rules'][name]]];
  if (type.startsWith('Pseudo')) return [[`:${name}`, css.selectors[name]]];
  if (
    type === 'NestingSelector' ||
    (type === 'Rule' && rule) ||
    (type === 'Raw' && rule && !declaration)
  )
    return [['Nesting', css.selectors.nesting]];
  if (type === 'Function') return [[`${name}()`, FUNCTIONS[name]]];
  if (type === 'Dimension') return [[node.unit, UNITS[node.unit]]];
  if (type === 'Declaration') return [[node.property, css.properties[node.property]]];
  if (type !== 'Identifier' || !declaration) return [];
  if (name === 'from')
    return [['A relative colour', css.types.color[within?.name]?.relative_syntax]];
  return [[`${declaration.property}: ${name}`, css.properties[declaration.property]?.[name]]];
}

export default {
  meta: { type: 'problem', messages: MESSAGES, schema: [] },
  create: (context) => ({
    'TaggedTemplateExpression[tag.name="css"]'({ quasi }) {
      const text = quasi.quasis.map(({ value }) => value.raw).join('0');
      const options = { positions: true, line: quasi.loc.start.line, parseCustomProperty: true };
      walk(parse(text, options), function (node) {
        const { type, name, property } = node;
        if ((type === 'Atrule' && name === 'supports') || (property && POLISH.test(property)))
          return walk.skip;
        const hasPrefixed = this.block?.children.some(
          (each) => each.property === `-webkit-${property}`,
        );
        const loc = { line: node.loc?.start.line ?? quasi.loc.start.line, column: 0 };
        for (const [label, feature] of featuresOf(node, this)) {
          const browsers = browsersWithout(feature, hasPrefixed ? { prefix: '-webkit-' } : {});
          reportIfMissing(context, { loc }, label, browsers);
        }
      });
    },
  }),
};
