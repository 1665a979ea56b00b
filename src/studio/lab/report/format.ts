/** Figures with as many digits as they deserve. */

export const milliseconds = (time: number): string => time.toFixed(time < 9.995 ? 2 : time < 99.95 ? 1 : 0);

export const significant = (value: number, digits = 2): string =>
  value.toLocaleString('en-US', { maximumSignificantDigits: digits });

/** No device repeats a count to more than two digits. */
export const formatLimit = (count: number): string => significant(Math.round(count));

/** Rounded up, so that 5% is never shown for what is over it. */
export const percent = (share: number): string => `${Math.max(0, Math.ceil(share * 100 - 1e-9))}%`;

export const memory = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1000)} kB` : `${significant(bytes / 1e6, 3)} MB`;
