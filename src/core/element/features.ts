import { toText } from '../model/index.js';
import type { Feature, Host } from '../runtime/index.js';

/** Fetches the features that a tag's attributes ask for. Each is a chunk of its own. */
export async function loadFeatures(host: Host): Promise<Feature[]> {
  const { daily, date, handIn } = host.attributes;
  const modules = await Promise.all([
    daily || toText(date) ? import('../features/daily/index.js') : undefined,
    /^false$/i.test(String(handIn ?? false).trim())
      ? undefined
      : import('../features/hand-in/index.js'),
  ]);
  return modules.flatMap((module) => module?.createFeature(host) ?? []);
}
