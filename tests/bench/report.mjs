export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const figure = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

/** The median of all frames, and the range of the rounds' medians. */
export function summarize(rounds, key) {
  const medians = rounds.map((frames) => median(frames.map((frame) => frame[key])));
  const value = median(rounds.flat().map((frame) => frame[key]));
  return { value, text: `${figure(value)} (${figure(Math.min(...medians))}–${figure(Math.max(...medians))})` };
}

export function printTable(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const [head, ...body] = rows.map(
    (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`,
  );
  console.log([head, `|${widths.map((width) => '-'.repeat(width + 2)).join('|')}|`, ...body, ''].join('\n'));
}
