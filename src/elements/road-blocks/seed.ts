/** `daily` stands for today's UTC date; any other seed stands for itself. */
export function resolveSeed(seed: string): string {
  return isDaily(seed) ? new Date().toISOString().slice(0, 10) : seed.trim();
}

export function isDaily(seed: string): boolean {
  return seed.trim().toLowerCase() === 'daily';
}
