// Finds a Chromium for the browser tests and the benchmark. Run as a script, it installs one if there is none.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { canUseApt, firstFound, installWithApt, onPath } from './system-packages.mjs';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/opt/google/chrome/chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

/** Draws on the CPU, which gives the same pixels on every machine. */
export const SOFTWARE_GL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

/** Chromium without its own windows and toolbars, which opens a page in half the time. */
const findShell = () => firstFound(onPath('chromium-headless-shell', 'chrome-headless-shell'));

function findChromium(prefersShell = false) {
  const setting = process.env.CHROMIUM_PATH;
  if (setting && !existsSync(setting)) throw new Error(`CHROMIUM_PATH is set to ${setting}, which does not exist.`);
  const whole = [...onPath(...COMMANDS), ...USUAL_PLACES, chromium.executablePath()];
  return firstFound([setting, prefersShell && findShell(), ...whole]);
}

export function launchChromium(args = SOFTWARE_GL, { prefersShell = false } = {}) {
  const executablePath = findChromium(prefersShell);
  if (!executablePath) throw new Error('No Chromium was found. Run `node scripts/chromium.mjs`, or set CHROMIUM_PATH.');
  return chromium.launch({ executablePath, args: ['--disable-quic', ...args] });
}

function installWhatIsMissing() {
  if (!findChromium()) {
    if (canUseApt) installWithApt('chromium fonts-liberation');
    else execSync('npx playwright-core install chromium', { stdio: 'inherit' });
  }
  if (!canUseApt || process.env.CHROMIUM_PATH || findShell()) return;
  try {
    installWithApt('chromium-headless-shell fonts-liberation');
  } catch {
    console.warn('The tests will use the whole browser, which is slower.');
  }
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) installWhatIsMissing();
