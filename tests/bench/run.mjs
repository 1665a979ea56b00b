// npm run bench -- --help
import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { dirname } from 'node:path';
import { openBrowser } from './browser.mjs';
import { measureCollisions, measureLevels } from './contacts.mjs';
import { measureContainers } from './containers.mjs';
import { CONTENDERS, installPeers, isPeer, OWN_PAGE, PEERS_PAGE, RELEASE_PAGE } from './contenders.mjs';
import { measureAllocation, measureSoak } from './engine-parts.mjs';
import { measureForces } from './forces.mjs';
import { measureGallery } from './gallery.mjs';
import { measureLayers } from './layers.mjs';
import { measureLinks } from './links.mjs';
import { measureObstacles } from './obstacles.mjs';
import { HELP, readOptions } from './options.mjs';
import { printRace, race } from './race.mjs';
import { buildRelease } from './release.mjs';
import { printTable, reasonOf, whole } from './report.mjs';
import { measureRibbons } from './ribbons.mjs';
import { listRaces } from './schedule.mjs';
import { measureSteering } from './steering.mjs';
import { judge } from './targets.mjs';

const AGAINST_RELEASE = ['containers', 'forces', 'gallery', 'obstacles'];
const SOFTWARE_NOTE =
  'RENDERING IS IN SOFTWARE. Whole frames, and all that flurry-gpu does, run on the CPU here and say nothing of a GPU.';

function optionsOrExit() {
  try {
    const options = readOptions(process.argv.slice(2));
    if (!options.help) return options;
    console.log(HELP);
    return process.exit(0);
  } catch (error) {
    console.error(`${error.message}\nSee npm run bench -- --help.`);
    return process.exit(2);
  }
}

const began = performance.now();
const options = optionsOrExit();
const results = { date: new Date().toISOString(), options, races: [], soak: {}, failures: [] };
const races = listRaces(options);
let { contenders, parts } = options;

function fail(message) {
  results.failures.push(message);
  console.error(`FAILED: ${message}\n`);
  process.exitCode = 1;
}

function save() {
  results.seconds = (performance.now() - began) / 1000;
  mkdirSync(dirname(options.out), { recursive: true });
  writeFileSync(options.out, JSON.stringify(results));
}

const racing = contenders.filter((name) => races.some(({ entrants }) => entrants.includes(name)));
const hasLinksPeer = () => parts.includes('links') && contenders.includes('tsparticles');
if (racing.some(isPeer) || hasLinksPeer()) {
  results.peers = installPeers();
  if (!results.peers) {
    fail('The peers could not be installed. Going on without them.');
    contenders = contenders.filter((name) => !isPeer(name));
  }
}
const pages = results.peers ? [OWN_PAGE, PEERS_PAGE] : [OWN_PAGE];
if (racing.includes('release') || parts.some((part) => AGAINST_RELEASE.includes(part))) {
  try {
    await buildRelease();
    pages.push(RELEASE_PAGE);
  } catch (error) {
    fail(`${reasonOf(error)} Going on without the first release.`);
    contenders = contenders.filter((name) => name !== 'release');
    parts = parts.filter((part) => !AGAINST_RELEASE.includes(part));
  }
}
const browser = await openBrowser(pages, options.software);

async function describeMachine() {
  const renderer = await browser.withPage(OWN_PAGE, (page) => page.call('nameRenderer'));
  const isSoftware = /swiftshader|llvmpipe|softpipe|software|basic render/i.test(renderer);
  const processor = `${cpus().length} × ${cpus()[0]?.model}`;
  results.machine = { chromium: browser.version, processor, renderer, isSoftware };
  console.log(`Chromium ${browser.version}, ${processor}, ${renderer}.`);
  if (isSoftware) console.log(SOFTWARE_NOTE);
  const libraries = new Set(contenders.filter(isPeer).map((name) => CONTENDERS[name].library));
  if (results.peers)
    console.log(`Peers: ${[...libraries].map((name) => `${name} ${results.peers[name]}`).join(', ')}.`);
  console.log('Times are means in ms, with the range over turns. Frames are turns × frames in a turn.\n');
}

async function runRaces() {
  for (const entry of races) {
    const { title, entrants } = entry;
    const names = entrants.filter((name) => contenders.includes(name));
    if (names.length === 0) console.log(`${title}: none of the chosen contenders runs this.\n`);
    const start = performance.now();
    const result = await race(browser, entry, names, options.effort);
    results.races.push({ ...result, seconds: (performance.now() - start) / 1000 });
    printRace(title, result);
    for (const failure of result.failures) fail(`${title}: ${failure}`);
    save();
  }
}

async function runEngineParts() {
  const run = (part, measure, title = part) =>
    parts.includes(part)
      ? measure(browser, options.effort).catch((error) => fail(`${title}: ${reasonOf(error)}`))
      : undefined;
  const inPage = (measure) => () => browser.withPage(OWN_PAGE, measure);
  for (const backend of ['cpu', 'gpu'].filter((one) => contenders.includes(`flurry-${one}`))) {
    const soak = inPage((page) => measureSoak(page, backend));
    results.soak[backend] = await run('memory', soak, `memory on the ${backend}`);
  }
  results.allocation = await run('memory', inPage(measureAllocation));
  results.soak.plays = await run(
    'plays',
    inPage((page) => measureSoak(page, 'plays')),
  );
  results.containers = await run('containers', measureContainers);
  results.forces = await run('forces', measureForces);
  results.gallery = await run('gallery', measureGallery);
  results.layers = await run('layers', measureLayers);
  results.ribbons = await run('ribbons', measureRibbons);
  results.links = await run('links', (...given) => measureLinks(...given, hasLinksPeer()));
  results.steering = await run(
    'steering',
    inPage((page) => measureSteering(page, options.effort)),
  );
  results.collisions = await run('collisions', inPage(measureCollisions));
  results.obstacles = await run('obstacles', measureObstacles);
  results.levels = await run('levels', inPage(measureLevels));
}

function printTargets() {
  const judged = results.targets.filter(({ measured }) => measured);
  const rows = judged.map(({ what, target, measured, met }) => [what, target, measured, met ? 'met' : 'MISSED']);
  if (rows.length > 0) printTable('targets', [['', 'Target', 'Measured', ''], ...rows]);
  const left = results.targets.length - judged.length;
  if (left > 0) console.log(`${left} of the ${results.targets.length} targets were not measured in this run.`);
  if (results.machine.isSoftware) console.log(SOFTWARE_NOTE);
  for (const failure of results.failures) console.log('FAILED:', failure);
}

try {
  await describeMachine();
  await runRaces();
  await runEngineParts();
  results.targets = judge(results);
  printTargets();
  save();
  console.log(`It took ${whole(results.seconds)} s. The raw results are in ${options.out}.`);
} finally {
  await browser.close();
}
