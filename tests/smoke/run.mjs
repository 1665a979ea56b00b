// A smoke test of the site and the element in the browsers named on the command line.
// The page runs the checks and posts its findings, so no driver is needed.
import { spawn } from 'node:child_process';
import { EventEmitter, on, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { servePages } from '../../scripts/serve-pages.mjs';
import { canUseApt, firstFound, installWithApt, onPath } from '../../scripts/system-packages.mjs';
import { firefox } from './firefox.mjs';
import { webkit } from './webkit.mjs';

const BROWSERS = { firefox, webkit };
const LONGEST_RUN = 300_000;
const isWindows = process.platform === 'win32';
// Headless Firefox has no WebGL, and WebKitGTK has no headless mode, so they need a display, if only a virtual one.
const needsDisplay = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

const programOf = ({ variable, find }) => (process.env[variable] ? firstFound([process.env[variable]]) : find());

function findMissing(browser) {
  if (!programOf(browser)) return `The browser was not found. Install it, or set ${browser.variable}.`;
  if (needsDisplay && !firstFound(onPath('xvfb-run'))) return 'There is no display, and xvfb-run was not found.';
  return undefined;
}

/** Yields what the page reports, until it is done. */
async function* visit(browser, origin) {
  const results = new EventEmitter();
  const inbox = createServer((request, response) => {
    void json(request).then((result) => {
      response.end();
      results.emit('result', result);
    });
  }).listen(0, '127.0.0.1');
  await once(inbox, 'listening');

  const profile = mkdtempSync(join(tmpdir(), 'flurry-smoke-'));
  const address = `${origin}/tests/smoke/smoke.html?http://127.0.0.1:${inbox.address().port}/`;
  const { options, env } = browser.prepare(address, profile);
  const display = needsDisplay ? ['xvfb-run', '-a', '-s', '-screen 0 1280x800x24'] : [];
  const [command, ...rest] = [...display, programOf(browser), ...options];
  const child = spawn(command, rest, { stdio: 'ignore', detached: !isWindows, env: { ...process.env, ...env } });
  const exited = once(child, 'exit');
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(`It did not finish in ${LONGEST_RUN / 1000} s.`), LONGEST_RUN);
  child.on('exit', (code, signal) => stop.abort(`It ended early, with ${signal ?? code}.`));
  try {
    for await (const [result] of on(results, 'result', { signal: stop.signal })) {
      if (result.isDone) return;
      yield result;
    }
  } catch (error) {
    yield { name: 'the browser', errors: [stop.signal.reason ?? error.message] };
  } finally {
    clearTimeout(timer);
    // The whole group, which has the virtual display in it.
    if (child.exitCode === null && child.signalCode === null) process.kill(isWindows ? child.pid : -Number(child.pid));
    await exited;
    inbox.closeAllConnections();
    inbox.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 10, retryDelay: 200 });
  }
}

const names = process.argv.slice(2);
if (names.length === 0 || !names.every((name) => Object.hasOwn(BROWSERS, name))) {
  console.error(`Name one or more of: ${Object.keys(BROWSERS).join(', ')}.`);
  process.exit(1);
}
for (const name of names) {
  const browser = BROWSERS[name];
  if (findMissing(browser) && canUseApt) installWithApt(browser.packages);
  if (!findMissing(browser)) continue;
  console.error(`${name}: ${findMissing(browser)} On Debian: apt-get install ${browser.packages}`);
  process.exit(1);
}

const site = await servePages(['tests/smoke/smoke.html']);
try {
  for (const name of names) {
    for await (const { name: check, errors } of visit(BROWSERS[name], site.origin)) {
      console.log(
        errors.length === 0 ? `ok      ${name}: ${check}` : `FAILED  ${name}: ${check}: ${errors.join('\n')}`,
      );
      if (errors.length > 0) process.exitCode = 1;
    }
  }
} finally {
  await site.close();
}
