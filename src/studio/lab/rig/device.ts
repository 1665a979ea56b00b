/** What the browser tells of the machine. */

import { deviceName, isSoftware } from '../../../draw/graphics-device.ts';
import { displayRate } from '../search/goal.ts';

/** Frames that the display's rate is taken from. */
const DISPLAY_FRAMES = 24;

export interface Device {
  gpu: string;
  software: boolean;
  browser: string;
  userAgent: string;
  cores: number;
  /** Rounded and capped by the browser, and null where it does not say. */
  memoryGb: number | null;
  /** Without isolation the browser rounds its clock to 0.1 ms or more. */
  fineTimers: boolean;
}

/** Those that name others in their user agent come first. */
const BROWSERS: [name: string, pattern: RegExp][] = [
  ['Edge', /Edg\w*\/(\d+)/],
  ['Opera', /OPR\/(\d+)/],
  ['Samsung Internet', /SamsungBrowser\/(\d+)/],
  ['Firefox', /(?:Firefox|FxiOS)\/(\d+)/],
  ['Chrome', /(?:Chrome|CriOS)\/(\d+)/],
  ['Safari', /Version\/(\d+).*Safari/],
];

export function browserName(userAgent: string): string {
  const found = BROWSERS.find(([, pattern]) => pattern.test(userAgent));
  return found ? `${found[0]} ${found[1].exec(userAgent)?.[1]}` : 'Unknown browser';
}

export function describeDevice(gl: WebGL2RenderingContext): Device {
  const gpu = deviceName(gl);
  const { userAgent, hardwareConcurrency: cores, deviceMemory } = navigator as Navigator & { deviceMemory?: number };
  return {
    gpu,
    software: isSoftware(gpu),
    browser: browserName(userAgent),
    userAgent,
    cores,
    memoryGb: deviceMemory ?? null,
    fineTimers: crossOriginIsolated,
  };
}

/** The page's JavaScript heap, which only Chromium reports. */
export function heapBytes(): number | undefined {
  return (performance as { memory?: { usedJSHeapSize: number } }).memory?.usedJSHeapSize;
}

/** The display's rate in hertz. The stage must be empty. */
export async function timeDisplay(signal: AbortSignal): Promise<number> {
  const times: number[] = [];
  while (times.length <= DISPLAY_FRAMES) {
    times.push(await new Promise(requestAnimationFrame));
    signal.throwIfAborted();
  }
  return displayRate(times.slice(1).map((time, index) => time - times[index]));
}
