// Builds the package when another project installs it from git: npm then runs `npm install` in its own clone, with
// this variable set. An install in the checkout itself builds nothing.
// It is the `postprepare` script because npm warns everyone who installs a tarball that has a `prepare`.
import { execSync } from 'node:child_process';

if (process.env._PACOTE_NO_PREPARE_) execSync('npm run -s build:package', { stdio: 'inherit' });
