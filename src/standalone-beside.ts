/** What few pages need is not in the standalone script, but in classic scripts next to it. */

/** Empty where the script is written into the page. */
const folder = (document.currentScript as HTMLScriptElement | null)?.src;

export function runBeside(path: string): Promise<unknown> {
  const src = new URL(path, folder).href;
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
  if (!folder && document.readyState === 'loading')
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
}
