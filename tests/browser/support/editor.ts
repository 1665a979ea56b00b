// TypeScript's language server, asked what an editor would ask it.
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Calls back with each message of a stream in the protocol's framing. */
function readMessages(stream, onMessage) {
  let pending = Buffer.alloc(0);
  stream.on('data', (chunk) => {
    pending = Buffer.concat([pending, chunk]);
    for (let end = pending.indexOf('\r\n\r\n'); end >= 0; end = pending.indexOf('\r\n\r\n')) {
      const last = end + 4 + Number(/Content-Length: (\d+)/i.exec(pending.subarray(0, end).toString())[1]);
      if (pending.length < last) return;
      onMessage(JSON.parse(pending.subarray(end + 4, last).toString()));
      pending = pending.subarray(last);
    }
  });
}

/** Opens `text` as the only file of a project in `folder`. Positions are given as the text that they follow. */
export async function openEditor(folder, text) {
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ files: ['open.ts'], compilerOptions: { strict: true } }),
  );
  writeFileSync(join(folder, 'open.ts'), text);
  const server = spawn(process.execPath, [resolve('node_modules/typescript/bin/tsc'), '--lsp', '--stdio']);
  const closed = new Promise((done) => server.on('close', done));
  const waiting = [];
  function send(message) {
    const body = JSON.stringify({ jsonrpc: '2.0', ...message });
    server.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  }
  const ask = (method, params) => new Promise((answer) => send({ id: waiting.push(answer) - 1, method, params }));
  readMessages(server.stdout, ({ id, method, result }) => {
    if (!method) waiting[id](result);
    else if (id !== undefined) send({ id, result: null });
  });

  const textDocument = { uri: pathToFileURL(join(folder, 'open.ts')).href };
  const capabilities = { textDocument: { diagnostic: { tagSupport: { valueSet: [1, 2] } } } };
  await ask('initialize', { processId: process.pid, rootUri: pathToFileURL(folder).href, capabilities });
  send({ method: 'initialized', params: {} });
  const opened = { ...textDocument, languageId: 'typescript', version: 1, text };
  send({ method: 'textDocument/didOpen', params: { textDocument: opened } });

  function after(words) {
    const lines = text.slice(0, text.indexOf(words) + words.length).split('\n');
    return { textDocument, position: { line: lines.length - 1, character: lines.at(-1).length } };
  }
  const textIn = ({ start, end }) => text.split('\n')[start.line].slice(start.character, end.character);
  return {
    hover: async (words) => (await ask('textDocument/hover', after(words))).contents.value,
    complete: async (words) =>
      (await ask('textDocument/completion', after(words))).items.map(({ label }) => label.replace(/\?$/, '')),
    /** Every error and hint, as the marked text and the message. */
    marks: async () =>
      (await ask('textDocument/diagnostic', { textDocument })).items.map(({ range, message }) => [
        textIn(range),
        message,
      ]),
    close() {
      server.stdin.end();
      return closed;
    },
  };
}
