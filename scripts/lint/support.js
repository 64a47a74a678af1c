import compatibility from '@mdn/browser-compat-data/forLegacyNode';
import { OLDEST_BROWSERS } from '../oldest-browsers.js';

export const { api, css, javascript } = compatibility;

function isBy(version, [major, minor]) {
  if (!version) return false;
  const [itsMajor, itsMinor = 0] = version.replace('≤', '').split('.').map(Number);
  return itsMajor < major || (itsMajor === major && itsMinor <= minor);
}

/** The names of the oldest browsers that lack a feature of MDN's data. */
export function browsersWithout(feature, { prefix } = {}) {
  const { support } = feature?.__compat ?? {};
  if (!support) return [];
  const works = (oldest) => (entry) =>
    isBy(entry.version_added, oldest) &&
    !isBy(entry.version_removed, oldest) &&
    !entry.flags &&
    !entry.alternative_name &&
    (!entry.prefix || entry.prefix === prefix);
  return Object.entries(OLDEST_BROWSERS)
    .filter(([name, oldest]) => support[name] && ![support[name]].flat().some(works(oldest)))
    .map(([name, oldest]) => `${name} ${oldest.join('.')}`);
}

export const MESSAGES = { missing: '{{name}} is missing from {{browsers}}.' };

export function reportIfMissing(context, place, name, browsers) {
  if (browsers.length > 0)
    context.report({
      ...place,
      messageId: 'missing',
      data: { name, browsers: browsers.join(', ') },
    });
}
