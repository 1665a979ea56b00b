export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const figure = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
export const whole = (value) => Math.round(value).toLocaleString('en-US');

export const withRange = (value, values) =>
  `${figure(value)} (${figure(Math.min(...values))}–${figure(Math.max(...values))})`;

/** The median, or another average, of one time over all of a contender's frames. */
export const typical = ({ turns }, key, average = median) => average(turns.flat().map((frame) => frame[key]));

/** The first line of an error, without the browser driver's prefix. */
export const reasonOf = (error) => error.message.split('\n')[0].replace(/^page\.evaluate: (Error: )?/, '');

export function printTable(title, rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const [head, ...body] = rows.map(
    (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`,
  );
  console.log([title, head, `|${widths.map((width) => '-'.repeat(width + 2)).join('|')}|`, ...body, ''].join('\n'));
}
