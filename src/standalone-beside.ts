/** What few pages need is not in the standalone script, but in classic scripts next to it. */

/** Empty where the script is written into the page. */
const ownAddress = (document.currentScript as HTMLScriptElement | null)?.src;

export function runBeside(path: string): Promise<unknown> {
  // With this script's query, such as `?ver=2`, or a cache would answer with an older release's file.
  const src = new URL(path, ownAddress).href + new URL(ownAddress ?? '').search;
  const script = document.createElement('script');
  try {
    script.src = src; // Unlike a module, it needs no CORS header, and loads from `file://`.
  } catch {
    return import(/* @vite-ignore */ src); // Trusted Types allow only this.
  }
  return new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${src} was not found.`));
    document.head.append(script);
    script.remove();
  });
}

/** A page that is one file has such scripts inside, after this one. */
export async function whenInlinedHaveRun(): Promise<void> {
  if (!ownAddress && document.readyState === 'loading')
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
}
