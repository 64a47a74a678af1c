import { expect, test } from 'vitest';
import { COLOR_NAMES, nearestName } from './colors.js';

test('a named colour is nearest to itself', () => {
  expect(COLOR_NAMES.map(nearestName)).toEqual(COLOR_NAMES);
});

test.each([
  ['#c8102e', 'red'],
  ['#1a237e', 'blue'],
  ['#46627f', 'blue'],
  ['#2e5e3e', 'green'],
  ['#8b5a2b', 'walnut'],
  ['#d9cbb0', 'cream'],
  ['#000000', 'charcoal'],
  ['#eeeeee', 'white'],
])('%s is called %s', (hex, name) => {
  expect(nearestName(hex)).toBe(name);
});
