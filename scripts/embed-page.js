import { readFileSync } from 'node:fs';
import { allowedAttributes } from './allowed-attributes.js';

const read = (name) =>
  readFileSync(new URL(`../integrations/iframe/${name}`, import.meta.url), 'utf8');

/** dist/embed.html. Its script is inline, as a sandboxed frame could not fetch a module without CORS. */
export function embedPage() {
  const names = Object.entries(allowedAttributes()).map(([tag, attributes]) => [
    tag,
    attributes.map(({ name }) => name),
  ]);
  const script = `${read('embed.js')}\nembed(${JSON.stringify(Object.fromEntries(names))});`;
  return read('embed.html').replace(
    '<!-- embed.js -->',
    () => `<script type="module">\n${script}\n</script>`,
  );
}
