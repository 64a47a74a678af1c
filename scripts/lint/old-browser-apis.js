/**
 * Refuses built-in objects and members that the oldest browsers lack. It goes by types, so it knows
 * `list.toSorted()` and `element.checkVisibility()`. A member counts as checked when it is read
 * through `Partial`, or its file asks `'name' in` something.
 */
import ts from 'typescript';
import { api, browsersWithout, javascript, MESSAGES, reportIfMissing } from './support.js';

const dataOf = (name) => {
  const plain = name.replace(/^Readonly|Constructor$|Object$(?<=Iterator.*)/, '');
  return [
    api[plain],
    javascript.builtins[plain],
    /\dArray$/.test(plain) && javascript.builtins.TypedArray,
  ];
};

/** MDN files a mixin's members under the classes that use it. */
function lineageOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineageOf);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.symbol?.name ?? '', ...bases.flatMap(lineageOf)];
}

export default {
  meta: { type: 'problem', messages: MESSAGES, schema: [] },
  create(context) {
    const { program, getTypeAtLocation, getSymbolAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();
    const builtInDeclaration = (symbol) =>
      symbol?.declarations?.find((each) =>
        program.isSourceFileDefaultLibrary(each.getSourceFile()),
      );
    const check = (node, name, feature) => {
      if (!context.sourceCode.text.includes(`'${node.name}' in `))
        reportIfMissing(context, { node }, name, browsersWithout(feature));
    };

    function checkMember(owner, key) {
      if (key.type !== 'Identifier') return;
      const { name } = key;
      const type = checker.getApparentType(getTypeAtLocation(owner).getNonNullableType());
      const symbol = type.getProperty(name);
      const declaration = builtInDeclaration(symbol);
      if (!declaration || symbol.flags & ts.SymbolFlags.Optional) return;
      // The DOM's static members are declared in the type of a variable, and `Intl`'s in a namespace.
      const holder = ts.findAncestor(declaration.parent, (each) => each.name)?.name.text ?? '';
      const members = [holder, ...lineageOf(type)]
        .flatMap(dataOf)
        .map((data) => data?.[name] ?? data?.[`${name}_static`]);
      check(key, `${holder}.${name}`, members.find(Boolean));
    }

    return {
      'MemberExpression[computed=false]': ({ object, property }) => checkMember(object, property),
      'ObjectPattern > Property[computed=false]': ({ parent, key }) => checkMember(parent, key),
      'Program:exit'() {
        const { globalScope } = context.sourceCode.scopeManager;
        const uses = [
          ...globalScope.through,
          ...globalScope.variables.flatMap((each) => each.references),
        ];
        for (const { identifier, isValueReference } of uses) {
          const { name } = identifier;
          if (isValueReference && builtInDeclaration(getSymbolAtLocation(identifier)))
            check(identifier, name, api[name] ?? javascript.builtins[name] ?? api.Window[name]);
        }
      },
    };
  },
};
