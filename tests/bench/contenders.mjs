import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const PEERS_FOLDER = 'tests/bench/peers';
export const OWN_PAGE = 'tests/bench/page/index.html';
export const RELEASE_PAGE = 'tests/bench/page/release.html';
export const PEERS_PAGE = `${PEERS_FOLDER}/index.html`;

/** The most ticks from one of the engine's heavier passes to the next. */
export const CYCLE = 64;

/**
 * A peer names its `library`. `most` is the largest count that it can bear.
 * One that `hasCycles` makes a heavier pass at least once in each `CYCLE`.
 */
export const CONTENDERS = {
  stock: { about: "a hand-written loop over Pixi 8's ParticleContainer" },
  'flurry-cpu': { about: "this engine, with backend: 'cpu'", hasCycles: true },
  'flurry-gpu': { about: "this engine, with backend: 'gpu'" },
  release: { about: 'the first release on the CPU; it races only when named', hasCycles: true, isOptional: true },
  'emitter-v7': { about: '@pixi/particle-emitter on Pixi 7', library: '@pixi/particle-emitter' },
  'emitter-v8': { about: 'its port to Pixi 8', library: '@spd789562/particle-emitter' },
  'emitter-v8-shared': {
    about: 'the port, with small effects sharing containers',
    library: '@spd789562/particle-emitter',
    onlySmall: true,
  },
  phaser: { about: "Phaser 4's emitter", library: 'phaser' },
  tsparticles: {
    about: 'tsParticles, in plain scenes of up to 10,000 particles',
    library: '@tsparticles/engine',
    most: 10_000,
    onlyPlain: true,
  },
};

export const isPeer = (name) => 'library' in CONTENDERS[name];

export function pageOf(name) {
  if (name === 'release') return RELEASE_PAGE;
  return isPeer(name) ? PEERS_PAGE : OWN_PAGE;
}

const readJson = (path) => JSON.parse(readFileSync(`${PEERS_FOLDER}/${path}`, 'utf8'));

/** Installs the locked peers unless they are all there. Returns their versions, or nothing if npm failed. */
export function installPeers() {
  const isInstalled = ([folder, { version }]) =>
    folder === '' ||
    (existsSync(`${PEERS_FOLDER}/${folder}/package.json`) && readJson(`${folder}/package.json`).version === version);
  if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
    console.log(`Installing the peers in ${PEERS_FOLDER}…`);
    try {
      execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: PEERS_FOLDER, stdio: 'inherit' });
    } catch {
      return undefined;
    }
  }
  return readJson('package.json').dependencies;
}
