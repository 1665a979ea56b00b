// Compares the shipped declarations with the running package: a page lists the members that its objects have, and
// TypeScript is then asked for the declared ones that those lists lack.
import manifest from '../../../package.json';

/** The entry for React is the element's module again, with types that need React's. */
export const ENTRIES = Object.keys(manifest.exports)
  .filter((entry) => !entry.endsWith('.json') && entry !== './element/react')
  .map((entry) => manifest.name + entry.slice(1));

const nameOf = (entry) => entry.split('/')[1] ?? 'index';
const IMPORTS = ENTRIES.map((entry) => `import * as ${nameOf(entry)} from '${entry}';`).join('\n');

/** For each type, an expression that makes one. An exported class that is missing here fails the test. */
const SAMPLES = {
  'core.EffectError': "new core.EffectError('', '')",
  'core.Simulation': 'view.simulation',
  'core.Effect': 'view.simulation.effect',
  'core.ParticleLayer': 'view.simulation.layers[0]',
  'index.EffectContainer': 'view',
  'index.LayerBackend': 'view.backends[0]',
  'element.FlurryEffectElement': "document.createElement('flurry-effect')",
  'Awaited<ReturnType<typeof formats.importEffect>>':
    'await formats.importEffect(JSON.stringify(presets.presets.fire))',
};

/** Runs in the page. For each type, the members that exist. */
function listMembers(modules, samples) {
  const namesIn = (value) =>
    value ? [...Object.getOwnPropertyNames(value), ...namesIn(Object.getPrototypeOf(value))] : [];
  const found = Object.entries(samples);
  for (const [entry, exported] of Object.entries(modules)) {
    found.push([`typeof ${entry}`, exported]);
    for (const [name, value] of Object.entries(exported)) {
      if (typeof value !== 'function' || !/^[A-Z]/.test(name)) continue;
      if (!Object.values(samples).some((sample) => sample instanceof value)) throw new Error(`No sample of ${name}.`);
      found.push([`typeof ${entry}.${name}`, value]);
    }
  }
  return Object.fromEntries(found.map(([type, value]) => [type, namesIn(value)]));
}

export const SURVEY_PAGE = `${IMPORTS}
const view = new index.EffectContainer(presets.presets.fire, { autoUpdate: false });
const samples = { ${Object.entries(SAMPLES)
  .map(([type, code]) => `'${type}': ${code}`)
  .join()} };
window.members = (${listMembers.toString()})({ ${ENTRIES.map(nameOf).join()} }, samples);`;

/** Takes `[type, members]` pairs. In the file, each declared member of ours that is not listed is a type error. */
export function memberChecks(lists) {
  const checks = lists.map(([type, names], index) => {
    const listed = names.map((name) => JSON.stringify(name)).join(' | ');
    return `type Check${index} = None<Exclude<keyof ${type}, Inherited<${type}> | ${listed}>>;`;
  });
  return `${IMPORTS}
import type { Container } from 'pixi.js';
type None<Missing extends never> = Missing;
type KeysFrom<Base, T> = T extends Base ? keyof Base : never;
type Inherited<T> = T extends typeof Container ? keyof typeof Container : KeysFrom<Container, T> | KeysFrom<HTMLElement, T> | KeysFrom<Error, T>;
${checks.join('\n')}`;
}
