/** A `lang` as people write it, as one that `Intl` takes. One that it does not know is English. */
export function asLocale(lang = 'en'): string {
  try {
    return Intl.NumberFormat.supportedLocalesOf(lang.trim().replaceAll('_', '-'))[0] ?? 'en';
  } catch {
    return 'en';
  }
}
