// Puts the JSON Schema of an effect into the package.
import { runnerImport } from 'vite';

export function publishSchema() {
  return {
    name: 'publish-schema',
    async generateBundle() {
      const { module } = await runnerImport('./scripts/reference/json-schema.ts', {
        configFile: false,
        logLevel: 'warn',
      });
      this.emitFile({ type: 'asset', fileName: 'effect.schema.json', source: JSON.stringify(module.jsonSchema()) });
    },
  };
}
