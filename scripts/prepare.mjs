// Builds the package when another project installs it from git. An install in the checkout itself builds nothing.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';

const folder = (path) => realpathSync(path) + sep;

if (!folder(process.env.INIT_CWD ?? '.').startsWith(folder('.')))
  execSync('npm run -s build:package', { stdio: 'inherit' });
