export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const isNear = (value, expected, tolerance) => Math.abs(value / expected - 1) <= tolerance;

export const figure = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
export const whole = (value) => Math.round(value).toLocaleString('en-US');

export const meanWithRange = (values) =>
  `${figure(mean(values))} (${figure(Math.min(...values))}–${figure(Math.max(...values))})`;

/** The mean of one time in each of a contender's turns. The turns are of one length. */
export const turnMeans = ({ turns }, key) => turns.map((frames) => mean(frames.map((frame) => frame[key])));
export const meanTime = (result, key) => mean(turnMeans(result, key));
export const mostInAFrame = ({ turns }, key) => Math.max(...turns.flat().map((frame) => frame[key]));

/** The first line of an error, without the browser driver's prefix. */
export const reasonOf = (error) => error.message.split('\n')[0].replace(/^page\.evaluate: (Error: )?/, '');

export function printTable(title, rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const [head, ...body] = rows.map(
    (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`,
  );
  console.log([title, head, `|${widths.map((width) => '-'.repeat(width + 2)).join('|')}|`, ...body, ''].join('\n'));
}
