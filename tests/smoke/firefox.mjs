import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { firstFound, onPath } from '../../scripts/system-packages.mjs';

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

export const firefox = {
  packages: 'firefox-esr xvfb xauth libegl1 libgl1 libgl1-mesa-dri',
  variable: 'FIREFOX_PATH',
  find: () => firstFound([...onPath('firefox', 'firefox-esr'), ...USUAL_PLACES]),
  prepare(address, profile) {
    const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
    writeFileSync(join(profile, 'user.js'), lines.join('\n'));
    return { options: ['--no-remote', '--profile', profile, address] };
  },
};
