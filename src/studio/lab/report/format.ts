/** Figures with as many digits as they deserve. */

export const milliseconds = (time: number): string => time.toFixed(time < 9.995 ? 2 : time < 99.95 ? 1 : 0);

export const significant = (value: number, digits = 2): string =>
  value.toLocaleString('en-US', { maximumSignificantDigits: digits });

export const memory = (bytes: number): string =>
  bytes < 1024 ** 2 ? `${Math.ceil(bytes / 1024)} kB` : `${significant(bytes / 1024 ** 2, 3)} MB`;
