// Writes the type of a document from the parameter declarations. A mapped type could not carry their descriptions.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';

const TYPES = 'src/effect/document.generated.ts';

const { module } = await runnerImport('./scripts/reference/document-types.ts', { configFile: false, logLevel: 'warn' });
const text = module.documentTypes();
// Writing the same text again would reload a running development server.
if (!existsSync(TYPES) || readFileSync(TYPES, 'utf8') !== text) writeFileSync(TYPES, text);
