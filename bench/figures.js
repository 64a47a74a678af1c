/** Medians, spreads and the tables that show them. */

export function percentile(values, share) {
  const sorted = values.toSorted((first, second) => first - second);
  return sorted[Math.round(share * (sorted.length - 1))];
}

export const median = (values) => percentile(values, 0.5);

/** The median, then the least and the most. */
export function spread(values, digits = 0) {
  const [middle, least, most] = [0.5, 0, 1].map((at) => percentile(values, at).toFixed(digits));
  return `${middle} (${least}–${most})`;
}

/** As Markdown, to go into docs/performance.md as it is. */
export function printTable(title, rows) {
  const heads = Object.keys(rows[0]);
  const lines = [heads, heads.map(() => '---'), ...rows.map(Object.values)];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}
