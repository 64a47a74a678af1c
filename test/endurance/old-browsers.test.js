import assert from 'node:assert/strict';
import { it } from 'node:test';
import { ESLint } from 'eslint';

const TOO_NEW = [
  "URL.canParse('a');",
  'AbortSignal.any([]);',
  'document.body.checkVisibility();',
  'document.body.showPopover();',
  "const { currentCSSZoom } = document.createElement('p');",
  'requestIdleCallback(() => undefined);',
  'new Highlight();',
  'css`p { color: light-dark(red, blue); }`;',
  'css`p { color: rgb(from red r g b); }`;',
  'css`p { justify-content: safe center; }`;',
  'css`p { backdrop-filter: blur(1px); }`;',
  'css`p { & b { color: red; } }`;',
  'css`p:popover-open { color: red; }`;',
  'css`@starting-style { p { color: red; } }`;',
];
const OLD_ENOUGH = [
  '[1].findLast(Boolean);',
  '(document.body as Partial<HTMLElement>).showPopover?.();',
  'css`@supports (color: rgb(from red r g b)) { p { color: rgb(from red r g b); } }`;',
];

it('the linter refuses what the oldest browsers lack, and only that', async () => {
  const lines = [...TOO_NEW, ...OLD_ENOUGH];
  const [{ messages }] = await new ESLint().lintText(lines.join('\n'), {
    filePath: 'src/standalone.ts',
  });
  const refused = messages.filter(({ ruleId }) => ruleId?.startsWith('old-browsers/'));
  assert.deepEqual([...new Set(refused.map(({ line }) => lines[line - 1]))], TOO_NEW);
});
