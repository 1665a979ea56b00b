// A smoke test of the page and the element in Firefox. The page runs the checks, so no driver is needed.
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { servePages } from '../../scripts/serve-pages.mjs';

const LONGEST_SILENCE = 120_000;
const PACKAGES = 'firefox-esr xvfb xauth libegl1 libgl1 libgl1-mesa-dri';
const USUAL_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];
const PREFERENCES = {
  'webgl.force-enabled': true,
  'ui.prefersReducedMotion': 0,
  'browser.shell.checkDefaultBrowser': false,
  'browser.aboutwelcome.enabled': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.policy.dataSubmissionEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'termsofuse.bypassNotification': true,
};

const onPath = (...names) =>
  (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
const findFirefox = () =>
  process.env.FIREFOX_PATH || [...onPath('firefox', 'firefox-esr'), ...USUAL_PLACES].find((path) => existsSync(path));
// Headless Firefox has no WebGL, so it needs a display, if only a virtual one.
const needsDisplay = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

function findMissing() {
  if (!existsSync(findFirefox() ?? '')) return 'Firefox was not found. Install it, or set FIREFOX_PATH.';
  if (needsDisplay && !onPath('xvfb-run').some(existsSync)) return 'There is no display, and xvfb-run was not found.';
  return undefined;
}

if (findMissing() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execSync(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${PACKAGES}`, {
    stdio: 'inherit',
    env,
  });
}
if (findMissing()) {
  console.error(`${findMissing()} On Debian: apt-get install ${PACKAGES}`);
  process.exit(1);
}

const site = await servePages(['index.html', 'embed.html', 'tests/firefox/smoke.html']);
const inbox = createServer((request, response) => {
  void json(request).then((result) => {
    response.end();
    inbox.emit('result', result);
  });
}).listen(0, '127.0.0.1');
await once(inbox, 'listening');

const profile = mkdtempSync(join(tmpdir(), 'flurry-firefox-'));
const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
writeFileSync(join(profile, 'user.js'), lines.join('\n'));
const address = `${site.origin}/tests/firefox/smoke.html?http://127.0.0.1:${inbox.address().port}/`;
const [command, ...options] = [
  ...(needsDisplay ? ['xvfb-run', '-a', '-s', '-screen 0 1280x800x24'] : []),
  findFirefox(),
  '--no-remote',
  '--profile',
  profile,
  address,
];
console.log(execSync(`"${findFirefox()}" --version`, { encoding: 'utf8' }).trim());
const isWindows = process.platform === 'win32';
const firefox = spawn(command, options, { stdio: 'ignore', detached: !isWindows });
const exited = once(firefox, 'exit');

try {
  for (;;) {
    const [{ name, errors, isDone }] = await once(inbox, 'result', { signal: AbortSignal.timeout(LONGEST_SILENCE) });
    if (isDone) break;
    console.log(errors.length === 0 ? `ok      ${name}` : `FAILED  ${name}: ${errors.join('\n')}`);
    if (errors.length > 0) process.exitCode = 1;
  }
} catch {
  console.error(`FAILED  Firefox reported nothing for ${LONGEST_SILENCE / 1000} s.`);
  process.exitCode = 1;
} finally {
  // The whole group, which has the virtual display in it.
  if (firefox.exitCode === null) process.kill(isWindows ? firefox.pid : -firefox.pid);
  await exited;
  inbox.closeAllConnections();
  inbox.close();
  await site.close();
  rmSync(profile, { recursive: true, force: true, maxRetries: 10, retryDelay: 200 });
}
