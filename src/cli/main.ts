#!/usr/bin/env node
/** The `flurry` command. */
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { EffectError } from '../effect/error.ts';
import { writeEffect } from '../effect/write.ts';
import { importFile } from './input.ts';
import { namesFile, OutputFolder } from './output.ts';
import { expandPattern } from './patterns.ts';

const HELP = `Converts particle effects to Flurry's format. It reads Flurry JSON, Pixi emitter JSON,
Cocos .plist, Starling .pex, and particles.js and tsParticles configs, and embeds the images
that they name where those lie beside them.

Usage:
  flurry convert FILE               Print the effect to standard output.
  flurry convert FILE... --out DIR  Write each effect to DIR/NAME.json.
  flurry convert FILE --out X.json  Write the effect to that file.
  flurry check FILE...              Say whether each file can be read.

Options:
  -o, --out DIR  The folder to write to. It is made if need be.
  -h, --help     Show this text.
  -v, --version  Show the version.

A FILE of - is standard input. Warnings and errors go to standard error. An input is never
overwritten, and one bad file does not stop the others.

Exit status: 0 if every file was read, 1 if any failed, 2 for a wrong command line.
`;

const SYSTEM_PROBLEMS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file is in the way',
  ENOSPC: 'the disk is full',
};

class UsageError extends Error {}

function describe(error: unknown, file: string): string {
  if (!(error instanceof Error)) return String(error);
  const { code = '', path = file } = error as NodeJS.ErrnoException;
  if (error instanceof EffectError || !(code in SYSTEM_PROBLEMS)) return error.message;
  return `${SYSTEM_PROBLEMS[code]}${path === file ? '' : ` (${path})`}.`;
}

function readArguments(args: string[]): { words: string[]; out?: string; help?: boolean; version?: boolean } {
  const options = {
    out: { type: 'string', short: 'o' },
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean', short: 'v' },
  } as const;
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    return { words: positionals, ...values };
  } catch (error) {
    throw new UsageError(`${describe(error, '').split(/\.\s/)[0]}.`);
  }
}

/** Returns whether every file went well. */
async function run(args: string[]): Promise<boolean> {
  const { words, out, ...asked } = readArguments(args);
  const [command, ...patterns] = words;
  const files = patterns.flatMap(expandPattern);
  if (asked.help || asked.version || command === 'help') {
    process.stdout.write(asked.version ? `${version}\n` : HELP);
    return true;
  }
  if (command !== 'convert' && command !== 'check')
    throw new UsageError(`${command ? `Unknown command "${command}"` : 'No command given'}: use convert or check.`);
  if (files.length === 0) throw new UsageError(`Name at least one file to ${command}.`);
  if (out === '') throw new UsageError('--out needs the name of a folder.');
  if (command === 'check' && out) throw new UsageError('check writes nothing, so it takes no --out.');
  if (command === 'convert' && files.length > 1 && !out) throw new UsageError('Several files need --out DIR.');

  if (files.length > 1 && out && namesFile(out))
    throw new UsageError(`Several files need a folder, and ${out} names a file.`);

  const folder = out ? new OutputFolder(out, files) : undefined;
  let failures = 0;
  for (const file of files) {
    try {
      const { effect, warnings } = await importFile(file);
      for (const warning of warnings) console.error(`${file}: warning: ${warning}`);
      if (command === 'check') console.log(`${file}: ok`);
      else if (folder) console.log(`${file} -> ${folder.write(file, writeEffect(effect))}`);
      else process.stdout.write(writeEffect(effect));
    } catch (error) {
      console.error(`${file}: error: ${describe(error, file)}`);
      failures++;
    }
  }
  if (failures > 0 && files.length > 1) console.error(`${failures} of ${files.length} files failed.`);
  return failures === 0;
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  console.error(`flurry: the output could not be written: ${describe(error, '')}`);
  process.exit(1);
});

try {
  process.exitCode = (await run(process.argv.slice(2))) ? 0 : 1;
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`flurry: ${error.message} See flurry --help.`);
  process.exitCode = 2;
}
