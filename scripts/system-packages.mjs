// Finds and installs the programs that the checks need besides npm's packages.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');

/** Every place on `PATH` where a command of one of these names could be. */
export const onPath = (...names) =>
  (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

export const firstFound = (paths) => paths.find((path) => path && existsSync(path));

export function installWithApt(packages) {
  console.log(`Installing ${packages}…`);
  execSync(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${packages}`, {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
