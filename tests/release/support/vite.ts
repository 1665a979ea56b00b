import { spawn } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';

/** `npx vite`, without npx, which would leave the server running when it is ended. Resolves to the printed address. */
export function startVite(cwd) {
  const server = spawn(process.execPath, ['node_modules/vite/bin/vite.js'], { cwd, env: { PATH: process.env.PATH } });
  onTestFinished(() => void server.kill());
  return new Promise((started, failed) => {
    let said = '';
    server.on('exit', () => failed(new Error(said)));
    server.stdout.on('data', (text) => {
      said += stripVTControlCharacters(String(text));
      const [address] = /http:\S+\//.exec(said) ?? [];
      if (address) started(address);
    });
  });
}
