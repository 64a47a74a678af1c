/** `daily` stands for the UTC date of `now`; any other seed stands for itself. */
export function resolveSeed(seed: string, now: Date): string {
  return isDaily(seed) ? now.toISOString().slice(0, 10) : seed.trim();
}

export function isDaily(seed: string): boolean {
  return seed.trim().toLowerCase() === 'daily';
}
