// Finds a Chromium for the browser tests and the benchmark. Run as a script, it installs one if there is none.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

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

function findChromium() {
  const setting = process.env.CHROMIUM_PATH;
  if (setting && !existsSync(setting)) throw new Error(`CHROMIUM_PATH is set to ${setting}, which does not exist.`);
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => COMMANDS.map((name) => join(folder, name)));
  return setting || [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

export function launchChromium(args = SOFTWARE_GL) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No Chromium was found. Run `node scripts/chromium.mjs`, or set CHROMIUM_PATH.');
  return chromium.launch({ executablePath, args: ['--disable-quic', ...args] });
}

function installChromium() {
  console.log('Installing Chromium…');
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  if (canUseApt)
    execSync('apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium fonts-liberation', options);
  else execSync('npx playwright-core install chromium', options);
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href && !findChromium()) installChromium();
