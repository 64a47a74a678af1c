/** A `lang` as people write it, as one that `Intl` takes. One that it does not know is English. */
export function asLocale(lang = 'en'): string {
  try {
    const [tag = 'en'] = Intl.getCanonicalLocales(lang.trim().replaceAll('_', '-'));
    // The first to ask which are known has to wait while the browser lists them all.
    return /^en\b/.test(tag) ? tag : (Intl.NumberFormat.supportedLocalesOf(tag)[0] ?? 'en');
  } catch {
    return 'en';
  }
}
