// npm run bench -- --help
import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { dirname } from 'node:path';
import { openBrowser } from './browser.mjs';
import { CONTENDERS, installPeers, isPeer, OWN_PAGE, PEERS_PAGE } from './contenders.mjs';
import { measureAllocation, measureCollisions, measureForces, measureSoak } from './engine-parts.mjs';
import { HELP, readOptions } from './options.mjs';
import { printRace, race } from './race.mjs';
import { printTable, reasonOf, whole } from './report.mjs';
import { judge } from './targets.mjs';

const HEADLINE_COUNT = 100_000;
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

/** The scenes to race, each with who could run it, who leads, and the seconds of timed frames for a lead. */
function listRaces({ parts, counts }) {
  const isOwn = (name) => !isPeer(name);
  const names = Object.keys(CONTENDERS);
  const large = (part, count, entrants, seconds) => ({
    title: `${part}, ${whole(count)} particles`,
    scene: { part, kind: part, count },
    entrants: entrants.filter((name) => !CONTENDERS[name].onlySmall && count <= (CONTENDERS[name].most ?? count)),
    isLead: isOwn,
    seconds: count >= HEADLINE_COUNT ? seconds : 2,
  });
  const distance = (count) => Math.abs(Math.log(count / HEADLINE_COUNT));
  return [
    ...counts.flatMap((count) => ['steady', 'churn'].map((part) => large(part, count, names, 12))),
    large('bounce', counts.toSorted((a, b) => distance(a) - distance(b))[0], names.filter(isOwn), 4),
    {
      title: 'small, 200 effects of 100 particles',
      scene: { part: 'small', kind: 'churn', count: 20_000, effects: 200 },
      entrants: ['emitter-v8', 'emitter-v8-shared', 'flurry-cpu'],
      isLead: () => true,
      seconds: 4,
    },
  ].filter(({ scene }) => parts.includes(scene.part));
}

const began = performance.now();
const options = optionsOrExit();
const results = { date: new Date().toISOString(), options, races: [], soak: {}, failures: [] };
const races = listRaces(options);
let { contenders } = options;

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

if (races.some(({ entrants }) => entrants.some((name) => isPeer(name) && contenders.includes(name)))) {
  results.peers = installPeers();
  if (!results.peers) {
    fail('The peers could not be installed. Going on without them.');
    contenders = contenders.filter((name) => !isPeer(name));
  }
}
const browser = await openBrowser(results.peers ? [OWN_PAGE, PEERS_PAGE] : [OWN_PAGE], options.software);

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
  console.log('Times are medians in ms, with the range over turns. Frames are turns × frames in a turn.\n');
}

async function runRaces() {
  for (const { title, scene, entrants, isLead, seconds } of races) {
    const names = entrants.filter((name) => contenders.includes(name));
    if (names.length === 0) console.log(`${title}: none of the chosen contenders runs this.\n`);
    const start = performance.now();
    const result = await race(browser, scene, names, isLead, seconds * options.effort);
    results.races.push({ ...result, seconds: (performance.now() - start) / 1000 });
    printRace(title, result);
    for (const failure of result.failures) fail(`${title}: ${failure}`);
    save();
  }
}

async function runEngineParts() {
  const run = (part, measure, title = part) =>
    options.parts.includes(part)
      ? browser.withPage(OWN_PAGE, measure).catch((error) => fail(`${title}: ${reasonOf(error)}`))
      : undefined;
  for (const backend of ['cpu', 'gpu'].filter((one) => contenders.includes(`flurry-${one}`)))
    results.soak[backend] = await run('memory', (page) => measureSoak(page, backend), `memory on the ${backend}`);
  results.allocation = await run('memory', measureAllocation);
  results.forces = await run('forces', measureForces);
  results.collisions = await run('collisions', measureCollisions);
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
