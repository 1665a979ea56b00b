// The two ways from a fresh clone to a package. Each installs every dependency first.
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, test } from 'vitest';
import { useBrowser } from '../browser/support/browser.ts';
import { useHost } from '../browser/support/embed.ts';
import { run, TARBALL } from '../browser/support/pack.ts';
import { createProject, expectToDraw, INSTALL_TIME } from '../browser/support/project.ts';

const { newContext } = useBrowser();
const host = useHost();
const scratch = mkdtempSync(join(tmpdir(), 'flurry-install-'));
const repository = join(scratch, 'repository');

beforeAll(async () => {
  // The files as they are now, committed or not.
  const files = (await run('git ls-files -z --cached --others --exclude-standard')).split('\0');
  for (const file of files.filter((name) => name !== 'node_modules' && existsSync(name)))
    cpSync(file, join(repository, file));
  const git = 'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
  await run(`${git} init -q && ${git} add -A && ${git} commit -qm test`, repository);
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('an install from git builds, and draws in a fresh project', { timeout: INSTALL_TIME }, async () => {
  await createProject(join(scratch, 'cloned'), `git+${pathToFileURL(repository).href}`);
  await expectToDraw(join(scratch, 'cloned'), newContext, host);
});

test('npm pack builds, and its file draws in a fresh project', { timeout: INSTALL_TIME }, async () => {
  await run('npm pack', repository);
  await createProject(join(scratch, 'packed'), pathToFileURL(join(repository, TARBALL)).href);
  await expectToDraw(join(scratch, 'packed'), newContext, host);
});
