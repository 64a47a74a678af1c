export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** `daily` stands for the UTC date of `now`; any other seed stands for itself. */
export function resolveSeed(seed: string, now: Date): string {
  return isDailySeed(seed) ? now.toISOString().slice(0, 10) : seed.trim();
}

export function isDailySeed(seed: string): boolean {
  return seed.trim().toLowerCase() === 'daily';
}
